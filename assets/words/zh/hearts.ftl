## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = 用牌和筹码

score = 一张红心赔一个筹码
    .taken = { $seat }收进了 { $cards }，这一局已经有 { $count } 张红心要赔。
    .paid = { $seat }收了 { $count } 张红心，赔 { $paid } 个筹码：{ $before } − { $paid } = { $after }。
    .broke = { $seat }收了 { $count } 张红心，可是只剩 { $before } 个筹码，全部赔光：{ $before } − { $paid } = { $after }。
    .both = { $seat }收了 { $count } 张红心，赔 { $paid } 个，又从池里分到 { $share } 个：{ $before } − { $paid } + { $share } = { $after }。
    .shared = { $seat }一张红心也没收，从池里分到 { $share } 个：{ $before } + { $share } = { $after }。
    .none = { $seat }没收到红心，也没分到筹码，还是 { $after } 个。

pool = 分筹码池
    .waiting = 池里有前面留下的 { $pool } 个筹码。
    .paid =
        { $before ->
            [0] 大家为红心一共赔进池里 { $pool } 个筹码。
           *[other] 池里原有 { $before } 个筹码，这一局又赔进 { $paid } 个：{ $before } + { $paid } = { $pool }。
        }
    .clear =
        { $count ->
            [1] 只有 { $seats }没收到红心，独得池里的 { $pool } 个筹码。
           *[other] { $seats }没收到红心，平分筹码池：{ $pool } 个分给 { $count } 个人，每人 { $share } 个。
        }
    .fewest =
        { $count ->
            [1] { $seats }收的红心最少，只有 { $hearts } 张，按可选规则独得池里的 { $pool } 个筹码。
           *[other] { $seats }收的红心最少，各 { $hearts } 张，按可选规则平分筹码池：{ $pool } 个分给 { $count } 个人，每人 { $share } 个。
        }
    .odd = 分不开的 { $left } 个留在池里。
    .nobody-clear = 人人都收了红心，谁也分不到。池里的 { $pool } 个筹码留到下一局。
    .all-hearts = 红心全让 { $seats }一个人收了，这时谁也不分。池里的 { $pool } 个筹码留到下一局。

match = 筹码赔光，比赛结束
    .over = { $broke }的筹码赔光了，这一场结束。{ $winners }的筹码最多，有 { $total } 个，赢了。

tactics = 红心的战术

## Not rules.

house =
    .settle = 谁分筹码池
    .settle-clear = 没收到红心的人
    .settle-fewest = 红心最少的人
