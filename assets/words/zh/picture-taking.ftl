## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = 用牌和发牌

joker = 飞牌最大
    .took = 这一轮归 { $seat }：飞牌比黑桃和王牌都大。
    .won = { $seat }的飞牌赢了：它是最大的一张牌。
    .lost = { $seat }的 { $card } 没赢：飞牌比它大。

spades = 黑桃比王牌大
    .took = 这一轮归 { $seat }：黑桃比王牌和别的花色都大，{ $best } 是桌上最大的黑桃。
    .won = { $seat }的 { $card } 赢了：黑桃里它最大，桌上又没有飞牌。
    .lower = { $seat }的 { $card } 没赢：虽然是黑桃，可是比 { $best } 小。
    .lost = { $seat }的 { $card } 没赢：{ $best } 是黑桃，再小也压得住别的花色，连王牌在内。

spade-ace = 只有 ♠A 比王牌大
    .took = 这一轮归 { $seat }：按可选规则，黑桃里只有 ♠A 比王牌大。
    .won = { $seat }的 ♠A 赢了：比它大的只有飞牌。
    .lower = { $seat }的 { $card } 没赢：按可选规则它只是普通的牌，比 ♠A 小。
    .lost = { $seat }的 { $card } 没赢：♠A 压得住所有花色，连王牌在内。

score = 画牌的分数
    .taken = { $seat }拿到 { $cards }，这一局已经有 { $points } 分。
    .sum =
        { $seat }拿到 { $terms }：{ $count ->
            [1] { $total }
           *[other] { $sum } = { $total }
        } 分。
    .none = { $seat }没拿到画牌：0 分。

set = 同花色的 K、Q、J 算 50 分
    .made = { $seat }凑齐了 { $cards }。同花色的三张画牌合起来不是 35 分，而是 50 分。

match = 一场打多久
    .deals = { $deals } 局打完了。{ $winners }总分最高，{ $total } 分，赢了。
    .points = 有人满了 { $target } 分，这一场结束。{ $winners }总分最高，{ $total } 分，赢了。

tactics = 拿画牌的战术

## Not rules.

house =
    .top_spades = 比王牌大的黑桃
    .top_spades-all = 所有黑桃
    .top_spades-ace = 只有 ♠A
    .match = 一场打多久
    .match-10-deals = 打 10 局
    .match-300-points = 打到 300 分
