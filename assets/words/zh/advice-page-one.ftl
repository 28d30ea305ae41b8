## What moves are called. Stored skills go by these keys.

go-out = 出完
call = 喊牌
draw = 抽牌
joker = 用飞牌
block = 卡最后一张
win = 抢台牌
shed = 先走小牌
cover = 留全花色

## What to look at, and what comes of a move.

cue =
    .last = 你只剩一张牌了。现在出得掉吗？
    .threat = { $seat }只剩一张牌，而花色由你定。从他前面抽牌的情形，能看出那是什么牌吗？
    .void = 你没有{ $suit }，可是有飞牌。两条路各有什么代价？
    .two = 你还有两张牌，这一手要喊“第一张”。你想把哪一张留到最后？
    .lead = 花色由你定。这 { $count } 张牌里，哪些要留着跟牌，哪些要留着抢台牌？
    .set-suit = 这一轮归飞牌，花色由你定。这 { $count } 张牌里哪一张最不可惜？
    .owner = { $owner }只剩一张牌，眼下又是他的 { $best } 最大。下一轮会是谁出台牌？
    .follow =
        眼下 { $owner }的 { $best } 最大，{ $later ->
            [0] 你最后出
           *[other] 你后面还有 { $later } 家
        }。下一轮的台牌，对你有多要紧？

doing =
    .silent = 出 { $cards } 却不喊

special =
    .call = 出完这张你就只剩一张，必须喊“第一张”。
    .short = { $seat }还剩 { $left } 张牌。
    .void = { $seat }还剩 { $left } 张牌，看得出没有{ $suits }。
    .strong = 你手里大牌多（{ $cards }），抢得起台牌。
    .early = 你还有 { $count } 张牌，后面还有要抢的台牌。
    .close = 你只剩 { $count } 张牌，台牌正要紧。
    .few = 你的{ $suit }只有 { $count } 张。
    .seen = { $seat }还剩 { $left } 张牌，而{ $suit }连你手里的已经见了 { $count } 张。
    .master = 外面已经没有比 { $cards } 大的{ $suit }了。

event =
    .fouls = 就得把桌上出过的牌全收进手里
    .out-now = 你就出完了，当场获胜
    .draws-now = 你得一直抽到跟得上，手里的牌只多不少
    .take-lead = 你{ $how }拿到台牌
    .keep-lead = 台牌{ $how }留在你手里
    .leads = 台牌{ $how }落到 { $seat }手里
    .forces-draw = { $seat }{ $how }跟不上{ $suit }，只好抽牌
    .lead-out = 你{ $how }赢下这一轮，再拿最后一张当台牌走掉
    .run-out = 你{ $how }握着台牌一路出完
    .follow-out = 剩下的 { $cards } 下一轮{ $how }跟得出去
    .out-on-it = { $seat }{ $how }跟出最后一张走掉
    .leads-out = { $seat }{ $how }赢下这一轮，再拿最后一张当台牌走掉
    .regains = 留下的 { $cards } 以后{ $how }替你赢下一轮
    .finishes = 留下的 { $cards } { $how }在收尾时抢到台牌，送你出完
    .runs-short = 以后别人出{ $suit }，你{ $how }跟不上，只好抽牌
    .draws-next = 下一轮你{ $how }跟不上，只好抽牌
    .win = 你{ $how }赢下这一局
