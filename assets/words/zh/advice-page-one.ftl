## A message with an .idea is a tactic, and its value is the tactic's name.

higher =
    外面比它大的{ $suit }{ $higher ->
        [0] 一张也没有了
       *[other] 还有 { $higher } 张
    }

cue =
    .last = 你只剩一张牌了。现在出得掉吗？
    .threat = { $seat }只剩一张牌，而花色由你定。从他前面抽牌的情形，能看出那是什么牌吗？
    .void = 你没有{ $suit }，可是有飞牌。两条路各有什么代价？
    .two = 你还有两张牌，这一手要喊“第一张”。你想把哪一张留到最后？
    .lead = 花色由你定。这 { $count } 张牌里，哪些要留着跟牌，哪些要留着争先出？
    .set-suit = 这一轮归飞牌，花色由你定。这 { $count } 张牌里哪一张最不可惜？
    .owner = { $owner }只剩一张牌，眼下又是他的 { $best } 最大。下一轮会是谁先出？
    .follow =
        眼下 { $owner }的 { $best } 最大，{ $later ->
            [0] 你最后出
           *[other] 你后面还有 { $later } 家
        }。下一轮先出，对你有多要紧？

go-out = 出完
    .idea = 谁先出完谁赢。
    .play = { $cards } 是你最后一张牌，出掉就赢了。

call = 喊牌
    .idea = 出到只剩一张时，要喊“第一张”。
    .forgotten = 出 { $cards } 却不喊是犯规，桌上出过的牌都得收进你手里。

draw = 抽牌
    .idea = 没有这门花色，就一直抽到有为止。
    .must = 你没有{ $suit }，也没有飞牌。
    .keep = 你没有{ $suit }。抽牌会让手里的牌变多，但飞牌省下了。

joker = 用飞牌
    .idea = 它哪一轮都能出，又比什么都大，可是只能用一次。
    .play = 没有牌大得过飞牌，只要这一轮没人出完，下一轮就是你先出。
    .then-out = 没有牌大得过飞牌，只要这一轮没人出完，你接着出 { $rest } 就赢了。
    .saves = 你没有{ $suit }。出飞牌，手里少一张，还是最大的；抽牌，手里的牌只会更多。
    .keep = 飞牌留在手里，以后哪一轮都能出，留作最后一张最保险。
    .sure = 没有牌大得过飞牌，{ $other } 就没有这个把握。

block = 卡最后一张
    .idea = 有人只剩一张时，挑他最不可能有的花色出。
    .play = { $seat }的最后一张有 { $possible } 种可能，其中 { $fits } 种跟得上 { $cards }。
    .edge = { $seat }的最后一张有 { $possible } 种可能：跟得上 { $other } 的有 { $many } 种，跟得上 { $cards } 的有 { $few } 种。

win = 争先出
    .idea = 先出的人不用抽牌，花色也由他定。
    .last = 你最后出，{ $cards } 压过 { $best }，下一轮就是你先出。
    .try = 出 { $cards } 暂时是你最大，{ higher }。
    .stops = { $owner }只剩一张，{ $best } 没人压，他下一轮先出就赢了。{ $cards } 压得住。
    .edge = { $cards } 压得住 { $owner }的 { $best }，{ $other } 压不住；而下一轮先出的人不用抽牌。
    .likelier = { $cards } 更有希望争到先出：外面同花色比它大的有 { $few } 张，比 { $other } 大的有 { $many } 张。

shed = 先走小牌
    .idea = 争不到先出的牌先走，有希望的留着。
    .under = { $cards } 压不住 { $owner }的 { $best }，只是让手里少一张。
    .low = { $cards } 什么时候出都难争到先出：{ higher }。
    .edge = 出 { $cards } 能留下 { $other }，以后争先出更有把握：{ higher }。

cover = 留全花色
    .idea = 手里多一门花色，就少一分抽牌的危险。
    .edge = { $other } 是你仅有的一张{ $suit }，出掉以后再遇上这门就可能要抽牌；出 { $cards }，你手里还有{ $own_suit }。
