## What moves are called. Stored skills go by these keys.

stop = Making 51
complete = Completing a suit
raise = Raising your hand
collect = Building a suit
deny = Denying a rival
wait = Marking time
give-way = Giving ground
sweep = Sweeping (流掉)
call = Calling (摊牌)
stand = Standing pat

## What to look at, and what comes of a move.

cue =
    .last = { $seat } has called, so this is your last turn, and your hand counts { $total } as it stands. What can it still become?
    .made = Your hand is worth { $total }. Can it get better, and how fast are the others coming?
    .short = Your hand is worth { $total }, and at this table a call takes { $least }. Which cards would get you there?
    .must-swap = Your hand is worth { $total }, and you must swap. What does each swap leave of it?
    .building = Your best suit is { $suit }. Look at the table suit by suit, and at what the others have picked up.

special =
    .collector = { $seat } has been seen to take { $cards }.
    .high-cards = The cards that stay are 9 and up in one suit; low ones must go sooner or later.
    .poor-table = The table has no high card for your best suit.
    .own = Your best suit is { $suit }: { $cards }.
    .far-off = { $count ->
            [0] Nobody has been seen to take a high card.
           *[other] Of high cards in one suit, nobody has been seen to take more than { $count }.
        }

event =
    .stop = you make 51 and win the deal on the spot
    .completes = you have five { $suit }, worth { $points }
    .raises = you go up to { $points }
    .lowers = you drop to { $points }
    .breaks = you break up your suit, and are worth 0
    .stays-mixed = your suits stay mixed, and you score 0
    .builds =
        you have { $count ->
            [1] a high card
           *[other] { $count } high cards
        } in { $suit }
    .lengthens = you have { $points } points in { $suit }
    .sets-back = you give up { $cards }, which you need
    .shortens = you break into the { $suit } that you have gathered
    .idles = your best suit gains nothing from the turn
    .forced-down = you must still swap, and { $how } end up with less than you have now
    .finds = the new table { $how } have a high card for you
    .finds-higher = the new table { $how } give you a higher score
    .misses = the new table { $how } offer less than this one
    .joker-goes = someone else { $how } take the Joker
    .feeds = { $seat } { $how } take { $cards } and build on it
    .feeds-hand = { $seat } { $how } take { $cards } and score with it
    .feeds-stop = { $seat } { $how } take { $cards } and make 51
    .call-holds = the others, with one turn left, { $how } fall short
    .call-beaten = someone { $how } show a higher hand, which leaves you with 0
    .caught-mixed = your suits { $how } still be mixed when the deal ends
    .overtaken = the others get time, and one of them { $how } pass you
    .calls-next = you { $how } call on your next turn and win
    .grows = your { $suit } { $how } grow to 48 or more
    .win = you { $how } win the deal
