## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

stop = Stop on 51
    .maxim = First see whether this turn makes 51.
    .when = Swapping one card, or all five, makes 51
    .play = The swap that makes 51
    .why = It wins on the spot, and nobody gets a last turn.
    .here = You are one turn from 51.

last-turn = Last turn, most points
    .maxim = After a call, swap if it scores more, and pass if not.
    .when = Someone has called
    .play = The swap, of one card or all five, that scores most; pass if none scores more than now
    .why = The hands are shown next, so there is nothing to build for. Mixed suits score 0, so any fifth card will do.
    .here = { $seat } has called, and your hand counts { $total } as it stands.

call-high = Call on 49
    .maxim = At 49, do not chase the last point or two.
    .when = You have 49 or 50, and may call
    .play = Call
    .why = Few cards can still raise you. If you do not call you must swap, usually for the worse, and the others gain time.
    .here = You already have { $total }.

take-all = Take a better table
    .maxim = Three high cards of a suit, and more than yours? Take the lot.
    .when = The table has three or more high cards (9 and up, or the Joker) in one suit, more than a single swap would leave you in any, and you may swap all
    .play = Swap all five
    .why = A single swap adds one card a circuit. This does the work of several, and keeps those cards from the others.
    .here = The table has { $count } high cards in { $suit }, and you have { $own ->
            [0] none in any suit
           *[other] at most { $own } in a suit
        }.

collect = Collect high cards
    .maxim = Take a 9 or better in your suit when you see it.
    .when = The table has the Joker, or a high card (9 and up) of a suit in which you have most high cards
    .play = Take the Joker, or else that suit's highest, for your lowest stray or, with no stray, your lowest card. Of two suits, pick the one with more points afterwards
    .why = Five high cards of a suit make 49 or more. A high card stays to the end, while a low one costs another turn to replace.
    .here = { $case ->
            [joker] The Joker is on the table, and is a high card in any suit.
           *[card] The table has a high card for your { $suit }.
        }

call-shared = Shared suit, early call
    .maxim = When a rival holds your suit too, call from 45.
    .when = You have 45 or more, a rival is seen to hold two or more cards of your suit, and you may call
    .play = Call
    .why = With the suit split between you, neither is likely to rise. Waiting only helps those who collect other suits.
    .here = You have { $total }, and { $seat } holds { $suit } too: { $cards }.

sweep = Sweep for high cards
    .maxim = Five new cards are better than settling for a low one.
    .when = Nothing above applies, and you may sweep
    .play = Sweep
    .why = You see five more cards and have first pick, and whatever the others wanted goes aside.
    .here = { $case ->
            [made] Your { $total } is not high yet, and the table has no high card of your suit.
            [building] The table has no high card for your { $suit }.
            [nothing] There is no high card in your hand or on the table.
           *[open] You may still turn a new table.
        }

keep = Keep your best suit
    .maxim = Give what you need least, and look after your best suit.
    .when = Nothing above applies
    .play = Pick the suit that will have most high cards, and then most points. Take its highest or, if the table has none, the table's highest. Give your lowest stray or, with no stray, your lowest card
    .why = You lose none of the high cards that you have gathered. A high stray is kept from the others, and may start a new suit.
    .here = { $case ->
            [first] In the first circuit you must swap one card.
            [swept] After a sweep you must swap.
           *[free] Before you swap a card, see which suit is your best.
        }
