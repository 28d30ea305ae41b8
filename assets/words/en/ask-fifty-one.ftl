## Generated questions on 51.

told =
    .first = This is your turn in the first circuit.
    .later = The first circuit is over, nobody has called, and it is your turn.
    .swept = You have just swept the table.
    .called = { $seat } has called, and it is your turn.
    .showdown = { $seat } called, and these are the hands at the end.

option =
    .one = Swap a single card
    .all = Swap all five cards
    .sweep = Sweep the table
    .call = Call a showdown now
    .pass = Pass for this turn

worth =
    .ask = What is this hand worth?
    .pictures = K, Q and J are 10 each, not 13, 12 and 11.
    .ace = The ace is 11.
    .one-suit = Look again: all five are one suit, so the hand counts.
    .best-suit = Four of a suit are not enough. One stray card spoils the whole hand.
    .mixed = Look at the suits before adding up.
    .joker-fits = The Joker fits any suit, so the hand is not mixed.
    .joker-eleven = The Joker counts 11 unless that would make 52.
    .joker-ten = No hand goes past 51: the Joker drops to 10.

stop =
    .ask = Which swap stops the deal at once?

showdown =
    .winner = Who wins the deal?
    .score = What do you score?
    .beaten = That is what the hand is worth, but look at the other hands.
    .stands = A caller scores 0 only if someone has more, and a mixed hand is worth nothing.
