set = 出 { $cards }：拿下这一轮的 { $stake }，你就凑齐了同花色的 K、Q、J，算 50 分。
