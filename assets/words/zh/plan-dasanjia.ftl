## The plan for a hand.

joint =
    .list = { $first }、{ $rest }
    .order = { $first } → { $rest }

winners =
    .some = 大牌：{ $sets }
    .none = 大牌：没有

losers =
    .some = 杂牌：{ $sets }
    .none = 杂牌：没有

odds =
    .slim = 很小
    .tenths =
        { $tenths ->
            [1] 约一成
            [2] 约两成
            [3] 约三成
            [4] 约四成
            [5] 约五成
            [6] 约六成
            [7] 约七成
            [8] 约八成
           *[9] 约九成
        }
    .great = 很大

wind =
    .now = 顶风是{ $who }。
    .coming = 顶风是{ $wind }，但他多半走得掉，最悬的是{ $who }。

role =
    .race = 争大贡：你头一个走的机会{ $odds }。
    .open = 争不争大贡，打几轮再看：你头一个走的机会{ $odds }。
    .support = 给同伙帮忙，别硬争大贡：你头一个走的机会{ $odds }。
    .support-one = 帮同伙 { $seat }争大贡：他比你有希望，机会{ $odds }。
    .sweep = 抢在对方三家前面走，就是打三家，机会{ $odds }。
    .stop-sweep = 先防三家：你们得有一家抢在 { $seat }前面走。被打三家的可能{ $odds }。
    .escape = 先顾自己走掉，躲过这一条的机会{ $odds }。
    .help = 帮他走掉，他躲过这一条的机会{ $odds }。
    .hold = 卡住他，别让他走：他上条的机会{ $odds }。
    .stay = 这一条你挺下来更好，能走也别急着走。
    .wait = 别急着走：这会儿留在桌上，对你们这伙更好。
    .partner-stays = 他多半会故意挺下这一条，不用送他走。
    .settle = 牌已经打完，只剩这一条记给谁。

step =
    .now = 现在：{ $move }。
    .out = 现在：{ $move }，走掉。
    .stay-in = 现在：{ $move }。能走，但先不走。
    .then = 没人管的话，接着出 { $cards }。
    .then-out = 没人管的话，再出 { $cards } 就走了。
    .order = 以后有出牌权，大致按这个顺序：{ $sets }。
    .last = 还有 { $sets } 要找机会出。
    .keep = 留着管牌的：{ $sets }。
