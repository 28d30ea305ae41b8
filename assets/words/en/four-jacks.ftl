## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = The short pack
    .sits-out = With seven players the dealer sits out, so { S($seat, "has", "have") } no cards this deal.

lowest = The lowest card takes the trick
    .took = { $seat } took the trick: everyone followed suit, and { $best } is the lowest of the { $suit }.
    .won = { OWN($seat) } { $card } takes it: when all follow suit, the lowest card does.
    .higher = { OWN($seat) } { $card } escapes: it is higher than { $best }.

off-suit = A card of another suit takes the trick
    .took = { $seat } took the trick: not everyone followed with { $suit }, so it goes to the lowest card of another suit, { $best }.
    .won = { OWN($seat) } { $card } takes it: it is the lowest card that is not of the suit led.
    .followed = { OWN($seat) } { $card } escapes: once someone fails to follow, no card of the suit led can take the trick.
    .higher = { OWN($seat) } { $card } escapes: it is not of the suit led either, but it is higher than { $best }.

tie = Suits break a tie
    .took = { $seat } took the trick: the lowest cards that did not follow are equal in rank, and { $best } has the lowest suit of them, in the order ♠ ♥ ♦ ♣ from high to low.
    .won = { OWN($seat) } { $card } takes it: of the lowest cards that did not follow, its suit is the lowest.
    .higher = { OWN($seat) } { $card } escapes: it has the rank of { $best } but a higher suit, in the order ♠ ♥ ♦ ♣.

next-lead = Who leads next
    .highest = By house rule the highest card of the suit led earns the next lead: { OWN($seat) } { $card }.

score = Each jack costs a point
    .taken = { $seat } took in { $cards }. Each jack costs a point, which makes { SIGNED($points) } so far in this deal.
    .sum = { $seat } took { $cards }: { $count } × −1 = { SIGNED($total) }.
    .none = { $seat } took no jack: 0.
    .sat-out = { $seat } dealt and sat out: 0.

match = The match ends at −10
    .over = { S($losers, "has", "have") } reached −10, so the match is over. { S($winners, "wins", "win") } with the best total: { SIGNED($total) }.

tactics = Four Jacks 四J tactics

## Not rules.

house =
    .next_lead = Who leads the next trick
    .next_lead-taker = Whoever took the trick
    .next_lead-highest = Highest card of the suit led
