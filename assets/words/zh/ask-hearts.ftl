## 自动出的红心题。

pay =
    .ask = 你有 { $counters } 个筹码，这一局收了这些牌。要赔几个筹码？
    .too-many = 最多只能把手里的筹码赔光。
    .queen = 这个游戏里 ♠Q 不罚。

pool =
    .took = { $seat }收了 { $count } 张
    .told = 开局时池里有 { $pool } 个筹码。这一局的红心，{ $each }，大家都赔得起。
    .ask-share = 你从池里分到几个筹码？
    .ask-left = 池里留几个筹码到下一局？
    .not-all = 筹码池不全归你。
    .carried = 池里原有的筹码也要算上。
    .rounded = 分不开的零头留在池里，不能多拿。
    .all-hearts = 红心全让一个人收了，别人就不分筹码池。
    .not-clear = 收得最少还不够，一张红心也没收的人才能分。
    .not-empty = 筹码池不是每局都分光的。
    .shared = 没收到红心的人要先把筹码池分掉。
