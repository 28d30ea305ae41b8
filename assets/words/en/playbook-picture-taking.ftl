terms = A card “can win” if it heads the trick and no later player was seen to draw an answer that he may play. A picture “must fall” if the draws show a later player nothing else to play. 3♠ calls the Joker whenever it may. Where only A♠ beats trumps, the other spades count as a plain suit.

bank = Bank the pictures
    .maxim = When a plain card or a trump can bring a picture home, play it.
    .when = You follow; a plain card or a trump can win; and it is a picture, or one is on the table or must fall
    .play = Play the most valuable such card; of equals, the weakest
    .why = A picture in hand scores nothing, and may be caught at any time. A small winner takes as much as a spade, and leaves the spade for another.
    .here =
        { $has_stake ->
            [yes] The trick holds { $stake }, and you can win without a card that beats trumps.
           *[no] You can win a picture here without a card that beats trumps.
        }

spare = Keep the best back
    .maxim = Waste no spade on an empty trick.
    .when = You follow; no picture is on the table or must fall; and the stock shows neither the Joker nor a spade from the 10 up
    .play = Play a plain card or else a trump, low from the shorter suit; a king only if you have no other
    .why = Spades are for catching pictures, and whoever wins an empty trick must lead. Empty a short suit, and you can take its tricks.
    .here = The trick holds no picture so far, and there is no great card to be drawn.

cash = Cash it while it is safe
    .maxim = Take sure points with a card that could be beaten later.
    .when = No later player can beat some card of yours, whatever he holds; it is a picture, or one is on the table or must fall; and it is neither the Joker nor a spade that nothing still out can beat
    .play = Play the most valuable such card; of equals, the weakest
    .why = Even K♠ can fall to the ace or the Joker, and safe chances are few. Only a card that nothing can beat can afford to wait.
    .here =
        { $later ->
            [0] You play last, and can score with a card that may not be safe another time.
           *[other] You can score with a card that nobody after you can beat this time.
        }

king = Catch a king
    .maxim = A king's worth of points is worth even the Joker.
    .when = You follow and can win, and the pictures that are on the table or must fall come to 20
    .play = Win with your most valuable picture, or else with your weakest winner, the Joker included
    .why = A king is worth two queens. This is what you kept your great cards for.
    .here =
        { $has_stake ->
            [yes] The trick holds { $stake }, and will be worth at least 20.
           *[no] Going by the draws that you saw, the players after you must add at least 20 points.
        }

draw = Win the draw
    .maxim = A spade or the Joker on the stock is worth winning a trick for.
    .when = The stock shows a spade or the Joker, and you can win without the Joker; a call with 3♠ always wins
    .play = Play the winner with the fewest points; of equals, the weakest
    .why = The winner draws first. A card that beats trumps will catch a picture later.
    .here = Whoever takes this trick draws { $top }.

wait = Play small and wait
    .maxim = With nothing to catch, play an idle card, but not into someone's picture.
    .when = You have a plain card, not a king, and no later player was seen to draw only pictures of the suit to be followed
    .play = Play the lowest such card of the shorter suit
    .why = Later players see what a trick is worth, and a player with a bare picture is glad to win with it. Keep your trumps and spades for when you can see.
    .here =
        { $turn ->
            [lead] You are on lead, and cannot yet see what the others will put in.
           *[other] There is no good way to win this trick, and you have an idle card.
        }

smoke = Draw out a big one
    .maxim = Play a low spade or trump up to a player who holds a higher one.
    .when = You can lead, or follow suit with, a spade or trump below the 10 that makes no call; and a later player was seen to draw a higher one
    .play = Play the lowest such card
    .why = If he takes the trick, he spends a better card than yours and has to lead. Your pictures and high cards stay in hand.
    .here =
        { $turn ->
            [lead] You saw another player draw a card that beats one of your small ones in its own suit.
           *[other] You saw a later player draw a card of this suit that beats one of your small ones.
        }

least = Spend the least
    .maxim = If a good card must go, let it be the one that you will miss least.
    .when = Otherwise
    .play = Play the first that you have of: a plain card or trump with no points, a jack or queen of those suits, a spade below the 10, a king of those suits, a higher spade, the Joker. Plain before trumps, and low from the shorter suit
    .why = The stronger a card, the surer it is to catch a picture later; and a king given away is 20 points.
    .here = Some of your cards will be of more use later than others.
