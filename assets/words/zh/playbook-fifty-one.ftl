## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

raise = 能涨就涨
    .maxim = 花色齐了才有分，能涨就涨。
    .when = 换一手就能涨分
    .play = 换成分最高的那一手
    .why = 分高的赢。
    .here = 场牌能让你涨分。

stand = 不涨不换
    .maxim = 最后一手，不涨分就不换。
    .when = 有人摊牌了
    .play = 放弃
    .why = 乱换只会掉分。
    .here = 这是你的最后一手。

call = 齐了就摊
    .maxim = 涨不动了就摊牌。
    .when = 你可以摊牌
    .play = 摊牌
    .why = 别人只剩一手。
    .here = 你的花色齐了。

collect = 凑一门
    .maxim = 认准一门往上添。
    .when = 场牌能给一门添分
    .play = 换成一门里分最多的
    .why = 同花色才算分。
    .here = 场牌里有你用得上的。

sweep = 没用就流
    .maxim = 场牌没用就流掉。
    .when = 你可以流掉
    .play = 流掉
    .why = 多看五张牌。
    .here = 场牌对你没用。

wait = 保住底子
    .maxim = 非换不可，就保住底子。
    .when = 别的都不合用
    .play = 换成一门里剩分最多的
    .why = 攒下的不能丢。
    .here = 你非换不可。
