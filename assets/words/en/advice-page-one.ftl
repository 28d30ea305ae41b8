## What moves are called. Stored skills go by these keys.

go-out = Going out
call = The call
draw = Drawing
joker = The Joker
block = Blocking a last card
win = Playing for the lead
shed = Shedding a weak card
cover = Keeping every suit

## What to look at, and what comes of a move.

cue =
    .last = You have one card left. Can it go now?
    .threat = { $seat } is down to one card, and you choose the suit. What do the draws so far say about that card?
    .void = You have no { $suit }, but you hold the Joker. What does each way out cost?
    .two = You have two cards, so this play needs the call. Which card do you want to be left with?
    .lead = You choose the suit. Which of your { $count } cards do you want to keep, to follow suit and to win the lead?
    .set-suit = The Joker has this trick, and you set the suit. Which of your { $count } cards can you best spare?
    .owner = { $owner } has one card left, and holds the trick with { $best }. Who leads next?
    .follow =
        { OWN($owner) } { $best } holds the trick, and { $later ->
            [0] you play last
            [1] one player comes after you
           *[other] { $later } players come after you
        }. What is the next lead worth to you?

doing =
    .silent = play { $cards } without the call

special =
    .call = This play leaves you one card, so you must call "Page One".
    .short =
        { $seat } has { $left ->
            [1] one card
           *[other] { $left } cards
        } left.
    .void = { $seat } is known to be without { $suits }.
    .strong = With so many high cards ({ $cards }), you can afford to fight for the lead.
    .early = With { $count } cards, you will need to win the lead later on.
    .close = With only { $count } cards left, the lead is worth a lot.
    .few = Of { $suit } you hold only { $count }.
    .seen = { OWN($seat) } hand is down to { $left } and, counting your own, you have seen { $count } of the { $suit }.
    .master = No { $suit } above { $cards } are still out.

event =
    .fouls = you must take up every card played so far
    .out-now = you are out, and win on the spot
    .draws-now = you must draw until you can follow, and your hand gets no shorter
    .take-lead = you { $how } win the lead
    .keep-lead = you { $how } keep the lead
    .leads = the lead { $how } go to { $seat }
    .forces-draw = { $seat } { $how } have to draw for { $suit }
    .lead-out = you { $how } win this trick and go out by leading your last card
    .run-out = you { $how } hold the lead until you are out
    .follow-out = your last card, { $cards }, { $how } go on the next trick
    .out-on-it = { $seat } { $how } follow with that last card and win
    .leads-out = { $seat } { $how } win this trick and go out by leading the last card
    .regains = the { $cards } that you keep { $how } win you a later trick
    .finishes = the { $cards } that you keep { $how } win the lead at the finish, and see you out
    .runs-short = you { $how } have to draw when { $suit } are led again
    .draws-next = you { $how } have to draw on the next trick
    .win = you { $how } win the deal
