trick = 谁大谁收
    .demand = { $seat } 出哪张都行。
    .played = { $seat } 出 { $cards }。
    .took = { $seat } 用 { $cards } 收下这一轮。
    .ask = 你出最后一张牌。这一轮归谁？

match = 一场比赛
    .over = { $winners } 收的轮数最多。

tactics = 比大小的打法

cheaply = 够大就行
    .cue = 你有哪几张比桌上的大？
    .plain = { $cards } 最省。

event =
    .takes = 这一轮{ $how }归你
    .keeps = 留下的 { $cards } 以后{ $how }再收一轮
    .most = 你{ $how }收得最多
