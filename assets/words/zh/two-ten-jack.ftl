## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = 用牌和发牌

minus = 黑桃是负分的花色
    .lost = { $seat }的 { $card } 没赢：台牌不是黑桃，这个游戏里黑桃压不了别的花色。

pass = 用飞牌放弃一轮
    .played = { $seat }出飞牌，放弃这一轮。不管手里有没有{ $suit }，都可以这样出。
    .lost = { $seat }的飞牌没赢：飞牌不当台牌时只表示放弃，不会赢。

same-two = 同2
    .took = 这一轮归 { $seat }：桌上全是{ $suit }，{ $best } 最大，这就是“同2”。
    .won = { $seat }的 { $card } 赢了：一轮全是黑桃或者全是王牌时，2 最大。
    .lower = { $seat }的 { $card } 没赢：桌上全是{ $suit }，这时 2 最大，连 A 也比不过它。
    .broken = { $seat }的 { $card } 没赢：整轮都是亮着的{ $suit }才算“同2”。这一轮不是，2 还是最小。

almighty = ♠A 压王牌
    .took = 这一轮归 { $seat }：按可选规则，♠A 比王牌还大。
    .won = { $seat }的 ♠A 赢了：按可选规则，它压得住所有花色。
    .lower = { $seat }的 { $card } 没赢：同是黑桃，它比 ♠A 小。
    .lost = { $seat }的 { $card } 没赢：按可选规则，♠A 压得住所有花色，连王牌在内。

score = 正分牌和负分牌
    .taken = { $seat }收进了 { $cards }，计 { SIGNED($worth) } 分，这一局现在是 { SIGNED($points) } 分。
    .sum =
        { $seat }收了 { $terms }：{ $count ->
            [1] { SIGNED($total) }
           *[other] { $sum } = { SIGNED($total) }
        } 分。
    .reversed =
        { $seat }收了 { $terms }：{ $count ->
            [1] { SIGNED($plain) }
           *[other] { $sum } = { SIGNED($plain) }
        } 分，正负颠倒后是 { SIGNED($total) } 分。
    .none = { $seat }没收到有分的牌：0 分。

reversal = 正负颠倒
    .made = { $seat }收齐了六张负分牌 { $cards }，正负颠倒：所有人的负分牌都变成正分，正分牌都变成负分。
    .taken = { $seat }收进了 { $cards }，本来计 { SIGNED($worth) } 分。正负颠倒后，{ $seat }现在是 { SIGNED($points) } 分。
    .scored = { $seat }收齐了六张负分牌，所以每个人的得分都正负颠倒。

match = 一场打多久
    .over = { $deals } 局打完了。{ $winners }总分最高，{ SIGNED($total) } 分，赢了。

tactics = 2、10、J 的战术

## Not rules.

house =
    .almighty = ♠A 的大小
    .almighty-false = 普通的黑桃
    .almighty-true = 比王牌还大
    .deals = 一场打多久
    .deals-9 = 打 9 局
    .deals-12 = 打 12 局
