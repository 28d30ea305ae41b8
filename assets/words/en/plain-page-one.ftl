and-call = { $reason } Call "Page One" as you play it.
go-out = Play your last card, { $cards }, and you win.
joker-then-out = Play the Joker: it is sure to take the trick, and then you can lead { $last } to go out.
joker-then-out-unless = Play the Joker: unless { $seat } goes out on this trick, you take it and then lead { $last } to go out.
joker-stops = Play the Joker. Your { $suit } cannot beat { $best }, and with the next lead { $seat } would go out.
joker-saves-draws = Play the Joker: you have no { $suit }, and it saves you drawing and beats every other card.
only-known = Play { $cards }: it is the only card of yours that the record names.
only-card = Play { $cards }: it is your only card in { $suit }.
cheapest-win = Play { $cards }: you are last, and it is your lowest card that beats { $best }. That wins you the lead.
try-to-win = Play { $cards }: it beats { $best }, and as your highest card in { $suit } it has the best chance of winning the lead.
cannot-win = Play { $cards }: your { $suit } cannot beat { $best }, so part with the lowest.
block = Play { $cards }. { OWN($seat) } last card is one of { $possible }, of which { $fits } would go on it. No suit of yours is safer.
block-several = Play { $cards }. More than one player is down to a last card, and taken together { $suit } are your safest suit. Of the { $possible } cards that { $seat } might hold, { $fits } would go on it.
block-sure = Play { $cards }. { OWN($seat) } last card cannot be in { $suit }, so it cannot go on this trick.
block-but-joker = Play { $cards }. { OWN($seat) } last card cannot be in { $suit }, so it can go on this trick only if it is the Joker.
block-hopeless = Play { $cards }, though it will not help: { OWN($seat) } last card is sure to go on it.
best-chance =
    Lead { $cards }: if it takes the trick, you go out on the next lead. { $higher ->
        [0] No higher card in { $suit } is out against you.
        [1] One higher card in { $suit } is out against you.
       *[other] There are { $higher } higher { $suit } out against you.
    }
long-suit =
    { $count ->
        [1] Lead { $cards }: it is your likeliest card to be beaten, so get rid of it while you are free to choose.
       *[other] Lead { $cards }: you hold { $count } { $suit }, so you can spare the lowest and still follow that suit later.
    }
set-suit = Play { $cards }: the Joker takes this trick anyway, so part with the lowest card of your longest suit.
