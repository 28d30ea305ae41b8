unload = Unload
    .maxim = Put a minus card on another's trick.
    .when = A minus card of yours loses the trick
    .play = Play the costliest
    .why = It counts against someone else.
    .here = { $best } is taking the trick.

cash = Go for points
    .maxim = Win points as cheaply as you can.
    .when = The trick holds plus points
    .play = Play your weakest winner
    .why = Only tricks won score.
    .here = The trick holds { $stake }.

spare = Play a spare card
    .maxim = Let the trick go cheaply.
    .when = Otherwise
    .play = Play your least useful card
    .why = Good cards can wait.
    .here = This trick is not worth a fight.
