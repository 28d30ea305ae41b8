## What moves are called. Stored skills go by these keys.

forced = No choice
give = Giving back (还牌)
name = Naming the leader
ting = Shouldering (挺条)
decline = Leaving the mark
go-out = Going out
escape = Escaping Headwind (顶风)
feed = Feeding a partner
kang = Block (扛牌)
kang-lead = Blocking lead (扛牌)
outsize = A size they cannot use
control = Taking the lead
dian = Slip (垫牌)
guo = Make room (过牌)
yield = Leaving it to a partner
keep = Keeping a set
hold = Holding back
wild = Using a wild card (配牌)
split = Splitting a set
shed = Leading your lowest
beat = Beating the play
lead = Choosing the lead

## What to look at, and what comes of a move.

left =
    { $left ->
        [1] one card
       *[other] { $left } cards
    }

cue =
    .give-partner = This card goes to { $seat }, a partner. Which card does your side gain most by moving?
    .give-opponent = This card goes to { $seat }, an opponent. Which card would you miss least?
    .name = Whoever leads can shed a low card for nothing. Your lowest is { $cards }. Who needs the lead most?
    .ting = Your partner { $seat } has { $marks } marks, and you have { $own }. Who can better afford the next?
    .headwind =
        You are Headwind, and the deal ends, at the latest, when { $more ->
            [1] one more player is
           *[other] { $more } more players are
        } out. Your hand takes { $plays ->
            [1] one play
           *[other] { $plays } plays
        }. How can it go, and who is Headwind then?
    .short-next = { $seat }, an opponent, plays right after you and has { left } left. What would each choice let through?
    .short-opponent = { $seat }, an opponent, is down to { left }. What would each choice let through?
    .short-partner = Your partner { $seat } is down to { left }. Weigh that against your own hand.
    .top-partner = Your partner { $owner } played the { $top }. What would beating it gain your hand, and what would it cost your side?
    .top-opponent = { $owner }, an opponent, played the { $top }. What would beating it cost you, and what would you have left?
    .lead = Your hand takes { $plays } plays to shed, and { $seat } plays next with { left }. Which of yours will be hardest to play later?

naming =
    .self = lead yourself
    .partner = name { $seat } to lead

who =
    .self = you
    .partner = your partner { $seat }
    .opponent = your opponent { $seat }

if-out =
    .sweep = going out makes it a sweep (打三家)
    .lead = if your last play holds, the lead goes to { $who }
    .ends = going out ends the deal with { $who } as Headwind
    .stays = with you gone, Headwind is still { $who }
    .moves = going out makes { $who } Headwind

point =
    .inherits = With { $owner } out, if the cards hold, the lead passes to { $who } (接风).
    .partners-cards = The { $top } on the table came from { $who }.
    .over-partner = The { $top } is a partner's, but no opponent can beat your { $cards }.
    .looks-urgent = It is tempting to stop { $who }, who has { left }; but even with the lead, you would still have small cards to play.
    .room = A partner has yet to speak on { $top }.
    .highest = { $cards } is your highest play, and only lower ones would be left.
    .block = Next is { $who }, so block (扛牌) and leave him nothing low.
    .last-word = No partner is left to speak after you.
    .no-way-back = Your big cards are singles: they can win back a single, but not a pair.
    .way-back = Small cards first: { $cards } is your way back in.
    .slow = Your small plays ({ $small }) far outnumber your big cards ({ $big }), so one free lead would do little for you.
    .keep-big = { $cards } is big, and is not needed yet.
    .only-big = Your only big play is { $cards }, and your small ones depend on it.
    .outranked = Cards above { $cards } still out: { $higher }.
    .too-many = Your small plays ({ $small }) outnumber your big cards ({ $big }), so a lead now would not see you out.
    .short = Only { left } left for { $who }.
    .sweep = Your side has { $out } out and theirs none, so a sweep (打三家) is on.
    .swept = They have { $out } out and your side none, so you could be swept (打三家).
    .own-wind = You are Headwind.
    .wind = Headwind is { $who }, with { left }; after him it falls to { $then }.

event =
    .breaks = you break up { $cards }, and what is left takes another play
    .overtaken = your { $cards } { $how } be beaten by an opponent, a high card spent for nothing
    .arms = you hand { $who } a card as high as { $cards }
    .goes-out-on-it = { $who } { $how } go out on this trick
    .slips = { $who } { $how } slip low cards in
    .partner-slips = a partner { $how } slip low cards in
    .opponent-slips = an opponent { $how } slip low cards in
    .forced-high = an opponent { $how } spend a tribute card on this trick
    .inherits = { $who } { $how } inherit the lead (接风)
    .keep-lead = the lead { $how } come back to you
    .take-lead = you { $how } take the lead
    .leads = the lead { $how } go to { $who }
    .opponent-leads = the lead { $how } go to the other side
    .out-next = { $who } { $how } be the next to go out
    .run-out = you { $how } keep the lead until you are out
    .stuck = your { $cards } { $how } be stuck in your hand, with no trick to slip into
    .regains = the { $cards } that you keep { $how } win you the lead later
    .sweep = your side { $how } sweep them (打三家)
    .swept = your side { $how } be swept (打三家)
    .marked = { $who } { $how } end as Headwind and be marked
    .we-are-marked = the mark { $how } fall on your side
    .they-are-marked = the mark { $how } fall on the other side
    .first = { $who } { $how } be First (大贡)
    .second = { $who } { $how } be Second (二贡)
    .pays = { $who } { $how } be left as Tailwind, and owe tribute
