## What the coach says of the table as a whole.

alert =
    .sweep = 有机会打三家：你们已经走了两家，就看 { $seat }能不能抢在对方前面走。
    .swept = 小心三家：对方已经走了两家，{ $seat }再抢先走掉，你们三人各上一条。
    .own-wind = 顶风到你头上了：走不掉就得上条。
    .wind = 顶风到了你们这伙：{ $seat }走不掉就得上条。

trait =
    .tribute = 还有王、3 或 2
    .no-tribute = 没有王、3 和 2
    .no-higher = 没有比 { $card } 大的牌
    .lower = 还留着比 { $card } 小的牌
    .no-lower = 没有比 { $card } 小的牌
