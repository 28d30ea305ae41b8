cash = Cash a sure ten
    .maxim = When a trick is surely yours and worth 10, take it now.
    .when = No later player can beat some card of yours; and its points, the table's, and those that the draws show others must add come to 10
    .play = Play the most valuable such card; of equals, the weakest
    .why = The rich trumps are not high ones, and may be caught at any time. Safe chances are few.
    .here =
        { $later ->
            [0] You play last, and can make this trick worth at least 10.
           *[other] You have a card that nobody after you can beat, for a trick worth at least 10.
        }

unload = Unload a minus
    .maxim = Throw your minus card on someone else's trick.
    .when = You hold a minus card that would not take the trick
    .play = Play the costliest such card
    .why = It counts against the winner. The longer you keep it, the likelier you are to be made to win it yourself.
    .here =
        { $twist ->
            [down] You must lay a card face down, and someone else will take it.
            [reversed] The signs have turned over, so your plus cards now count minus.
           *[none] The trick stands with { OWN($owner) } { $best }, and you hold a minus card.
        }

duck = Duck the poison
    .maxim = Stay out of a minus trick; of several ways out, use a high idle card.
    .when = The table adds up to a minus or has a face-down card, or you saw a later player draw a minus card that he may play to it; and a card of yours is beaten, or will be
    .play = Of those, play the highest idle card; failing that a low trump, the Joker, or a scoring trump
    .why = One minus card cancels a good trump. Lose a high idle card now, and keep the low one to duck again.
    .here =
        { $source ->
            [table] The table adds up to { SIGNED($points) }, so its winner loses by it.
            [down] A card in this trick lies face down, and may well be a minus.
           *[hand] You saw { $seat } draw { $cards }, which may land on this trick.
        }

draw = Win a rich draw
    .maxim = A scoring card on the stock makes the trick worth winning.
    .when = The stock shows a card worth 5 or more, and a card of yours, not a minus, heads the trick with no answer seen drawn by those to come
    .play = Play your most valuable winner; of equals, the weakest
    .why = The winner draws first, and whoever holds a scoring trump has the best chance to bring it home.
    .here = Whoever takes this trick draws { $top }.

shed = High plain cards first
    .maxim = With nothing to fight for, play your highest plain card.
    .when = You follow, and may play a card of a plain suit
    .play = Play the highest such card
    .why = A high plain card is worth a point at most, and kept it wins tricks on which others throw minus cards. Trumps and the Joker have better uses.
    .here =
        { $turn ->
            [void] You cannot follow suit, and no big score is certain here.
           *[other] A plain suit is led, and no big score is certain here.
        }

exit = Let them win
    .maxim = With nothing to gain, play a small card that will be beaten.
    .when = The table shows no plus, and a small card of yours is beaten, or a later player was seen to draw only higher ones of its suit. The Joker and cards worth 5 either way are not small
    .play = Of those, keep trumps longest, and play low from the shorter suit
    .why = Win an empty trick and you must lead, which invites their minus cards. Lose it, and you see more of the next before you play.
    .here =
        { $turn ->
            [lead] Going by the draws that you saw, you have a small lead that someone will probably have to beat.
           *[other] There is no plus to be had here, and you have a small card that will lose.
        }

clean = Win only clean tricks
    .maxim = Before you win, look for a minus card waiting behind you.
    .when = You follow; a card of yours, not a minus, can win, and nobody to come was seen to draw a minus card that he may throw on it
    .play = Play the weakest such card
    .why = With no minus card to fall, winning does no harm. Use the least card, and keep the greater.
    .here = You have a card that can win, and nobody after you was seen to draw a minus card to throw on it.

spare = Keep the good cards
    .maxim = In doubt, play an idle card: give no points, and take no minus.
    .when = Otherwise
    .play = Play a low idle card of your shortest suit; failing that a low trump, the Joker, or a scoring trump. A minus card that may win goes last
    .why = Scoring trumps should wait for a sure trick, and the Joker for a time when you must escape one.
    .here = Some of your cards would give points away, and some are of more use later.
