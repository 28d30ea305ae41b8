## The plan for a hand, and a partner's moves.

do =
    .plan = Plan
    .close = Close
    .partner = Partner?
    .earlier = Earlier

plan = The plan for this hand

no-plan =
    .game = The coach makes no plan for a whole hand in { $game }. Ask for a hint.
    .out = { S($seat, "has", "have") } no cards left to plan for.
    .unseen = { OWN($seat) } hand is written with "?". A plan needs all of its cards.

move = Why did your partner, { $seat }, choose “{ $move }”?
no-move = No partner has moved yet.
unseen = This is a guess: the coach cannot see his cards either.

hedge =
    .probably = probably
    .perhaps = perhaps

forced =
    .nearly-sure = Almost surely he had no choice.
    .probably = He probably had no choice.
    .perhaps = Perhaps he had no choice.

guess =
    .principle = He was { $hedge } going by “{ $name }”: { $maxim }
    .or-else = If he had one, he was { $hedge } going by “{ $name }”: { $maxim }
    .unknown = No one principle is a likely reason. His hand may be a special case.
    .or-unknown = If he had one, no one principle is a likely reason.
    .puzzled = It is hard to say: the coach would seldom play so with any hand that he may hold.
    .trait = So he probably { $trait }.

own =
    .seat = Put yourself in his place, holding { $cards }.
    .forced = There was no other move.
    .follows = It goes by “{ $name }”: { $maxim }
