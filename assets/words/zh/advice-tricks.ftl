## What moves are called. Stored skills go by these keys.

duck = 躲牌
exit = 脱手
pass-on = 等人接走
unload = 甩包袱
discard = 清理手牌
clean = 收干净的一轮
early = 趁早冒险
swallow = 认亏
cash = 抢分
for-draw = 争摸牌
win = 争先出
spare = 出闲牌
down = 扣牌
call-joker = 请飞牌
call-trumps = 请王牌
reversal = 正负颠倒
force = 逼大牌

## What to look at.

penalty =
    .heart = 红心
    .jack = J

behind =
    { $later ->
        [0] 你最后出
       *[other] 你后面还有 { $later } 家
    }

draw =
    .shown = 赢的人摸 { $top }。
    .hidden = 赢的人摸那张扣着的牌。
    .none = 已经没有牌可摸了。

cue =
    .all-gone = { $penalty } 已经收完了，剩下几轮谁收都不扣分。
    .lead-penalty = 你的每门花色都想一想：出了以后，这一轮会落到谁手里？里面会不会有 { $penalty }？
    .void = 你没有{ $suit }，出哪张都行。这一轮会归谁？哪一张你最不想留在手里？
    .stake = 这一轮里有 { $stake }，眼下归 { $owner }的 { $best }，{ behind }。你的每张牌各会让它落到谁手里？
    .clean = 这一轮里还没有 { $penalty }，{ behind }。既要看这一轮的风险，也要看手里会剩下什么。
    .lead-trumps = 王牌是{ $trumps }。{ $draw }这一轮你想不想要？肯花多大的牌？
    .worth = 这一轮里有 { $stake }，合 { SIGNED($points) } 分，{ behind }。{ $draw }要不要？
    .empty = 这一轮里还没有分，{ behind }。{ $draw }值不值得争？

doing =
    .call = 用 { $cards } 请飞牌
    .no-call = 只出 { $cards } 而不请飞牌
    .down = 扣 { $cards }

## What there is to see in a position.

special =
    .stake = 桌上已经有 { $stake }。
    .taker-leads = 谁收这一轮，下一轮就由谁先出。
    .void-behind = 后面的 { $seat }缺{ $suit }，正等着甩牌。
    .running-out =
        { $count ->
            [0] 别人都没有{ $suit }了。
           *[other] { $suit }在外面只剩 { $count } 张，后面的人未必跟得上。
        }
    .heart-trick = 打红心的一轮，谁的红心最大谁就全收。
    .rival = { $seat }和你一样还没收过红心，要跟你分池子。
    .last-of-suit = { $cards } 是你最后一张{ $suit }。
    .master = 外面已经没有比 { $cards } 大的{ $suit }了。
    .bare = 你的{ $suit }只有一张 { $cards }，别人一出这门就得跟它。
    .high = 外面还有 { $count } 张{ $suit }比 { $cards } 小，别人拿小的一躲，它就得收。
    .beatable-now = { $cards } 眼下还有人压得住，晚了就未必。
    .low-guard = { $cards } 够小，留在手里是一条退路。
    .jack-out = { $cards } 还没露面，{ behind }。
    .jacks-out = 外面还有 J，跟不上花色的人随时能把它扔进来。
    .jack-off-suit = 你跟不上花色，扔出去的 J 未必有人接。
    .jack-may-be-lowest = 要是别人跟的都比 J 大，{ $cards } 就成了最小的。
    .void-takes = { $seat }缺{ $suit }，出这一门轮不到跟得上的人收。
    .outnumbered = 外面比 { $cards } 大的{ $suit }不够每人一张，轮不到它收牌。
    .jackless = { $suit }的 J 不在别人手里，打这一门风险小。
    .covered = 外面还有比 { $cards } 小的{ $suit }，它以后还躲得过。
    .own-jack = 你手里的 { $cards } 得找机会送出去。
    .last-cover = { $cards } 是你最后一张{ $suit }，而跟不上花色的人要收牌。
    .lowest = 外面已经没有比 { $cards } 小的{ $suit }了。
    .low = { $cards } 比 J 小，留着是个祸根。
    .high-guard = { $cards } 比 J 大，是护身的牌。
    .points = 桌上有 { $stake }，合 { SIGNED($points) } 分。
    .draw = 谁赢这一轮，谁就摸 { $top }。
    .seen = 你见过 { $seat }摸走 { $cards }，还在他手里。
    .answer = 你见过 { $seat }摸走 { $answer }，它压得住 { $cards }。
    .unseen = 后面的人还有你没见过的牌，{ $cards } 未必赢得了。
    .doomed = { $cards } 早晚难保，不如现在舍了，留下更有用的牌。
    .exposed = { $cards } 值 { $points } 分，留在手里容易被捉。
    .can-wait = { $cards } 不用急着出，以后还有机会。
    .magnet = { $cards } 容易赢牌，而别人还等着甩负分。
    .pass = 飞牌随时能帮你放弃一轮，值得留着。
    .dodger = { $cards } 不容易赢牌，留着还能用来躲。
    .beaten = { $cards } 赢不了 { $owner }的 { $best }。
    .to-come = 你后面还有 { $later } 家没出。
    .last = 你最后出，{ $cards } 正好能赢。
    .unanswered = 后面的人摸过的牌里，没有能拿来压 { $cards } 的。
    .counts = { $cards } 谁收下谁得 { SIGNED($points) } 分。
    .empty = 这一轮眼下还没有分。
    .strong = { $cards } 是能抢分的牌，要用在有分的一轮。
    .reversed = 正负已经颠倒，原来加分的牌现在都扣分。
    .collector = 六张负分牌，{ $seat }已经收了 { $count } 张，别人一张没有。

