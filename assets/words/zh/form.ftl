## The forms on which a real table is entered.

field =
    .game = 游戏
    .players = 人数
    .trump = 王牌
    .dealer = 发牌的
    .hand = 你现在的手牌
    .turn = 轮到谁
    .trick = 这一轮已出的牌（按顺序）
    .called = ♠3 是请飞牌吗
    .down = 头一张是扣着的吗
    .first-down = 头一张是扣着出的吗
    .to-beat = 要管的牌
    .owner = 是谁出的
    .count = { $placed }剩几张
    .first = 大贡
    .second = 二贡
    .tribute = 从进贡开始吗
    .dealt = 你抓到的九张牌
    .finished = 上一局第 { $place } 个出完的
    .paid = { $placed }进的贡
    .gone = 之前出过的牌
    .aside = 放到一边的牌
    .stock = 贮存牌剩几张
    .top = 贮存牌亮着的那张
    .table = 五张场牌
    .first-circuit = 还在第一圈吗
    .caller = 谁摊牌了
    .swept = 这一手已经流掉过了吗
    .known = 知道{ $seat }手里有
    .taken = { $seat }收到的分牌
    .voids = { $seat }缺的花色
    .marks = { $seat }有几个条
    .counters = { $seat }的筹码
    .pool = 池里的筹码
    .trick-cards = 这一轮的牌（按出牌顺序）
    .play = 第{ $number }家

count = { $count } 张

seat =
    .plain = { $seat }
    .left = { $seat }（你左手）
    .right = { $seat }（你右手）
    .partner = { $seat }（同伙）
    .nobody = 还没有

value =
    .plain = { $value }
    .flag =
        { $yes ->
            [yes] 是
           *[no] 不是
        }

blank =
    .needed = （请填写）
    .lead = （还没人出）
    .forgotten = （没有，或不记得）
    .unknown = （不知道）
    .passed = （不要）
    .unpaid = （没贡）

do =
    .more = 更多：玩法，和你还知道的情况
    .fewer = 收起
    .clear = 清空重填
    .restore = 恢复
    .fill = 填写
    .done = 填好了
    .to-pack = 到下面挑牌
    .toggle = 加上或去掉
    .erase = 全部去掉

ask =
    .cards = 输入牌，比如 { $example }，也可以在下面点选。
    .number = { $place }：请输入 { $low } 到 { $high } 之间的数，或者在下面点一个。

example =
    .suits = 10h ♠A 方块Q
    .ranks = 445JJ 大王

help =
    .cards = 牌可以按习惯的写法输入，也可以在下面点选。按 ↓ 进到牌堆里，用方向键移动，按空格加上或去掉一张。已经填在别处的牌不再列出。按 Esc 返回，填过的内容都还在。

wrong =
    .at = { $place }：{ $cause }
    .unseen = 不知道的牌不用写，也不必写“?”。
    .removed = { $players } 个人玩的时候，牌里没有 { $card }。
    .twice = { $card } 写了两遍。
    .elsewhere = { $card } 已经填在“{ $other }”里了。
    .too-many = 一副牌只有 { $count } 张 { $card }，表里加起来超过了。
    .no-hand = 请先填上你手里的牌。
    .no-lead = 请先填上头一家出的牌。
    .over = 照这样填，这一局已经结束，没有要出的牌了。
    .known = { $seat }手里一共只有 { $count } 张，写多了。
    .sum = 张数对不上：各家手里和这一轮共 { $held } 张，别处 { $rest } 张，合计 { $total } 张，可一副牌只有 { $pack } 张。
    .long = 算上这一轮，{ $seat }得有 { $count } 张牌，可一手牌最多 { $most } 张。
    .complete = 没打完的一轮最多 { $count } 张。打完的请算到出过的牌里。
    .exactly = 这里要正好 { $count } 张。
    .tribute = 进贡只进一张：王、3 或 2。
    .own-down = 那样扣牌的就是你自己。请按你扣牌之前的样子填。
    .full-stock = 贮存牌一张没少，说明还是第一轮，可你填了出过的牌。
    .few = 每人一张，至少要 { $count } 张。
    .many = 这个游戏一轮最多 { $count } 张。
    .number = “{ $text }”不行，只能是 { $low }、{ $next }……{ $high } 里的一个。
