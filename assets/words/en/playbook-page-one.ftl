## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

finish = High, then out
    .maxim = With two cards, play the higher first.
    .when = You have two cards
    .play = Your highest
    .why = Win this trick, and you lead the last.
    .here = You have two cards left.

long-suit = Lead from length
    .maxim = Lead low from your longest suit.
    .when = You choose the suit
    .play = The lowest of your longest suit
    .why = You keep every suit.
    .here = You choose the suit.

win = Take the lead
    .maxim = Beat the trick if you can.
    .when = You can beat the trick
    .play = Your highest of the suit
    .why = The leader never draws.
    .here = You can beat the trick.

follow = Follow low
    .maxim = If you cannot win, follow low.
    .when = Nothing else applies
    .play = Your lowest, or draw
    .why = High cards win later tricks.
    .here = You must follow.
