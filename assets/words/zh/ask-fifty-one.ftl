## 自动出的 51 题。

told =
    .first = 现在是第一圈，轮到你。
    .later = 第一圈已经过了，还没有人摊牌，轮到你。
    .swept = 你刚把场牌流掉。
    .called = { $seat }摊牌了，轮到你。
    .showdown = { $seat }摊牌，最后各家的牌是这样。

option =
    .one = 只换一张
    .all = 五张全换
    .sweep = 流掉场牌
    .call = 现在摊牌
    .pass = 放弃不换

worth =
    .ask = 这手牌算几分？
    .pictures = K、Q、J 都算 10 分，不是 13、12、11 分。
    .ace = A 算 11 分。
    .one-suit = 再看看：五张都是一种花色，是算分的。
    .best-suit = 四张同花色还不够，混进一张别的，整手都不算。
    .mixed = 先看花色，再加分数。
    .joker-fits = 飞牌可以当任何花色，这手牌不算杂。
    .joker-eleven = 飞牌算 11 分，除非那样会凑成 52。
    .joker-ten = 最多 51 分：这时飞牌只算 10 分。

stop =
    .ask = 怎么换，这一局就马上停？

showdown =
    .winner = 这一局谁赢？
    .score = 你得几分？
    .beaten = 这手牌是值这么多，可是还要看别人的牌。
    .stands = 有人比你多，摊牌的人才算 0 分；花色不齐的牌一分也不算。
