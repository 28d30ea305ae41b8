## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

finish = 先大后小
    .maxim = 剩两张，先出大的。
    .when = 你剩两张
    .play = 出最大的
    .why = 赢下这一轮就能走。
    .here = 你只剩两张。

long-suit = 长门出小
    .maxim = 台牌从长门里出小的。
    .when = 花色由你定
    .play = 出最长一门里最小的
    .why = 花色留得全。
    .here = 花色由你定。

win = 能压就压
    .maxim = 压得住就抢台牌。
    .when = 你压得住
    .play = 出这门最大的
    .why = 出台牌的人不抽牌。
    .here = 你压得住桌上的牌。

follow = 跟小的
    .maxim = 压不住就跟小的。
    .when = 别的都不合用
    .play = 出最小的，没有就抽
    .why = 大牌留着有用。
    .here = 轮到你跟牌。
