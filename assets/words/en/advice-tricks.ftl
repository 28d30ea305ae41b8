## A message with an .idea is a tactic, and its value is the tactic's name.

penalty =
    .heart = heart
    .jack = jack

kind =
    .joker = which takes any trick that it leads
    .trump = a trump
    .spade = which beats trumps

behind =
    { $later ->
        [0] you play last
        [1] one player comes after you
       *[other] { $later } players come after you
    }
rank-below =
    { $few ->
        [0] none ranks
        [1] one ranks
       *[other] { $few } rank
    } below
other-under =
    { $other_under ->
        [0] none
       *[other] { $other_under }
    }
suit-out =
    { $out ->
        [1] one card in { $suit }
       *[other] { $out } { $suit }
    }
risk = { $under } of the { suit-out } still out can duck under { $cards }
no-risk = nobody else can lead { $suit } to { $cards }

fate =
    .down = Face down, { $cards } cannot take the trick.
    .under = { $cards } cannot take the trick from { OWN($owner) } { $best }.
    .under-for-now = { $cards } loses to { OWN($owner) } { $best } unless someone breaks the suit.
    .unbroken = { $cards } takes the trick as long as everyone follows suit.
    .last = You play last, so { $cards } takes the trick.
    .sure = Nothing that the others could play takes the trick from { $cards }.
    .bound = Whatever { $seat } plays, { $cards } will not take the trick.
    .known = { $seat } is known to hold { $held }, and can take the trick from { $cards }.
    .open =
        { $out ->
            [1] Only one card in { $suit } could still follow, and it
           *[other] Of the { $out } { $suit } that could still follow, { $over }
        } could take the trick from { $cards }.
    .stray = No card of its suit can take the trick from { $cards }; only one from outside it can.
    .joker = Only the Joker could take the trick from { $cards }.
    .over = { $cards } has the trick for now, and { $over } of the cards that could follow can take it.

draw =
    .shown = The winner draws { $top }.
    .hidden = The winner draws a face-down card.
    .none = There is nothing left to draw.

cue =
    .all-gone = The last { $penalty } has been taken, so no trick can cost anything now.
    .lead-penalty =
        Outside your hand, { $loose ->
            [0] no { $penalty } is
            [1] one { $penalty } is
           *[other] { $loose } { $penalty }s are
        } still unaccounted for. For each suit of yours, ask who would end up with the trick.
    .void = You have no { $suit }, so any card may go. Which would you least like to be left with?
    .stake = The trick holds { $stake }, and { behind }. As it stands it goes to { OWN($owner) } { $best }. Where does each of your cards leave it?
    .clean = There is no { $penalty } in the trick so far, and { behind }. Weigh the risk in this trick against the cards that you would be left with.
    .lead-trumps = Trumps are { $trumps }. { $draw } Do you want this trick, and at what price?
    .worth = The trick holds { $stake }, worth { SIGNED($points) } to you, and { behind }. { $draw } Do you want it?
    .empty = Nothing in the trick scores so far, and { behind }. { $draw } Is it worth taking?

duck = Ducking
    .idea = play a card that leaves the trick to someone else.
    .play = { $fate }
    .avoids = { $fate } With { $other } you are likelier to take { $stake }. { $other_fate }
    .safer = { $fate } With { $other } you are likelier to be left with the trick. { $other_fate }
    .void-behind = { $seat } has no { $suit } and may throw a { $penalty } on this trick, which { $other } is likelier to take than { $cards }.
    .minus = The trick holds { $stake }, worth { SIGNED($points) }. { $fate }
    .edge = Taking { $stake } would be { SIGNED($points) } for you. { $other_fate } { $fate }

exit = Getting off lead
    .idea = lead a card that someone else is likely to have to take.
    .play = { $fate }

pass-on = Leaving room
    .idea = stay as easy to overtake as you can, so that a later player takes the trick.
    .play = { $fate }

unload = Unloading a penalty
    .idea = put a costly card on a trick that someone else takes.
    .play = { $fate } So someone else pays for it.
    .edge = { $fate } So someone else pays for it, while playing { $other } would leave it in your hand.
    .minus = { $fate } So its { SIGNED($points) } goes to someone else.
    .float = { $cards } counts { SIGNED($points) } for whoever takes it. { $fate }
    .more = { $cards } is { SIGNED($points) } for whoever takes it, and playing { $other } would leave it in your hand. { $fate }