## What comes of a move.

event =
    .takes-stake = 这一轮{ $how }归你，连 { $cards } 一起收下
    .takes-own = { $cards } { $how }落在你自己头上
    .dumped-on = 这一轮{ $how }归你，还被后面的人添上 { $penalty }
    .stuck-on-lead = 你{ $how }收下这一轮，接着先出又脱不了手，收进 { $penalty }
    .kept-takes = 留下的 { $cards } 以后{ $how }收进 { $penalty }
    .kept-exits = 留下的 { $cards } 以后{ $how }帮你把出牌权让出去
    .kept-ducks = 留下的 { $cards } 以后{ $how }帮你躲过带 { $penalty } 的一轮
    .keeps-high = 容易收牌的 { $cards } 就还压在手里
    .keeps-low = 容易收牌的 { $cards } 就还压在手里
    .spoils = { $seat }{ $how }收进红心，少一个人跟你争池子
    .voids = 你就缺了{ $suit }，以后{ $how }趁别人出这门甩掉大牌或红心
    .shortens = 你的{ $suit }只剩一张，以后{ $how }打成缺门，有机会甩牌
    .unloads = { $cards } { $how }落到别人头上
    .caught-void = 你就缺了{ $suit }，以后{ $how }因为跟不上这门而收进 J
    .leads-jack = 你{ $how }拿到出牌权，接着把 { $cards } 送出去
    .kept-comes-home = 留下的 { $cards } 以后{ $how }砸在自己手里
    .kept-unloads = 留下的 { $cards } 以后{ $how }甩给别人
    .wins-stake = 你{ $how }赢下桌上的 { $cards }
    .banks = { $cards } { $how }赢下这一轮，它的分就到手了
    .catches = 你{ $how }捉住 { $seat }的 { $cards }
    .catches-some = 你{ $how }赢下这一轮，捉到后面的人跟出来的分
    .minus-added = 这一轮{ $how }归你，还被后面的人塞进负分牌
    .draws = 你{ $how }赢下这一轮，摸到 { $cards }
    .draws-minus = 你{ $how }赢下这一轮，把扣分的 { $cards } 摸上手
    .draws-joker = 别人的飞牌{ $how }被你逼出来
    .gives = { $cards } 的分{ $how }送给别人
    .overtaken = { $cards } { $how }被后面的人压住，白花一张好牌
    .spends = { $cards } 这张好牌就用掉了
    .plays-last = 这一轮{ $how }归 { $seat }，下一轮你就能最后出
    .lead-pays = 你{ $how }拿到出牌权，下一轮接着得分
    .must-lead = 你{ $how }赢下没什么分的一轮，接着还得先出
    .kept-lost = 留下的 { $cards } 以后{ $how }被别人收走
    .kept-dodges = 留下的 { $cards } 以后{ $how }帮你躲过一轮负分
    .kept-takes-minus = 留下的 { $cards } 以后{ $how }收进负分
    .kept-banks = 留下的 { $cards } 以后{ $how }赢下一轮，分还是你的
    .kept-wins = 留下的 { $cards } 以后{ $how }替你赢下有分的一轮
    .clear = 你这局{ $how }一张红心也不收
    .no-more = 往后你{ $how }一张 { $penalty } 也不用收
    .many-hearts = 你{ $how }收进一大把红心
    .many-jacks = 你{ $how }再收好几张 J
    .set = 你{ $how }凑成{ $suit }的一套
    .top-score = 这一局你{ $how }得分最高
    .plus-score = 这一局你{ $how }得正分
    .reverses = 你{ $how }收齐六张负分牌，颠倒成正分
    .reversed-by = { $seat }{ $how }收齐六张负分牌，把你的正分颠倒成负分
