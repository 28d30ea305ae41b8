cheaply = Win cheaply
    .maxim = Spend no more on a trick than it takes.
    .when = You can beat the table
    .play = The lowest card that does
    .why = Your higher cards are left for later tricks.
    .here = You can beat the table.

low = Lose cheaply
    .maxim = Give a lost trick your lowest card.
    .when = You cannot beat the table
    .play = Your lowest card
    .why = The others may still take a trick.
    .here = This trick is lost.