discard = Discarding
    .idea = a trick that you cannot take is a free chance to improve your hand.
    .play = { $fate }
    .danger = { $cards } is more dangerous to keep than { $other }: { $risk }, whereas { $other_risk }.
    .void = { $cards } is the last of your { $suit }, so the next time they are led you may play what you like.
    .shorter = Playing { $cards } works towards a void in your shorter suit: it leaves you { $left } in { $suit }.
    .higher = { $cards } is more dangerous to keep than { $other }: of the { suit-out } still out, { $under } can duck under { $cards }, and { other-under } under { $other }.
    .lower = Low cards take the tricks, so { $cards } is more dangerous to keep than { $other }: of the { $out } cards still out, { rank-below } { $cards }, and { $many } below { $other }.
    .cover = { $other } is the last of your { $suit }. Without it you could not follow that suit, and here a card of another suit takes the trick.

clean = Taking a clean trick
    .idea = spend a dangerous card on a trick that holds no penalty.
    .last = { $fate } It holds no { $penalty }, so it costs nothing.
    .open = { $fate } It holds no { $penalty } so far.

early = Risking it now
    .idea = a card that is likely to take a trick some time may as well go when that costs least.
    .play = { $fate }
    .stake = { $fate } If it stands, you take { $stake }.

swallow = Taking the loss
    .idea = take a costly trick now, and choose the card that you are rid of.
    .play = { $fate } With it you take { $stake }.
    .own = { $other_fate } You would be taking your own penalty card.
    .minus = { $fate } The trick holds { $stake }: { SIGNED($points) } for its taker.
    .own-risk = { $other } is itself a penalty, and may come back to you. { $other_fate }

cash = Going for points
    .idea = play to take a trick that has something in it.
    .play = { $fate } With { $stake } in it, the trick is worth { SIGNED($points) } to you.
    .edge = With { $stake } in it, the trick is worth { SIGNED($points) } to you. { $fate } { $other_fate }
    .more = Both cards take the trick, but with { $cards } it brings { SIGNED($points) }, and with { $other }, { SIGNED($other_points) }.

for-draw = Playing for the draw
    .idea = the trick's winner gets the card that shows on the stock.
    .play = { $fate } The winner draws { $top }, { $kind }.
    .edge = The winner draws { $top }, { $kind }. { $fate } { $other_fate }
    .bad = The winner must draw { $top }, a card that counts { SIGNED($points) }, and { $other } is likelier to win than { $cards }.
    .poor = The winner draws only { $top }, and { $other } is likelier to win than { $cards }.

win = Playing for the lead
    .idea = take the trick, and choose what is led next.
    .play = { $fate }
    .edge = { $fate } { $other_fate }
    .even = { $fate } In it, { $stake } cancel out.
    .fewer = { $cards } is harder to beat: of the cards that could follow, { $few } can take the trick from it, and { $many } from { $other }.

spare = Playing a spare card
    .idea = let this trick go cheaply, and keep your good cards for a better one.
    .play = { $fate } It gives away no points.
    .points = { $fate } It counts { $points } for whoever takes it.
    .gift = { $other_fate } It would hand someone { SIGNED($points) }.
    .risk = Playing { $other } would put its { SIGNED($points) } at risk. { $other_fate }
    .strong = Playing { $cards } keeps { $other }, { $kind }, for a later trick.
    .higher = { $other } does no more in this trick than { $cards }, and is the higher card to keep.
    .no-lead = { $other } is likelier to win the trick, and then you would have to lead, with everyone playing after you.
    .joker = Playing { $cards } keeps the Joker, which is sure of any trick that it leads.

down = Laying a card face down
    .idea = with no suit that may be led first, give up the card that you can best spare.
    .play = { $fate } It goes to whoever does.

call-joker = Calling the Joker (请飞牌)
    .idea = the 3♠ then takes the trick, and draws the Joker out.
    .play = With the call, 3♠ is sure of the trick, and anyone who holds the Joker loses it.
    .known = With the call, 3♠ is sure of the trick, and { $seat } must give up the Joker.
    .own = With the call, 3♠ is sure of the trick, and your own Joker stays in hand.
    .not = The call would make 3♠ take the trick, and leave the others free to throw in whatever suits them.

call-trumps = Drawing trumps (请王牌)
    .idea = a led Joker takes the trick, and pulls a trump from everyone who has one.
    .play = The Joker is sure of the trick, and all who hold { $trumps } must play one.

reversal = The reversal
    .idea = if one player takes all six minus cards, every sign turns over.
    .chase = You have taken { $count } of the six minus cards, nobody else has any, and this trick holds { $stake }. { $fate }
    .stop = { $seat } has taken { $count } of the six minus cards, and your taking { $stake } would stop the reversal. { $fate }

force = Making them pay
    .idea = play high enough that the trick costs a rival a strong card.
    .play = { $fate } But that would use up a card stronger than yours.
