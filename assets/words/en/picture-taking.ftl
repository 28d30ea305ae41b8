## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = The pack and the deal

joker = The Joker is the highest card
    .took = { $seat } took the trick with the Joker, which beats every spade and every trump.
    .won = { OWN($seat) } Joker won: it is the highest card in the game.
    .lost = { OWN($seat) } { $card } lost: the Joker beats it.

spades = Spades beat trumps
    .took = { $seat } took the trick with { $best }, the highest spade played. Spades rank above trumps and every other suit.
    .won = { OWN($seat) } { $card } won: it is the highest spade, and the Joker is not in the trick.
    .lower = { OWN($seat) } { $card } lost: it is a spade, but lower than { $best }.
    .lost = { OWN($seat) } { $card } lost: { $best } is a spade, and any spade beats the other suits, trumps included.

spade-ace = The ace of spades alone beats trumps
    .took = { $seat } took the trick with A♠, which by house rule is the one spade that beats trumps.
    .won = { OWN($seat) } A♠ won: only the Joker is higher.
    .lower = { OWN($seat) } { $card } lost: by house rule it is an ordinary card, and A♠ beats it.
    .lost = { OWN($seat) } { $card } lost: A♠ beats every suit, trumps included.

score = What the pictures count
    .taken = { $seat } won { $cards }, which makes { $points } points so far in this deal.
    .sum =
        { $seat } took { $terms }: { $count ->
            [1] { $total }
           *[other] { $sum } = { $total }
        } points.
    .none = { $seat } took no picture: 0 points.

set = K, Q and J of one suit make 50
    .made = { S($seat, "now has", "now have") } { $cards }, all three pictures of a suit. Together they count 50 instead of 35.

match = The length of a match
    .deals = All { $deals } deals have been played. { S($winners, "wins", "win") } with the highest total: { $total }.
    .points = { $target } points have been reached, so the match is over. { S($winners, "wins", "win") } with the highest total: { $total }.

tactics = Picture Taking 拿画牌 tactics

## Not rules.

house =
    .top_spades = Spades that beat trumps
    .top_spades-all = Every spade
    .top_spades-ace = The ace alone
    .match = Length of a match
    .match-10-deals = 10 deals
    .match-300-points = To 300 points
