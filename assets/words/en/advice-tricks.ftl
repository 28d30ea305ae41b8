## What moves are called. Stored skills go by these keys.

duck = Ducking
exit = Getting off lead
pass-on = Leaving room
unload = Unloading a penalty
discard = Discarding
clean = Taking a clean trick
early = Risking it now
swallow = Taking the loss
cash = Going for points
for-draw = Playing for the draw
win = Playing for the lead
spare = Playing a spare card
down = Laying a card face down
call-joker = Calling the Joker (请飞牌)
call-trumps = Drawing trumps (请王牌)
reversal = The reversal
force = Making them pay

## What to look at.

penalty =
    .heart = heart
    .jack = jack

behind =
    { $later ->
        [0] you play last
        [1] one player comes after you
       *[other] { $later } players come after you
    }

draw =
    .shown = The winner draws { $top }.
    .hidden = The winner draws a face-down card.
    .none = There is nothing left to draw.

cue =
    .all-gone = The last { $penalty } has been taken, so no trick can cost anything now.
    .lead-penalty = For each suit of yours, ask who would end up with the trick, and whether a { $penalty } might fall on it.
    .void = You have no { $suit }, so any card may go. Who would take the trick? Which card would you least like to be left with?
    .stake = The trick holds { $stake }, and { behind }. As it stands it goes to { OWN($owner) } { $best }. Where does each of your cards leave it?
    .clean = There is no { $penalty } in the trick so far, and { behind }. Weigh the risk in this trick against the cards that you would be left with.
    .lead-trumps = Trumps are { $trumps }. { $draw } Do you want this trick, and at what price?
    .worth = The trick holds { $stake }, worth { SIGNED($points) }, and { behind }. { $draw } Do you want it?
    .empty = Nothing in the trick scores so far, and { behind }. { $draw } Is it worth taking?

doing =
    .call = call the Joker with { $cards }
    .no-call = lead { $cards } without the call
    .down = lay { $cards } face down

## What there is to see in a position.

special =
    .stake = The trick already holds { $stake }.
    .taker-leads = Whoever takes this trick leads to the next.
    .void-behind = { $seat } has no { $suit }, and is waiting to discard.
    .running-out =
        { $count ->
            [0] Nobody else has any { $suit }.
           *[other] The others hold only { $count } of the { $suit }, so someone may be unable to follow.
        }
    .heart-trick = When hearts are led, the highest heart takes them all.
    .rival = Like you, { $seat } has taken no heart, and stands to share the pool.
    .last-of-suit = { $cards } is the last of your { $suit }.
    .master = Nobody has a card left in { $suit } that beats { $cards }.
    .bare = { $cards } is your only card in { $suit }, so it must go when they are led.
    .high = The others can duck under { $cards } with { $count } of their { $suit }.
    .beatable-now = { $cards } can still be beaten now, which may not last.
    .low-guard = { $cards } is low enough to be worth keeping as a way out.
    .jack-out = { $cards } has not appeared, and { behind }.
    .jacks-out = A jack is still out, and anyone who cannot follow may throw it in.
    .jack-off-suit = You cannot follow suit, so a jack that you throw may find no taker.
    .jack-may-be-lowest = If the others all follow above it, { $cards } is the lowest card.
    .void-takes = { $seat } has no { $suit }, so nobody who plays that suit can take the trick.
    .outnumbered = The others cannot all follow above { $cards }, so it is a safe card.
    .jackless = Nobody else has the jack of { $suit }, so that suit is less of a risk.
    .covered = A card below { $cards } is still out in { $suit }, so it can get you out of a later trick.
    .own-jack = Your { $cards } needs a chance to get away.
    .last-cover = { $cards } is the last of your { $suit }, and tricks go to those who cannot follow.
    .lowest = Nobody has a card left in { $suit } below { $cards }.
    .low = { $cards } ranks below a jack, which makes it a danger to keep.
    .high-guard = { $cards } ranks above a jack, which makes it a shield.
    .points = The trick holds { $stake }, worth { SIGNED($points) }.
    .draw = Whoever takes this trick draws { $top }.
    .seen = You saw { $seat } draw { $cards }, still unplayed.
    .answer = You saw { $seat } draw { $answer }, which beats { $cards }.
    .unseen = Those after you hold cards that you have not seen, so { $cards } may not win.
    .doomed = { $cards } is hard to save anyway, so let it go and keep a more useful card.
    .exposed = { $cards } is worth { $points }, and is apt to be caught if you keep it.
    .can-wait = { $cards } can wait for another chance.
    .magnet = { $cards } is apt to win a trick, and the others have minus cards to throw.
    .pass = The Joker can get you out of any trick, so it is worth keeping.
    .dodger = { $cards } is unlikely to win a trick, which makes it useful for ducking.
    .beaten = { $cards } cannot beat { OWN($owner) } { $best }.
    .to-come = The trick is not over: { behind }.
    .last = You play last, and { $cards } is enough to win.
    .unanswered = Nobody after you was seen to draw an answer to { $cards }.
    .counts = { $cards } counts { SIGNED($points) } for whoever takes it.
    .empty = Nothing in this trick scores so far.
    .strong = { $cards } can win points, so it belongs on a trick that has some.
    .reversed = The signs have turned over: every plus card now costs points.
    .collector = { S($seat, "has", "have") } taken { $count } of the six minus cards, and nobody else has any.

