## Each principle: its name, its maxim, when it applies, what to play, why it works, and what calls for it here.

block = Lead the void
    .maxim = Against a last card, lead a suit that it cannot be.
    .when = You choose the suit, someone after you has one card (of several, take the nearest), and you hold a suit that this player is known to lack
    .play = Your highest card of such a suit
    .why = That player must draw, and cannot go out on this trick. A high card stops the drawn one from taking the lead.
    .here = { $seat } has one card left, and is known to have no { $suit }.

count = Lead the suit most seen
    .maxim = With no void to aim at, lead the suit of which you have seen most.
    .when = You choose the suit, and someone after you has one card
    .play = Count each of your suits, in your hand and played since the last shuffle. Play the highest card of the suit or suits with most, never the Joker
    .why = A suit has thirteen cards. The more of them you have seen, the less likely that last card is to be one.
    .here = { $seat } has one card left. Counting your own, you have seen { $count } of the { $suit }.

two = Two cards: high first
    .maxim = Win the lead with your second-last card, and the last goes free.
    .when = You have two cards, and are on lead or can beat the trick
    .play = The higher card that you may play, the Joker above all, with the call
    .why = Win this trick, and nobody can stop you leading the last card. Its rank does not matter.
    .here = You have two cards left, so winning this trick sees you out.

three = Three cards: middle first
    .maxim = Save the highest for the second-last trick, and the lowest for the last.
    .when = You choose the suit, and have three cards, one of them a king, an ace or the Joker
    .play = The second highest
    .why = A last card need not win, so the low one can wait. The middle one has a try for the lead, and the highest is kept for the trick that counts.
    .here = You have three cards left, with { $cards } for the finish.

long-suit = Low from length
    .maxim = Lead low from your longest suit, and keep your suits and high cards.
    .when = You choose the suit
    .play = The lowest card of your longest suit or suits, never the Joker
    .why = Each suit that you keep is one more lead that you can follow without drawing. High cards win the lead at the finish.
    .here = { $count ->
            [1] You choose the suit, and have no more than one card of any.
           *[other] You choose the suit, and have { $count } { $suit }.
        }

overtake = Overtake a caller
    .maxim = Never let a player with one card win the lead.
    .when = The player who holds the trick has one card, and you can beat the trick
    .play = The lowest card that beats it; the Joker if no other does
    .why = Any card may be led, so that player is out on winning this trick.
    .here = { $seat } has one card left, and holds the trick with { $best }.

race = Short hand, take the lead
    .maxim = From three cards down, beat the trick, as cheaply as you can.
    .when = You have at most three cards, and can beat the trick without the Joker
    .play = The lowest card that beats it
    .why = The leader never draws, which counts for most when you are nearly out. A higher card is left to win another trick.
    .here = { $case ->
            [lead] Your hand is down to { $count }.
           *[can] Your hand is down to { $count }, and you can beat { $best }.
        }

low = Save your high cards
    .maxim = When not playing for the lead, follow low; and use the Joker before you draw.
    .when = Nothing above applies
    .play = Your lowest card of the suit; with none, the Joker; without that, draw
    .why = A trick scores nothing, and high cards earn their keep at the finish. One search of the stock often adds several cards.
    .here = { $case ->
            [can] With { $count } cards, you can choose whether to fight for this trick.
            [cannot] None of your { $suit } beats { $best }.
            [joker] You have the Joker, and no other card that you can play.
            [void] You have no { $suit }, and no Joker.
           *[lead] Your hand has { $count } left.
        }
