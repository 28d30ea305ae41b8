## A message with an .idea is a tactic, and its value is the tactic's name.

holding = { $count } of the five in { $suit }, worth { $points }
other-holding =
    { $other_count ->
        [1] one card in { $other_suit }
       *[other] { $other_count } { $other_suit }
    }, worth { $other_points }

cue =
    .last = { $seat } has called, so this is your last turn, and your hand counts { $total } as it stands. What can it still become?
    .made = Your hand is worth { $total }. Can it get better, and how fast are the others coming?
    .short = Your hand is worth { $total }, and at this table a call takes { $least }. Which cards would get you there?
    .must-swap = Your hand is worth { $total }, and you must swap. What does each swap leave of it?
    .building = Your best start is { holding }. Look at the table suit by suit, and at what the others have picked up.

stop = Making 51
    .idea = a hand of 51 wins the deal on the spot.
    .play = That makes 51, which stops the deal and wins it.
    .edge = By { $this } you make 51, and win the deal on the spot.

complete = Completing a suit
    .idea = only five cards of one suit score at all.
    .play = That gives you five in { $suit }, worth { $total } instead of 0.
    .edge = By { $this } you get five in { $suit }, worth { $total }; after { $that } your hand is worth { $other_total }.

raise = Raising your hand
    .idea = with a suit complete, trade up to higher cards.
    .play = That takes your hand from { $now } to { $total }.
    .edge = After { $this } your hand is worth { $total }; after { $that }, { $other_total }.

collect = Building a suit
    .idea = work towards five high cards of one suit.
    .play = That gives you { holding }.
    .joker = After { $this } you have the Joker, which fits any suit and counts up to 11; after { $that } you do not.
    .edge = After { $this } you have { holding }; after { $that }, { other-holding }.
    .not-sweep = By { $this } you make sure of { holding }. A sweep would throw that away for five unknown cards.

deny = Denying a rival
    .idea = watch what the others pick up, and keep that suit from them.
    .play = That takes { $cards } away from { $seat }, who is known to hold { $known }.
    .edge = By { $that } you would leave { $cards } on the table for { $seat }, who is known to hold { $known }.
    .joker = By { $that } you would leave the Joker on the table, and anyone can use it.
    .higher = By { $that } you would leave { $other } on the table instead of { $cards }: more points for someone else.

wait = Marking time
    .idea = when you must swap and nothing helps, keep what you have built.
    .play = That leaves you { holding }.
    .last = That leaves your suits mixed, and so worth 0.

give-way = Giving ground
    .idea = you may not stand still, so sometimes a good hand must change.
    .lower = That keeps a whole suit, worth { $total } where it was { $now }.
    .broken = That breaks up your { $now }, and leaves { holding }.

sweep = Sweeping (流掉)
    .idea = throw out a poor table, and swap from five new cards.
    .none = You have { holding }, and the table has nothing for that suit.
    .some = You have { holding }, and for that suit the table offers { $offered }, which a sweep throws away.
    .made = Five new cards may improve your { $now }, but you must then swap, even if that breaks your suit.
    .edge = By { $that } you settle for { other-holding }. After a sweep you still swap, and from five new cards.

call = Calling (摊牌)
    .idea = stop while you are ahead: the others get one last turn, and if one beats you, you lose the deal and score 0.
    .play = A call stands on { $now }, and gives each of the other { $others } players just one more turn.
    .beaten = A call on { $now } is likely to lose the deal: { $seat } is known to hold { $best }.
    .early = { $now } is { $short } short of 51, and a caller who is beaten loses the deal, with no turn left to answer.
    .now = A call stands on { $now } and gives the others just one more turn; playing on gives them time to catch up.
    .not-sweep = A call keeps your { $now }. After a sweep you must swap, even if that breaks your suit.

stand = Standing pat
    .idea = on the last turn you may keep the hand that you have.
    .made = Passing keeps your { $now }.
    .mixed = Passing leaves your suits mixed, and so worth 0.

doing =
    .swap = swapping { $given } for { $cards }
    .all = swapping all five
    .call = calling
    .pass = passing
