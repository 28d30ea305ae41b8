discard = Throw high
    .maxim = When you cannot follow, throw your highest card.
    .when = You have none of the suit led
    .play = Play your highest card
    .why = A discard cannot take the trick.
    .here = You have no { $suit }.

duck = Duck high
    .maxim = Duck with the highest card that will do.
    .when = You have a card that loses the trick
    .play = Play the highest such card
    .why = Low cards can duck later.
    .here = { $best } heads the trick.

low = Stay low
    .maxim = Play low, and let others overtake.
    .when = Otherwise
    .play = Play your lowest card
    .why = A low card is the easiest to beat.
    .here = This trick could be yours.
