## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = 用牌
    .sits-out = 七个人玩时庄家只发牌，所以这一局 { $seat }不拿牌。

lowest = 最小的牌收牌
    .took = 这一轮由 { $seat }收走：大家都跟了{ $suit }，{ $best } 最小。
    .won = { $seat }的 { $card } 收牌：都是同一花色时，谁最小谁收。
    .higher = { $seat }的 { $card } 躲过了：它比 { $best } 大。

off-suit = 没跟上花色的收牌
    .took = 这一轮由 { $seat }收走：有人没跟{ $suit }，就看别的花色里谁最小，是 { $best }。
    .won = { $seat }的 { $card } 收牌：不是台牌花色的牌里，它最小。
    .followed = { $seat }的 { $card } 躲过了：只要有人没跟上，台牌花色的牌再小也不用收。
    .higher = { $seat }的 { $card } 躲过了：它也没跟上花色，不过比 { $best } 大。

tie = 点数相同比花色
    .took = 这一轮由 { $seat }收走：没跟上花色的牌里，最小的点数不止一张。花色从大到小是 ♠ ♥ ♦ ♣，所以 { $best } 最小。
    .won = { $seat }的 { $card } 收牌：没跟上花色、点数又最小的几张里，它的花色最小。
    .higher = { $seat }的 { $card } 躲过了：点数和 { $best } 一样，但按 ♠ ♥ ♦ ♣ 的顺序，它的花色大。

next-lead = 下一轮谁先出
    .highest = 按可选规则，台牌花色里最大的先出下一轮，也就是出 { $card } 的 { $seat }。

score = 一张 J 扣一分
    .taken = { $seat }收进了 { $cards }。一张 J 扣一分，这一局已经是 { SIGNED($points) } 分。
    .sum = { $seat }收了 { $cards }：{ $count } × −1 = { SIGNED($total) } 分。
    .none = { $seat }没收到 J：0 分。
    .sat-out = { $seat }是庄家，没有参加：0 分。

match = 扣满十分，比赛结束
    .over = { $losers }扣满了十分，这一场结束。{ $winners }扣得最少，总分 { SIGNED($total) }，赢了。

tactics = 四J 的战术

## Not rules.

house =
    .next_lead = 下一轮谁先出
    .next_lead-taker = 收牌的人
    .next_lead-highest = 台牌花色里最大的
