lone = Lone card first
    .maxim = Throw the lone card that cannot duck, and gain another void.
    .when = You cannot follow, and your only card of some suit is risky: two lower ones are out, or all that are out are lower
    .play = Throw that card; of several, the highest
    .why = A lone card has no low one to shelter it, and must go when its suit is led. Once it is gone, you can discard on that suit too.
    .here = You have no { $suit }, so you may discard, and one of your suits is down to a single card.

gift = Give a heart
    .maxim = Drop your highest heart on a clean trick.
    .when = You cannot follow, and the trick has no heart yet
    .play = Throw your highest heart
    .why = One heart is usually enough to put a player out of the pool. Kept, your highest heart may bring you a whole trick of them.
    .here = You have no { $suit }, and the trick has no heart yet.

shorten = Shorten a suit
    .maxim = Discard from the top of a short suit.
    .when = You cannot follow, and hold a risky card
    .play = Of the suits with a risky card, throw the highest of the shortest
    .why = The shorter a suit, the sooner its high card is forced out, and the sooner you can be rid of it altogether.
    .here = You have no { $suit }, so nothing that you throw can take this trick.

smoke = Smoke them out
    .maxim = With no high heart of your own, lead a low one.
    .when = You lead, you have no heart above the 9, and the hearts out below your lowest are fewer than your opponents
    .play = Lead your lowest heart, if a higher one is out
    .why = They cannot all get under it. You lose the lead, and those with high hearts must play them before they can throw them.
    .here = You are on lead, and none of your hearts is high.

early = High cards early
    .maxim = While no hearts are falling, play high cards and short suits.
    .when = You lead or can follow, and no heart is on the table. The suit is not hearts, nobody to come has shown a void in it, and more than two are out for each of them
    .play = Play your highest of that suit; on lead, choose the shortest such suit
    .why = A trick without a heart costs nothing. Once players run out of a suit its high cards are trapped, and you need the low ones to duck.
    .here =
        { $turn ->
            [lead] Everyone can probably follow to a suit with plenty still out.
           *[other]
                { $later ->
                    [0] You play last to a trick with no heart, so it costs nothing to take.
                   *[other] The trick has no heart, and with plenty of { $suit } out the rest can probably follow.
                }
        }

duck = Duck high
    .maxim = When you duck, use the highest card that loses.
    .when = You have a card that cannot take the trick
    .play = Play the highest such card
    .why = Just under is as safe as far under, whatever follows. The lower card can duck again later.
    .here =
        { $turn ->
            [void] You have no { $suit }, so nothing that you throw can take this trick.
           *[other] { $best } heads the trick, and you can get under it.
        }

exit = Exit low
    .maxim = Play a low card that someone can beat, and let the trick go.
    .when = You lead, or cannot duck and are not last, and a higher card is out in the suit of one of yours
    .play = Of such cards, play the one with the fewest lower cards out; if two tie, from the shorter suit
    .why = Once players have voids, any trick may bring hearts. A low card is the likeliest to be beaten, and an emptied suit lets you discard.
    .here =
        { $turn ->
            [lead] You are on lead, at a stage when tricks are apt to bring hearts.
           *[other] You cannot get under { $best }, but the trick is not over.
        }

swallow = Win it high
    .maxim = If the trick is yours anyway, take it with your highest.
    .when = Any card of yours takes the trick
    .play = Play your highest card
    .why = The trick costs the same, and the lower card that you keep can get you off lead.
    .here = Whatever you play, this trick is yours.
