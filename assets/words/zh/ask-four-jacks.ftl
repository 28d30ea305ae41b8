## 自动出的四J题。

lead =
    .taker-leads = 谁收牌，谁先出下一轮。
    .not-taker = 这一轮不是 { $seat }收。先出的是收牌的人，不是牌最大的人。
    .not-highest = 台牌花色里最大的一张不是 { $seat }出的。

pile =
    .pictures = K 和 Q 不扣分，只有 J 才扣。
    .sign = J 是扣分的，得分是负数。
