trick = 谁大谁收
    .demand = { $seat } 出哪张都行。
    .played = { $seat } 出 { $cards }。
    .took = { $seat } 用 { $cards } 收下这一轮。
    .ask = 你出最后一张牌。这一轮归谁？

match = 一场比赛
    .over = { $winners } 收的轮数最多。

tactics = 比大小的打法

cheaply = 够大就行
    .idea = 能用小牌收，就别动大牌。
    .cue = 你有哪几张比桌上的大？
    .plain = { $cards } 最省。
    .over = 桌上没有比 { $cards } 大的。
    .under = 出 { $cards }，这一轮就不要了。
    .keeps = 出 { $cards }，把 { $other } 留到后面。
