## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

lead = 出台牌
    .first = { $dealer }是庄家，由庄家左边的 { $seat }先出。
    .demand = 该 { $seat }出台牌，哪一张都行。
    .led = { $seat }出台牌 { $cards }。

follow = 跟同花色
    .demand =
        台牌是{ $suit }，{ $seat }手里有 { $held }，必须跟一张{ $joker ->
            [yes] ，或者出飞牌
           *[no] {""}
        }。
    .void = 台牌是{ $suit }，{ $seat }没有{ $suit }，出哪一张都行。
    .unseen = 台牌是{ $suit }，{ $seat }有{ $suit }就必须跟。
    .must =
        不能出 { $cards }：台牌是{ $suit }，{ $seat }手里还有 { $held }。有同花色的牌就必须跟{ $joker ->
            [yes] ，只有飞牌例外
           *[no] {""}
        }。
    .followed = { $seat }跟了 { $cards }。
    .discarded = { $seat }没有{ $suit }，出了 { $cards }。
    .joker = { $seat }出了飞牌。不管手里有没有{ $suit }，飞牌都可以出。

highest = 台牌花色里最大的赢
    .took = 这一轮归 { $seat }：台牌是{ $suit }，{ $best } 是其中最大的。
    .won = { $seat }的 { $card } 赢了：这一轮的{ $suit }里它最大。
    .lower = { $seat }的 { $card } 没赢：花色跟上了，可是比 { $best } 小。
    .off-suit = { $seat }的 { $card } 没赢：台牌是{ $suit }，别的花色再大也没用。

trumps = 王牌
    .named = 这一局的王牌是{ $trumps }。
    .took = 这一轮归 { $seat }：{ $trumps }是王牌，桌上没有比 { $best } 更大的王牌。
    .won = { $seat }的 { $card } 赢了：这一轮的王牌里它最大。
    .lower = { $seat }的 { $card } 没赢：虽然是王牌，可是比 { $best } 小。
    .lost = { $seat }的 { $card } 没赢：它是台牌的花色，而 { $best } 是王牌，再小也压得住它。
    .off-suit = { $seat }的 { $card } 没赢：既不是王牌，也不是台牌的花色。

stock = 摸贮存牌
    .drew = { $seat }摸到 { $cards }，大家都看见了。
    .face-down = { $seat }摸走了扣着的第一张贮存牌，别人看不到。
    .secret = { $seat }摸到的那张扣着的牌是 { $cards }。
    .unknown = { $seat }摸了一张牌，牌谱里没写是哪一张。
    .top = 贮存牌最上面现在是 { $cards }，谁赢下一轮谁摸走。
    .empty = 贮存牌摸完了。往后不再摸牌，把手里的牌打完为止。

first-lead = 第一张台牌
    .demand = 该 { $seat }出这一局的第一张台牌，不能出王牌（{ $trumps }）和黑桃，飞牌可以。
    .trump = { $cards } 是王牌。一局的第一张台牌不能是王牌或黑桃，要从另外两种花色里出。
    .spade = { $cards } 是黑桃。一局的第一张台牌不能是黑桃或王牌，请飞牌也不行，要从另外两种花色里出。

down = 扣牌
    .demand =
        第一张台牌不能是王牌或黑桃，{ $seat }又没有别的花色，只好扣下一张，让下家出台牌{ $joker ->
            [yes] ；也可以出飞牌
           *[no] {""}
        }。
    .laid = { $seat }没有能当第一张台牌的花色，扣下了一张牌。改由 { $next }出台牌，哪一张都行。
    .secret = { $seat }扣下的是 { $cards }。
    .lost = { $seat }扣下的是 { $card }。扣下的牌不比大小，归这一轮的赢家。
    .instead = 第一张台牌不能是王牌或黑桃。手里没有别的花色，就把 { $cards } 或者另一张牌扣着出。
    .not-now = 只有一局里第一个出牌的人才可能扣牌，其余的牌都要亮着出。
    .joker = 飞牌不能扣。可以拿它当台牌，那就是请王牌。
    .needless = { $seat }手里有王牌和黑桃以外的花色，不能扣牌。没有这样的牌才可以扣。
    .which = 请写明扣哪一张，比如“扣 ♠4”。
    .show = 这一轮出完了，该亮出 { $seat }扣下的牌。请输入那张牌，它应当是王牌或黑桃。

