## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

points = What the cards are worth
    .sum = { S($seat, "holds", "hold") } { $cards }: { $sum } = { $total }.

suit = A mixed hand is worth 0
    .mixed = { S($seat, "holds", "hold") } { $cards }. That mixes { $suits }, so it is worth 0.

joker = The Joker's suit and value
    .eleven = { S($seat, "holds", "hold") } { $cards }. The Joker fits the suit and counts 11: { $sum } = { $total }.
    .ten = { S($seat, "holds", "hold") } { $cards }. The Joker counts 10, since 11 would overshoot: { $sum } = { $total }.

swap = Swapping one card, and the first circuit
    .demand = In the first circuit { $seat } must swap one card for one on the table. Nothing else is allowed yet.
    .swapped = { $seat } laid down { $given } and took { $cards }.
    .not-on-table = { $cards } is not on the table. The cards there are { $table }.
    .two-cards = A swap names two cards, one from the hand and one from the table, as in "swap 4h 9s". To change all five, write "swap all".
    .first-all = Swapping all five must wait for the second circuit. In the first, { S($seat, "swaps", "swap") } exactly one card.
    .first-sweep = Sweeping must wait for the second circuit. In the first, { S($seat, "swaps", "swap") } one card, however poor the table is.
    .first-call = Calling must wait for the second circuit. In the first, { S($seat, "swaps", "swap") } one card, however good the hand is.

turn = Later turns, and swapping all five
    .demand = { $seat } may swap one card, swap all five, or sweep the table first. Calling takes a hand of one suit.
    .demand-from = { $seat } may swap one card, swap all five, or sweep the table first. At this table, calling takes { $least } or more in one suit.
    .swapped-all = { $seat } swapped all five, laying down { $given } and taking { $cards }.
    .no-pass = Passing is allowed only in the last turn, after someone has called. { $demand }
    .no-draw = Nobody draws from the stock in this game: cards come only from the table. { $demand }

sweep = Sweeping the table (流掉)
    .demand = Having swept, { $seat } must swap one card or all five with the new table, like it or not.
    .swept = { $seat } swept the table aside. The new cards are { $cards }, and a swap must follow.
    .no-sweep = One sweep a turn is the limit. Now { $seat } must swap one card or all five.
    .no-call = A sweep must be followed by a swap, so { $seat } cannot call until the next turn.

stock = When the stock runs out
    .reshuffled =
        { $turned ->
            [0] The stock was empty
           *[other] The stock gave only { $turned } of the five
        }, so all { $count } set-aside cards, with those just swept, were shuffled into a new one.

stop = Stopping at 51
    .made = { S($winners, "has", "have") } 51: stop! The deal ends at once, with no last turns.
    .not-yet = "Stop" is for a hand of exactly 51, and is then said for you. { $demand }

call = Calling a showdown (摊牌)
    .demand = { $seat } may call on { $total }, swap one card, swap all five, or sweep the table first.
    .called = { $seat } called a showdown (摊牌). Everyone else has one last turn.
    .mixed = Only a hand of one suit may call. This one mixes { $suits }, so it is worth 0.
    .too-low = At this table a call takes { $least } or more, and this hand is worth { $total }.
    .cannot-reach = At this table a call takes { $least } or more, and none of the unseen cards could bring { OWN($seat) } hand to that.

last-turn = The last turn after a call
    .demand = { $caller } called, so this is { OWN($seat) } last turn: swap one card, swap all five, or pass.
    .passed = { $seat } passed.
    .no-sweep = There is no sweeping after a call. { $seat } may swap one card, swap all five, or pass.
    .no-call = { S($caller, "has", "have") } called already. { $seat } may swap one card, swap all five, or pass.
    .over = Everyone has had a last turn since { OWN($caller) } call, so the hands are shown.

beaten = A beaten caller scores 0
    .caller = { $seat } called on { $value }, but { S($winners, "has", "have") } { $best }. A caller who is beaten scores 0.
    .only-tied = { OWN($seat) } { $total } was equalled but not beaten, so the call stands.

showdown = Who wins the deal
    .won = { S($winners, "wins", "win") } the deal with { $total }.
    .shared = { $winners } share the deal with { $total } each.

match = A match of five deals
    .over = { S($winners, "has", "have") } won the most deals, { $won } of { $deals }, and so the match.
    .on-points = { $level } have each won { $won } of the { $deals } deals, so points decide: { S($winners, "wins", "win") } the match with { $total }.
    .shared = { $winners } have each won { $won } of the { $deals } deals and scored { $total }, so they share the match.

collect = Choosing a suit to collect

deny = Taking the card that another player wants

timing = When to call

tactics = Fifty-One tactics

## Not rules.

house =
    .call_from = A call takes
    .call_from-0 = Any hand of one suit
    .call_from-49 = 49 or more

move =
    .swap = swap { $given } for { $cards }
    .swap-all = swap all five
    .sweep = sweep
    .call = call
    .pass = pass

typed =
    .five = Name all five cards or none, not just { $cards }.
    .name-hand = { OWN($seat) } cards go face up on the table, so name them, as in "swap all 2c 5d 9h Js Ks".
    .name-table = The stock is written as "?", so name the five cards that turned up, as in "sweep 2c 5d 9h Js Ks".
    .known-sweep = A sweep names its cards only when the stock is written as "?". Just write "sweep".
    .wrong-table = { $cards } cannot be the five that turned up: the cards on top of the stock must all come first.
    .unscored = { OWN($seat) } hand is not all known, so it is not scored. Write it out in "hands" to have it counted.

record =
    .hand = { S($seat, "has", "have") } { $count } cards, but every hand in this game has five.
    .table = "table" must name the five face-up cards.
    .needs-lead = "{ $key }" describes a position in mid-deal. Add "lead" to say whose turn it is.
    .one-stage = Nobody sweeps or calls in the first circuit, and nobody sweeps after a call. Keep only one of "circuit = 1", "swept" and "caller".
    .caller-needs-lead = With "caller", add "lead" to say which other seat has the next last turn.
    .caller-low = { $seat } cannot have called: with this "call_from", that takes { $least } or more.
    .caller-hand = { $seat } cannot have called: that takes a hand of one suit, worth less than 51.
