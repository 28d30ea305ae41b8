unload = Give the jack away
    .maxim = Play a jack whenever it cannot take the trick.
    .when = Your jack loses the trick
    .play = Play it
    .why = It counts against someone else.
    .here = { $best } is taking the trick.

duck = Duck low
    .maxim = Duck with the lowest card that will do.
    .when = You have a card that loses the trick
    .play = Play the lowest such card
    .why = High cards can duck later.
    .here = { $best } is taking the trick.

high = Stay high
    .maxim = Play high, and leave room below.
    .when = Otherwise
    .play = Play your highest card
    .why = A high card seldom takes a trick.
    .here = This trick could be yours.
