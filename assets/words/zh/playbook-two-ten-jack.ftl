unload = 甩包袱
    .maxim = 别人收牌，就送负分牌。
    .when = 你的负分牌收不了这一轮
    .play = 出扣分最多的
    .why = 它算到别人头上。
    .here = 眼下收牌的是 { $best }。

cash = 有分就抢
    .maxim = 桌上有分，用最省的牌赢下来。
    .when = 桌上有正分
    .play = 出能赢的牌里最弱的
    .why = 赢了才有分。
    .here = 桌上有 { $stake }。

spare = 出闲牌
    .maxim = 不争的一轮，出最没用的牌。
    .when = 其余时候
    .play = 出最没用的牌
    .why = 好牌留到后面。
    .here = 这一轮不必争。
