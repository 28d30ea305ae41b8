terms = A card “can win” if it heads the trick and no later player was seen to draw an answer that he may play. A minus card “waits behind” if a later player was seen to draw it and may play it to this trick. Heavy cards count 5 or more, plus or minus. A card laid face down is beaten.

cash = Cash a sure ten
    .maxim = When a trick is surely yours and worth 10, take it now.
    .when = No later player can beat some card of yours; its points, the table's, and those that the draws show others must add come to 10; and no minus card waits behind
    .play = Play the most valuable such card; of equals, the strongest
    .why = The rich trumps are not high ones, and may be caught at any time. Safe chances are few.
    .here =
        { $later ->
            [0] You play last, and can make this trick worth at least 10.
           *[other] You have a card that nobody after you can beat, for a trick worth at least 10.
        }

draw = Win a rich draw
    .maxim = A scoring trump or the Joker on the stock makes a clean trick worth winning.
    .when = The stock shows a heavy plus card or the Joker; the table is not minus; and a card of yours, not a minus, can win with no minus card waiting behind
    .play = Play your most valuable such winner; of equals, the strongest
    .why = The winner draws first. Whoever holds a scoring trump has the best chance to bring it home, and the Joker gets you out of a bad trick.
    .here = Whoever takes this trick draws { $top }.

duck = Duck and unload
    .maxim = Stay out of a minus trick, and throw your own minus cards to others.
    .when = A card of yours is beaten, and with it the table adds up to a minus
    .play = Of those, play the costliest minus card; else a card that is no trump, high from the shorter suit; else a low trump, the Joker, or a heavy plus card
    .why = Minus cards count against the winner. Keep one, or a high idle card, and you may be made to win with it later.
    .here =
        { $has_minus ->
            [no] The table adds up to { SIGNED($points) }, so its winner loses by it.
           *[yes] { $twist ->
                [down] You must lay a card face down, and someone else will take it.
                [reversed] The signs have turned over, so your plus cards now count minus.
               *[none] The trick stands with { OWN($owner) } { $best }, and you hold a minus card.
            }
        }

shed = High plain cards first
    .maxim = While everyone must follow suit, get rid of a high plain card.
    .when = You may play a card of a plain suit, and every later player was seen to draw the suit that he must follow
    .play = Play the highest such card of the shorter suit
    .why = A high plain card is worth a point at most, and kept it wins tricks on which others throw minus cards. Those who must follow suit cannot throw one.
    .here =
        { $later ->
            [0] You play last, so nothing more can be thrown on this trick.
           *[other] You can play a plain card to a trick in which, going by the draws, everyone after you must follow suit.
        }

exit = Let them win
    .maxim = With nothing to gain, play a card that will lose, and keep your trumps.
    .when = A card of yours, neither a trump nor the Joker, is beaten, or a later player was seen to draw only higher ones of its suit
    .play = Play the highest such card of the shorter suit
    .why = Win an empty trick and you must lead, which invites their minus cards. Lose it with a high card, and you keep the low one to lose another.
    .here =
        { $turn ->
            [lead] Going by the draws that you saw, you have a lead that someone will probably have to beat.
           *[other] No big score is certain here, and you have a card that should lose.
        }

clean = Win only clean tricks
    .maxim = A small card may win, so long as nobody behind is out of the suit.
    .when = A card below the 10, not a minus, heads the trick; no later player was seen to draw one of the suit led that beats it; and none is known to be out of that suit
    .play = Play the weakest such card
    .why = A player who is out of the suit can throw a minus card on your trick. With none such, a small card risks little, and you keep the greater.
    .here = You have a small card that may win, and nobody after you is known to be out of the suit.

spare = Keep the good cards
    .maxim = In doubt, play an idle card that invites no minus.
    .when = You have a card with no minus card waiting behind it
    .play = Of those, play a plain card, else a low spade, a low trump, the Joker, or the lightest heavy card; low from the shorter suit
    .why = Scoring trumps should wait for a sure trick, and the Joker for a time when you must escape one.
    .here = Some of your cards would give points away, and some are of more use later.

low = Keep your head down
    .maxim = With a minus card waiting behind you, play as low as you can.
    .when = Otherwise
    .play = Play your lowest card; the Joker, and then heavy cards, go last
    .why = The lower your card, the likelier it is that someone else takes the trick and the minus with it.
    .here = Whatever you play, you saw a later player draw a minus card that he may add to it.
