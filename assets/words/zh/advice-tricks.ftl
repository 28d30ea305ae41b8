## A message with an .idea is a tactic, and its value is the tactic's name.

penalty =
    .heart = 红心
    .jack = J

kind =
    .joker = 先出它就稳拿一轮
    .trump = 是张王牌
    .spade = 比王牌还大

behind =
    { $later ->
        [0] 你最后出
       *[other] 你后面还有 { $later } 家
    }
rank-below =
    { $few ->
        [0] 一张也没有
       *[other] 有 { $few } 张
    }
other-under =
    { $other_under ->
        [0] 一张也没有
       *[other] 有 { $other_under } 张
    }
suit-out = { $out } 张{ $suit }
risk = 外面 { suit-out }里有 { $under } 张能躲过 { $cards }
no-risk = 别人已经没有{ $suit }，逼不出 { $cards }

fate =
    .down = { $cards } 扣着出，收不了这一轮。
    .under = 有 { $owner }的 { $best } 在，{ $cards } 收不了这一轮。
    .under-for-now = 除非后面有人出别的花色，{ $cards } 赢不过 { $owner }的 { $best }。
    .unbroken = 出 { $cards }，只要后面都跟这门花色，这一轮就归你。
    .last = 你最后出，出 { $cards } 这一轮就归你。
    .sure = 出 { $cards }，后面的人出什么这一轮都归你。
    .bound = 出 { $cards }，不管 { $seat }出什么，这一轮都不归你。
    .known = 出 { $cards }，{ $seat }明摆着有 { $held }，能把这一轮接走。
    .open = 出 { $cards }，后面可能跟的 { suit-out }里有 { $over } 张能把这一轮接走。
    .stray = 出 { $cards }，同花色的牌都接不走这一轮，除非有人出这门以外的牌。
    .joker = 出 { $cards }，只有飞牌能把这一轮接走。
    .over = 出 { $cards }，这一轮暂时归你，后面可能出的牌里有 { $over } 张能接走。

draw =
    .shown = 赢的人摸 { $top }。
    .hidden = 赢的人摸那张扣着的牌。
    .none = 已经没有牌可摸了。

cue =
    .all-gone = { $penalty } 已经收完了，剩下几轮谁收都不扣分。
    .lead-penalty =
        外面{ $loose ->
            [0] 已经没有 { $penalty }
           *[other] 还有 { $loose } 张 { $penalty }
        }。你的每门花色都想一想：出了以后，这一轮会落到谁手里？
    .void = 你没有{ $suit }，出哪张都行。哪一张你最不想留在手里？
    .stake = 这一轮里有 { $stake }，眼下归 { $owner }的 { $best }，{ behind }。你的每张牌各会让它落到谁手里？
    .clean = 这一轮里还没有 { $penalty }，{ behind }。既要看这一轮的风险，也要看手里会剩下什么。
    .lead-trumps = 王牌是{ $trumps }。{ $draw }这一轮你想不想要？肯花多大的牌？
    .worth = 这一轮里有 { $stake }，你收下是 { SIGNED($points) } 分，{ behind }。{ $draw }要不要？
    .empty = 这一轮里还没有分，{ behind }。{ $draw }值不值得争？

duck = 躲牌
    .idea = 出一张收不了的牌，把这一轮让给别人。
    .play = { $fate }
    .avoids = { $fate }换成 { $other }，就更容易收进 { $stake }：{ $other_fate }
    .safer = { $fate }换成 { $other }，这一轮更容易砸在自己手里：{ $other_fate }
    .void-behind = { $seat }没有{ $suit }，可能往这一轮里扔 { $penalty }，而出 { $other } 比出 { $cards } 更容易收下这一轮。
    .minus = 这一轮里有 { $stake }，收下是 { SIGNED($points) } 分。{ $fate }
    .edge = 收下 { $stake } 是 { SIGNED($points) } 分。{ $other_fate }{ $fate }

exit = 脱手
    .idea = 先出一张多半会被别人接走的牌。
    .play = { $fate }

pass-on = 等人接走
    .idea = 出最容易被接走的牌，盼后面的人收下这一轮。
    .play = { $fate }

unload = 甩包袱
    .idea = 趁别人收牌，把要扣分的牌送出去。
    .play = { $fate }这张牌就算到别人头上。
    .edge = { $fate }这张牌就算到别人头上；出 { $other } 的话，它还留在你手里。
    .minus = { $fate }这 { SIGNED($points) } 分就归了别人。
    .float = { $cards } 谁收下谁得 { SIGNED($points) } 分。{ $fate }
    .more = { $cards } 谁收下谁得 { SIGNED($points) } 分，出 { $other } 的话它还留在你手里。{ $fate }

