## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

pack = The pack and the deal

minus = Spades, the minus suit
    .lost = { OWN($seat) } { $card } lost: spades were not led, and in this game they have no power over other suits.

pass = The Joker as a pass
    .played = { $seat } played the Joker as a pass, which is allowed with or without any { $suit }.
    .lost = { OWN($seat) } Joker lost: unless it is led, it is only a pass and never wins.

same-two = Same-suit two (同2)
    .took = { $seat } took the trick with { $best }: when every card is a spade, or every card a trump, the 2 is highest (同2).
    .won = { OWN($seat) } { $card } won: the whole trick is { $suit }, so the 2 is highest.
    .lower = { OWN($seat) } { $card } lost: in a trick of nothing but { $suit }, the 2 beats every other card, even the ace.
    .broken = { OWN($seat) } { $card } lost: a 2 is highest only when the whole trick is face-up { $suit }. This one is not, so the 2 is lowest.

almighty = The almighty ace of spades
    .took = { $seat } took the trick with A♠, which by house rule is almighty and beats trumps.
    .won = { OWN($seat) } A♠ won: by house rule it beats every suit.
    .lower = { OWN($seat) } { $card } lost: it is a lower spade than A♠.
    .lost = { OWN($seat) } { $card } lost: by house rule A♠ beats every suit, trumps included.

score = Plus and minus cards
    .taken = { $seat } took in { $cards }, worth { SIGNED($worth) }, which makes { SIGNED($points) } so far in this deal.
    .sum =
        { $seat } took { $terms }: { $count ->
            [1] { SIGNED($total) }
           *[other] { $sum } = { SIGNED($total) }
        }.
    .reversed =
        { $seat } took { $terms }: { $count ->
            [1] { SIGNED($plain) }
           *[other] { $sum } = { SIGNED($plain) }
        }, which the reversal turns into { SIGNED($total) }.
    .none = { $seat } took no card that counts: 0.

reversal = The reversal
    .made = { S($seat, "has", "have") } taken all six minus cards, { $cards }. That is the reversal: for everyone, minus cards now count plus and plus cards minus.
    .taken = { $seat } took in { $cards }, normally worth { SIGNED($worth) }. With the signs reversed, { S($seat, "stands", "stand") } at { SIGNED($points) }.
    .scored = { $seat } took all six minus cards, so every player's score changes sign.

match = The length of a match
    .over = All { $deals } deals have been played. { S($winners, "wins", "win") } with the highest total: { SIGNED($total) }.

tactics = Two-Ten-Jack tactics

## Not rules.

house =
    .almighty = The ace of spades
    .almighty-false = An ordinary spade
    .almighty-true = Almighty: beats trumps
    .deals = Length of a match
    .deals-9 = 9 deals
    .deals-12 = 12 deals
