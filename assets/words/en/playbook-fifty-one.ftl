## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

raise = Score more
    .maxim = When a swap raises your score, make it.
    .when = A swap raises your score
    .play = The swap that scores most
    .why = The highest hand wins.
    .here = The table can raise your score.

stand = Stand pat
    .maxim = On the last turn, swap only to gain.
    .when = Someone has called
    .play = Pass
    .why = A swap could only cost points.
    .here = This is your last turn.

call = Call
    .maxim = Call when you cannot improve.
    .when = You may call
    .play = Call
    .why = The others get only one more turn.
    .here = Your suit is complete.

collect = Build a suit
    .maxim = Keep adding to one suit.
    .when = The table adds points to a suit
    .play = The swap that leaves most points in one suit
    .why = Only one suit scores.
    .here = The table has a card that you can use.

sweep = Sweep
    .maxim = Sweep a table that is no use.
    .when = You may sweep
    .play = Sweep
    .why = You see five new cards.
    .here = The table is no use to you.

wait = Keep your suit
    .maxim = When you must swap, keep what you have built.
    .when = Nothing else applies
    .play = The swap that leaves most points in one suit
    .why = What you have built still counts.
    .here = You must swap.