discard = 清理手牌
    .idea = 反正收不了这一轮，正好扔掉不想留的牌。
    .play = { $fate }
    .danger = 留着 { $cards } 比留着 { $other } 危险：{ $risk }，而{ $other_risk }。
    .void = { $cards } 是你最后一张{ $suit }，以后别人再出这门，你就可以随便出。
    .shorter = 出 { $cards } 是先清短的那一门，你的{ $suit }就只剩 { $left } 张。
    .higher = 留着 { $cards } 比留着 { $other } 危险：外面 { suit-out }里，比 { $cards } 小的有 { $under } 张，比 { $other } 小的{ other-under }。
    .lower = 小牌才会收牌，所以留着 { $cards } 比留着 { $other } 危险：外面 { $out } 张牌里，比 { $cards } 小的{ rank-below }，比 { $other } 小的有 { $many } 张。
    .cover = { $other } 是你最后一张{ $suit }。出掉它，以后这门就跟不上了，而跟不上的人最容易收牌。

clean = 收干净的一轮
    .idea = 趁这一轮不扣分，把危险的牌用掉。
    .last = { $fate }里面没有 { $penalty }，收了也不吃亏。
    .open = { $fate }里面暂时没有 { $penalty }。

early = 趁早冒险
    .idea = 迟早要收一轮的牌，挑代价小的时候出。
    .play = { $fate }
    .stake = { $fate }没人接走，你就收进 { $stake }。

swallow = 认亏
    .idea = 收下要扣分的一轮，顺便挑一张牌出掉。
    .play = { $fate }你会收进 { $stake }。
    .own = { $other_fate }那等于自己收下自己的扣分牌。
    .minus = { $fate }这一轮里有 { $stake }，收下是 { SIGNED($points) } 分。
    .own-risk = { $other } 本身就要扣分，出了还可能落回自己手里。{ $other_fate }

cash = 抢分
    .idea = 这一轮有分，就争取收下来。
    .play = { $fate }收下 { $stake } 是 { SIGNED($points) } 分。
    .edge = 收下 { $stake } 是 { SIGNED($points) } 分。{ $fate }{ $other_fate }
    .more = 两张都能收下这一轮，可是出 { $cards } 得 { SIGNED($points) } 分，出 { $other } 得 { SIGNED($other_points) } 分。

for-draw = 争摸牌
    .idea = 贮存牌上亮着的那张，归赢这一轮的人。
    .play = { $fate }赢的人摸 { $top }，{ $kind }。
    .edge = 赢的人摸 { $top }，{ $kind }。{ $fate }{ $other_fate }
    .bad = 赢的人得摸 { $top }，那是 { SIGNED($points) } 分的牌，而出 { $other } 比出 { $cards } 更容易赢。
    .poor = 赢了只能摸到 { $top }，而出 { $other } 比出 { $cards } 更容易赢。

win = 争先出
    .idea = 收下这一轮，下一轮出什么由你定。
    .play = { $fate }
    .edge = { $fate }{ $other_fate }
    .even = { $fate }里面的 { $stake } 正负相抵。
    .fewer = { $cards } 更难压：后面可能出的牌里，压得住它的有 { $few } 张，压得住 { $other } 的有 { $many } 张。

spare = 出闲牌
    .idea = 这一轮便宜地让掉，好牌留给更值的一轮。
    .play = { $fate }这张牌不带分。
    .points = { $fate }谁收下它谁得 { $points } 分。
    .gift = { $other_fate }等于白送别人 { SIGNED($points) } 分。
    .risk = { $other } 带着 { SIGNED($points) } 分，有被人收走的危险。{ $other_fate }
    .strong = { $other } { $kind }，出 { $cards } 能把它留到后面。
    .higher = 这一轮里 { $other } 不比 { $cards } 更管用，不如把大的留着。
    .no-lead = 出 { $other } 更容易赢下这一轮，接着就得你先出，别人都能看着你的牌出。
    .joker = 出 { $cards } 能把飞牌留到后面，先出它就稳拿一轮。

down = 扣牌
    .idea = 第一轮没有可以先出的花色，就扣一张最不可惜的。
    .play = { $fate }它归收下这一轮的人。

call-joker = 请飞牌
    .idea = ♠3 稳拿这一轮，还能把飞牌逼出来。
    .play = 请了飞牌，♠3 稳拿这一轮，谁有飞牌都得交出来。
    .known = 请了飞牌，♠3 稳拿这一轮，{ $seat }还得交出飞牌。
    .own = 请了飞牌，♠3 稳拿这一轮，你自己的飞牌还留在手里。
    .not = 请了飞牌，这一轮就一定归你，而别人想往里扔什么都行。

call-trumps = 请王牌
    .idea = 先出飞牌稳拿一轮，有王牌的人还都得交出一张。
    .play = 飞牌稳拿这一轮，有{ $trumps }的人都得出一张。

reversal = 正负反转
    .idea = 六张负分牌全归一个人，所有的分就正负颠倒。
    .chase = 六张负分牌你已经收了 { $count } 张，别人一张没有，这一轮里又有 { $stake }。{ $fate }
    .stop = 六张负分牌 { $seat }已经收了 { $count } 张，你收下 { $stake } 他就反转不成。{ $fate }

force = 逼大牌
    .idea = 出得够大，别人想收这一轮就得花一张大牌。
    .play = { $fate }不过那得花掉一张比你更大的牌。
