unload = Pass the jack
    .maxim = When someone else is taking the trick, add your jack.
    .when = You follow, and hold a jack that would not take the trick as it stands
    .play = Play that jack; of several, the one in your longest suit
    .why = A card that loses now loses whatever follows. The longer you keep a jack, the likelier it is to come home to you.
    .here = As it stands the trick goes to { OWN($owner) } { $best }, and you hold a jack.

last-jacks = Only yours left
    .maxim = Once the other jacks are gone, think only of losing your own.
    .when = No jack is out, and one of yours is a safe card
    .play = Play that jack; of several, the one in your longest suit
    .why = With no other jack to dodge, your low cards can wait. Only your own jack can still cost you.
    .here = Nobody else has a jack left.

free = Take a free trick
    .maxim = A trick that costs nothing is the place for a low card.
    .when = You play last, the trick has no jack, and you may play a card below a jack
    .play = Of those cards, play the lowest of your longest suit
    .why = A trick without a jack is free. A low card will take a trick sooner or later, so let it be this one.
    .here = You play last to a trick with no jack, so it costs nothing to take.

spend = Find a safe card
    .maxim = Look first for cards that cannot take the trick, and spend a low one of those.
    .when = You have a safe card: it would not take the trick as it stands; or you lead or follow suit with it, and a later player is void, or the higher cards out are fewer than the players to come
    .play = Play the safe card with the fewest lower ones out in its suit; if tied, from the longer suit, then the lower
    .why = A safe card loses whatever happens. The bottom cards of a suit are the ones that catch jacks, so use them now and keep the high ones as shields.
    .here =
        { $turn ->
            [lead] You have a lead that the others cannot all follow above, so it cannot take the trick.
           *[other]
                { $can_lose ->
                    [yes] As it stands the trick goes to { OWN($owner) } { $best }, and you can leave it there.
                   *[no] You have a card that those still to play cannot all follow above, so it cannot take the trick.
                }
        }

swallow = Win it low
    .maxim = If the trick is yours anyway, take it with a low card, and add no jack.
    .when = You play last, and any card of yours takes the trick
    .play = Play the lowest of your longest suit; a jack only if you have nothing else
    .why = You cannot escape, so be rid of a low card. Taking it from a long suit opens no new void.
    .here = You play last, and whatever you play takes this trick.

dare = Risk the 7 or 8
    .maxim = With only one player to come, a 7 or 8 is worth the risk.
    .when = You have no safe card, one player is still to come, and the trick has no jack
    .play = Play a 7 or 8; of several, from the longer suit, then the lower
    .why = Only one player can add a jack now. Kept, a 7 or 8 has more chances to catch one.
    .here = No card of yours is sure to lose, but the trick has no jack and only one player is to come.

spare-high = Use the idle shield
    .maxim = Go high, in a suit whose jack you need not fear.
    .when = You have no safe card, someone is still to come, and you may play a queen, king or ace of a suit whose jack nobody else holds
    .play = Of those cards, play the highest of your longest suit
    .why = A high card leaves room for a later player to go under it. Where the jack is still out, you need your high cards to dodge it.
    .here = No card of yours is sure to lose, so you need a later player to take the trick from you.

high = Leave room below
    .maxim = When you cannot be safe, go high and leave the bottom to others.
    .when = You have no safe card, and someone is still to come
    .play = Play the highest of your longest suit; a jack only if you have nothing else
    .why = The higher your card, the likelier a later player is to go under it and take the trick. A long suit can spare it without becoming void.
    .here = No card of yours is sure to lose, so you need a later player to take the trick from you.
