call = Call for the draw
    .maxim = When a good card shows on the stock, call the Joker with 3♠.
    .when = You lead and may call the Joker, and the stock shows a trump or a card that beats trumps
    .play = Lead 3♠ and call the Joker
    .why = A call always wins the trick. A low spade buys you the first draw, and may disarm someone's Joker too.
    .here = The winner draws { $top }, and the Joker has not been played.

bank = Bank your picture
    .maxim = When a picture of yours can win, bring it home.
    .when = A picture of yours can win: it heads the trick, and nobody to come was seen to draw an answer. Those that beat trumps do not count. On lead, you must also have seen each player draw that suit, or seen all his cards
    .play = Play the most valuable such picture
    .why = A picture in hand scores nothing, and may be caught at any time. Spade pictures are hard to beat, so they can wait.
    .here =
        { $later ->
            [0] You play last, and a picture of yours is enough to win.
           *[other] A picture of yours can win, and nobody after you was seen to draw an answer to it.
        }

capture = Take the picture
    .maxim = When a picture is on the table and you can beat it, do.
    .when = The trick holds a picture, and you can win without the Joker
    .play = Win with your most valuable picture, or else with your weakest winner
    .why = Pictures are all that score, and this is what trumps and spades are for. A small winner takes as much, and leaves the great one for another.
    .here = The trick holds { $stake }, worth { $points }, and you can beat what is there.

king = Catch a king
    .maxim = A king's worth of points is worth even the Joker.
    .when = You can win, and the pictures on the table, with those that the draws show later players must add, come to 20
    .play = Play your weakest winner, the Joker included
    .why = A king is worth two queens. Catch a bare picture now, or its owner will bring it home himself.
    .here =
        { $has_stake ->
            [yes] The trick holds { $stake }, and will be worth at least 20.
           *[no] Going by the draws that you saw, at least 20 points can be forced out of the players after you.
        }

draw = Win the draw
    .maxim = The Joker or a high spade on the stock is worth an empty trick.
    .when = The stock shows the Joker, or a spade from the 10 up that beats trumps, and you can win without the Joker
    .play = Play your weakest winner
    .why = The winner draws first. Trade a small card for a great one, and it will catch a picture later.
    .here = Whoever takes this trick draws { $top }.

spare = Keep the best back
    .maxim = Play the card that you will miss least, and keep your kings and great cards.
    .when = You follow, and may play something other than a card that beats trumps
    .play = Of those, keep kings longest and then trumps. Play the fewest points, then from the shorter suit, then low
    .why = Trumps and spades are wasted on a trick with nothing in it. Empty a short suit, and they can take its tricks.
    .here =
        { $prospect ->
            [lost] You cannot beat { OWN($owner) } { $best }.
            [empty] The trick holds no picture so far.
            [cheap] You can take { $stake } without spending a great card.
           *[costly] The trick holds { $stake }, but a try for it is either doubtful or dear.
        }

wait = Lead small and wait
    .maxim = With nothing to catch, lead an idle card and keep the great ones.
    .when = You lead, and have a card, not a king, with a higher one out in its suit, that will not bring out 20 points from the others
    .play = Of those, keep spades longest and then trumps. Play the fewest points, then from the shorter suit, then low
    .why = Later players see what a trick is worth, and the leader does not. Let it go, and keep your top cards for other people's pictures.
    .here = You are on lead, and cannot yet see what the others will put in.

least = Spend the least
    .maxim = If a good card must go, let it be the least of them.
    .when = Otherwise
    .play = Play your weakest card: plain suits, then trumps, then spades, then the Joker
    .why = The stronger a card, the surer it is to catch a picture later.
    .here = Some of your cards are stronger than others, and will be of more use later.