call-trumps = 请王牌
    .called = { $seat }用飞牌当台牌，请王牌：有{ $trumps }的人都必须出一张。
    .demand = 飞牌在请王牌，{ $seat }手里有 { $held }，必须出一张。
    .void = 飞牌在请王牌，{ $seat }没有{ $trumps }，出哪一张都行。
    .unseen = 飞牌在请王牌，{ $seat }有{ $trumps }就必须出。
    .must = 不能出 { $cards }：飞牌在请王牌，{ $seat }手里有 { $held }。有王牌就必须出。
    .followed = { $seat }交出了王牌 { $cards }。
    .discarded = { $seat }没有王牌，出了 { $cards }。
    .took = 这一轮归 { $seat }：用飞牌请王牌，桌上的牌全归请的人。
    .won = { $seat }的飞牌赢了：飞牌当台牌，就是请王牌。
    .lost = { $seat }的 { $card } 没赢：请王牌的这一轮，什么牌都赢不了飞牌。
    .not-leading = 只有出台牌的人才能请王牌。跟牌时可以出飞牌，但不算请王牌。
    .wrong-card = 请王牌要出飞牌，{ $cards } 不行。

call-joker = 请飞牌
    .may = 该 { $seat }出台牌，哪一张都行。飞牌还没出过，也可以用 ♠3 请飞牌。
    .called = { $seat }出 ♠3 请飞牌：谁有飞牌谁必须出，其他人随便出。
    .demand = ♠3 在请飞牌，飞牌在 { $seat }手里，必须交出来。
    .void = ♠3 在请飞牌。{ $seat }没有飞牌，出哪一张都行，不必跟黑桃。
    .unseen = ♠3 在请飞牌。{ $seat }有飞牌就必须出，没有就随便出。
    .must = 不能出 { $cards }：♠3 在请飞牌，有飞牌的人必须交出来，手里有黑桃也一样。
    .followed = { $seat }只好交出飞牌。
    .discarded = { $seat }没有飞牌，出了 { $cards }。
    .took = 这一轮归 { $seat }：用 ♠3 请飞牌，不管请没请出来，桌上的牌全归请的人。
    .won = { $seat }的 ♠3 赢了：它是用来请飞牌的。
    .lost = { $seat }的 { $card } 没赢：请飞牌的这一轮，什么牌都赢不了 ♠3。
    .not-leading = 只有出台牌的人才能请飞牌，这一轮已经有台牌了。
    .wrong-card = 只有 ♠3 能请飞牌，{ $cards } 不行。
    .too-late = 飞牌已经出过，不能再请了。♠3 还可以当普通的黑桃出。

## Not rules.

sum =
    .term = { $cards }（{ SIGNED($points) }）

move =
    .call = { $cards } 请飞牌
    .down = 扣 { $cards }
    .down-unseen = 扣一张牌

misuse =
    .one-card = 每人每轮只出一张牌，不能出 { $count } 张。
    .pass = 这个游戏不能不出，每人每轮都要出一张。{ $demand }
    .draw = 这个游戏里不能自己要求摸牌。{ $demand }
    .no-calls = 这个游戏没有请王牌、请飞牌，直接出一张牌就行。
    .no-down = 这个游戏不扣牌，牌都要亮着出。
    .impossible = { $seat }不可能这样出：照各家已经缺的花色，没露面的牌就怎么也分不开了。请核对前面的牌。

record =
    .uneven = 两轮之间各家的张数应当一样，可是 { $leader }有 { $wanted } 张，{ $seat }有 { $count } 张。如果一轮正打到一半，请把这一轮的牌放回手里，再写进 "moves"。
    .stock = 每轮过后人人摸一张，所以贮存牌要能平分给 { $players } 个人，{ $count } 张分不开。
    .sits-out = 七个人玩时庄家不参加，所以 { $seat }不能有手牌，不能收牌，也不能先出。请把 "dealer" 设成手牌为 "" 的那个座位。
    .no-cards = 各家都没有手牌。只有打完的一局才会这样：不能有贮存牌，还要在 "taken" 里写出各家收到的牌。
    .needs-lead = 写了 "{ $key }"，就是打到一半的局面。请加上 "lead"，说明下一轮谁先出。
