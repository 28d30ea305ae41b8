## What is written on the felt. A seat's plate has room for about eight columns of badge.

counter = 记牌器：还没出的
hand-of = { $seat }的牌：
deal-over = 本局结束
leads = { $seat }先出
stock = 贮存牌 { $count }
aside = 放一边的 { $count }
follow = 要跟 { $suit }

dasanjia =
    .to-beat = 要管的牌
    .by = { $seat }出的
    .gave = 还了 { $cards }
    .giving = 还牌
    .naming = 指定谁先出
    .shouldering = 挺不挺？
    .first = 大贡
    .second = 二贡
    .third = 三贡
    .out = 出完
    .swept = 被打三家
    .headwind = 顶风
    .tailwind = 背风
    .pass = 不要
    .take = 挺条
    .decline = 不挺
    .give = 还这张

page-one =
    .crowded = 超过六个人，牌常常不够抽，那一局就没有赢家。
    .won = 赢了
    .called = 第一张！
    .drew = 抽了{ $count }张
    .call = 喊“第一张”并出牌
    .draw = 抽牌

fifty-one =
    .counter = 记牌器：还没见过的
    .table = 场牌 · 第 { $circuit } 圈
    .piles = 贮存{ $stock }，流掉{ $aside }
    .swapped = { $given } 换 { $taken }
    .called = 摊牌
    .mixed = =0 杂花（{ $best }）
    .swap = 换牌
    .swap-all = 全换
    .sweep = 流掉
    .call = 摊牌
    .pass = 放弃
    .any-swap = 任一张手牌换任一张场牌

tricks =
    .sits-out = 只发牌
    .down = 扣着
    .called = 请飞牌
    .takes = 收这一轮
    .points = { $points }分
    .trumps = 王牌 { $suit }
    .joker-called = 请飞牌
    .lay-down = 扣牌
    .call = 用♠3请飞牌

hearts =
    .pool = 池里 ●{ $pool }
