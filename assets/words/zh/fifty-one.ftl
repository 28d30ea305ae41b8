## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

points = 每张牌算几分
    .sum = { $seat }的牌是 { $cards }：{ $sum } = { $total } 分。

suit = 花色不齐算 0 分
    .mixed = { $seat }的牌是 { $cards }，{ $suits }混在一起，算 0 分。

joker = 飞牌的花色和分数
    .eleven = { $seat }的牌是 { $cards }。飞牌随花色，算 11 分：{ $sum } = { $total } 分。
    .ten = { $seat }的牌是 { $cards }。飞牌算 11 分就超了，所以算 10 分：{ $sum } = { $total } 分。

swap = 换一张和第一圈
    .demand = 第一圈里，{ $seat }必须拿一张手牌换一张场牌，别的都还不行。
    .swapped = { $seat }放下 { $given }，拿走 { $cards }。
    .not-on-table = 场牌里没有 { $cards }。现在的场牌是 { $table }。
    .two-cards = 换牌要写两张，一张手牌、一张场牌，比如“换 ♥4 ♠9”。五张都换就写“全换”。
    .first-all = 第二圈起才能全换。第一圈 { $seat }只能换一张。
    .first-sweep = 第二圈起才能流掉。第一圈场牌再差，{ $seat }也得换一张。
    .first-call = 第二圈起才能摊牌。第一圈手牌再好，{ $seat }也得换一张。

turn = 第二圈以后和全换
    .demand = { $seat }可以换一张、五张全换，或者先流掉再换。五张同花色才能摊牌。
    .demand-from = { $seat }可以换一张、五张全换，或者先流掉再换。这一桌要同花色凑到 { $least } 分才能摊牌。
    .swapped-all = { $seat }五张全换：放下 { $given }，拿走 { $cards }。
    .no-pass = 只有别人摊牌以后的最后一手才能放弃。{ $demand }
    .no-draw = 51 里不抽贮存牌，只能和场牌换。{ $demand }

sweep = 流掉
    .demand = { $seat }已经流掉了，新场牌不管合不合意，都得换一张或者全换。
    .swept = { $seat }把场牌流掉，新翻出 { $cards }，接下来必须换牌。
    .no-sweep = 轮到一次只能流掉一回。现在 { $seat }得换一张或者全换。
    .no-call = 流掉以后必须换牌，{ $seat }想摊牌得等下一圈。

stock = 贮存牌翻完了
    .reshuffled =
        { $turned ->
            [0] 贮存牌已经没有了
           *[other] 贮存牌只够翻 { $turned } 张
        }，把放在一边的 { $count } 张（连同刚流掉的）洗过，当作新的贮存牌。

stop = 51 分喊停
    .made = { $winners }凑成了 51 分：停！这一局立刻结束，别人不能再换。
    .not-yet = 正好 51 分才喊“停”，到时候会自动替你喊。{ $demand }

call = 摊牌
    .demand = { $seat }现在有 { $total } 分，可以摊牌，也可以换一张、五张全换，或者先流掉再换。
    .called = { $seat }宣布摊牌，其他人各有最后一手。
    .mixed = 五张同花色才能摊牌。这手牌{ $suits }混在一起，只算 0 分。
    .too-low = 这一桌要 { $least } 分起才能摊牌，这手牌只有 { $total } 分。
    .cannot-reach = 这一桌要 { $least } 分起才能摊牌，没见过的牌怎么配，{ $seat }都到不了。

last-turn = 摊牌后的最后一手
    .demand = { $caller }已经摊牌，这是 { $seat }的最后一手：换一张、五张全换，或者放弃。
    .passed = { $seat }放弃。
    .no-sweep = 有人摊牌以后不能流掉。{ $seat }可以换一张、五张全换，或者放弃。
    .no-call = { $caller }已经摊牌了。{ $seat }可以换一张、五张全换，或者放弃。
    .over = { $caller }摊牌以后，其他人都走完了最后一手，大家亮牌。

beaten = 摊牌被超过算 0 分
    .caller = { $seat }拿 { $value } 分摊牌，可是 { $winners }有 { $best } 分。摊牌的人被超过，算 0 分。
    .only-tied = { $seat }的 { $total } 分只是被追平，没有被超过，照样算分。

showdown = 谁赢这一局
    .won = { $winners }以 { $total } 分赢了这一局。
    .shared = { $winners }都是 { $total } 分，这一局并列获胜。

match = 一场打五局
    .over = { $deals } 局打完，{ $winners }赢了 { $won } 局，赢得最多，拿下这一场。
    .on-points = { $deals } 局打完，{ $level }各赢 { $won } 局，再比总分：{ $winners }以 { $total } 分拿下这一场。
    .shared = { $deals } 局打完，{ $winners }各赢 { $won } 局，总分也都是 { $total } 分，并列获胜。

collect = 选一门花色来凑

deny = 拿走别人想要的牌

timing = 摊牌的时机

tactics = 51 的战术

## Not rules.

house =
    .call_from = 几分能摊牌
    .call_from-0 = 五张同花色就行
    .call_from-49 = 49 分起

move =
    .swap = 用 { $given } 换 { $cards }
    .swap-all = 五张全换
    .sweep = 流掉
    .call = 摊牌
    .pass = 放弃

typed =
    .five = 要写就把五张都写上，不能只写 { $cards }。
    .name-hand = { $seat }的五张牌要亮在桌上，请写出来，比如“全换 ♣2 ♦5 ♥9 ♠J ♠K”。
    .name-table = 贮存牌写的是“?”，请写出新翻的五张，比如“流掉 ♣2 ♦5 ♥9 ♠J ♠K”。
    .known-sweep = 只有贮存牌写成“?”时，才要写明翻出什么。这里只写“流掉”就行。
    .wrong-table = 翻出来的不可能是 { $cards }：贮存牌最上面的几张得先翻出来。
    .unscored = { $seat }的牌没有写全，没法算分。在“hands”里补全就能算了。

record =
    .hand = { $seat }有 { $count } 张牌，可是 51 里每人总是五张。
    .table = “table”要写明桌上翻开的五张场牌。
    .needs-lead = “{ $key }”说的是打到一半的局面。请加上“lead”，写明轮到谁。
    .one-stage = 第一圈不能流掉或摊牌，摊牌以后也不能流掉。“circuit = 1”“swept”“caller”只能留一个。
    .caller-needs-lead = 写了“caller”，还要用“lead”写明轮到另外哪一家走最后一手。
    .caller-low = { $seat }不可能摊过牌：按“call_from”，要 { $least } 分起才能摊牌。
    .caller-hand = { $seat }不可能摊过牌：摊牌要五张同花色，而且不到 51 分。
