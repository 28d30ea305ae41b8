## What is wrong with a record or a move in the games that reshuffle their stock.

record =
    .reshuffle = “reshuffles”里第 { $number } 次洗牌和出牌记录对不上。当时放在一边的牌是 { $cards }。
    .unknown-reshuffle = “reshuffles”里第 { $number } 次洗牌和当时放在一边的 { $count } 张牌对不上。
    .not-in-stock = 这时候贮存牌里翻不出 { $cards }。
    .named-twice = { $card } 写了两遍。