## What comes of a move.

event =
    .takes-stake = you { $how } take this trick, and { $cards } with it
    .takes-own = you { $how } take your own { $cards } back
    .dumped-on = you { $how } take this trick with a { $penalty } that a later player adds
    .stuck-on-lead = you { $how } take this trick, be stuck on lead, and collect a { $penalty }
    .kept-takes = the { $cards } that you keep { $how } take a { $penalty } later
    .kept-exits = the { $cards } that you keep { $how } get you off lead later
    .kept-ducks = the { $cards } that you keep { $how } duck a trick with a { $penalty } in it later
    .keeps-high = you are left with { $cards }, which is apt to take a trick
    .keeps-low = you are left with { $cards }, which is apt to take a trick
    .spoils = { $seat } { $how } take a heart, which leaves one rival fewer for the pool
    .voids = you are out of { $suit }, and { $how } throw a high card or a heart on them later
    .shortens = you are one card from being out of { $suit }, and { $how } get to discard on them
    .unloads = { $cards } { $how } land on someone else
    .caught-void = you are out of { $suit }, and { $how } take a jack when they are led
    .leads-jack = you { $how } win the lead and use it to give { $cards } away
    .kept-comes-home = the { $cards } that you keep { $how } end up in your own pile
    .kept-unloads = the { $cards } that you keep { $how } go to someone else later
    .wins-stake = you { $how } win the { $cards } on the table
    .banks = { $cards } { $how } win the trick and bring its own points home
    .catches = you { $how } catch { OWN($seat) } { $cards }
    .catches-some = you { $how } win this trick with points that a later player adds
    .minus-added = you { $how } take this trick with a minus card that a later player adds
    .draws = you { $how } win this trick and draw { $cards }
    .draws-minus = you { $how } win this trick and have to draw { $cards }
    .draws-joker = you { $how } force the Joker out
    .gives = the points for { $cards } { $how } go to someone else
    .overtaken = { $cards } { $how } be beaten, and a good card wasted
    .spends = you use up { $cards }, a good card
    .plays-last = { $seat } { $how } take this trick, so that you play last to the next
    .lead-pays = you { $how } win the lead and score with it at once
    .must-lead = you { $how } win a trick with next to nothing in it, and then have to lead
    .kept-lost = the { $cards } that you keep { $how } fall to someone else later
    .kept-dodges = the { $cards } that you keep { $how } get you out of a minus trick later
    .kept-takes-minus = the { $cards } that you keep { $how } take a minus trick later
    .kept-banks = the { $cards } that you keep { $how } win its own points later
    .kept-wins = the { $cards } that you keep { $how } win a trick with points in it later
    .clear = you { $how } end the deal without a heart
    .no-more = you { $how } take no { $penalty } from here on
    .many-hearts = you { $how } take at least four more hearts by the end
    .many-jacks = you { $how } take two or more jacks from here on
    .set = you { $how } complete the set in { $suit }
    .top-score = you { $how } score most in this deal
    .plus-score = you { $how } end the deal on a plus score
    .reverses = you { $how } collect all six minus cards and turn them into plus
    .reversed-by = { $seat } { $how } collect all six minus cards and turn your plus score into a minus
