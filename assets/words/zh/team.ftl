## The plan for a hand, and a partner's moves.

do =
    .plan = 打算
    .close = 收起
    .partner = 问同伙
    .earlier = 再前一步

plan = 这手牌的打算

no-plan =
    .game = 教练不给{ $game }做整手牌的打算，可以要提示。
    .out = { $seat }已经出完了，不用再打算。
    .unseen = { $seat }的牌写的是“?”。要做打算，得知道每一张牌。

move = 同伙 { $seat }为什么「{ $move }」？
no-move = 同伙还没出过牌。
unseen = 教练也看不到他的牌，这只是推测。

hedge =
    .probably = 多半
    .perhaps = 也许

forced =
    .nearly-sure = 他几乎肯定是没得选。
    .probably = 他多半是没得选。
    .perhaps = 他也许是没得选。

guess =
    .principle = 他{ $hedge }是照「{ $name }」打的：{ $maxim }
    .or-else = 要是有得选，{ $hedge }是照「{ $name }」：{ $maxim }
    .unknown = 哪条口诀都不大像，可能是他的牌特殊。
    .or-unknown = 要是有得选，就看不出是照哪条口诀了。
    .puzzled = 猜不出来：他可能有的牌里，教练很少会这么打。
    .trait = 看来他手里多半{ $trait }。

own =
    .seat = 换你坐他的位置，手里是 { $cards }。
    .forced = 没得选，只能这样。
    .follows = 这正合「{ $name }」：{ $maxim }
