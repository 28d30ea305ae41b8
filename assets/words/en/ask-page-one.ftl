## Generated questions on 第一张.

call =
    .ask = You are about to play { $cards }. Do you call "Page One"?
    .why = You hold two cards, and the call goes with the second-last card.
    .early = No, it is too early
    .early-not = It is too early only while you hold three cards or more.
    .now = Yes, with this card
    .now-not = The call is made only when you play from a hand of exactly two.
    .late = No, that time is past
    .late-not = That is true only of your very last card.

penalty =
    .told = { $aside } cards are set aside. You play { $cards } and forget to call.
    .ask = How many cards do you hold after the penalty?
    .own = You take back the card that you played, and still have the one in your hand.
    .trick = You take up the cards of this trick as well.
    .aside = You take up the set-aside pile as well.
    .forgets = { S($seat, "plays", "play") } { $cards }, going down to one card without a call.
    .no-winner = The trick is taken up as a penalty, so who led it or was winning it no longer matters.

stock =
    .ask =
        You cannot follow, the stock is empty, and { $aside ->
            [0] no cards
           *[other] { $aside } cards
        } are set aside. What happens?
    .reshuffled = A new stock is shuffled
    .reshuffled-not = A new stock is made only from set-aside cards, and there are none.
    .dry = The deal ends in a draw
    .dry-not = That happens only when no cards are set aside either.
    .passes = You miss this one turn
    .passes-not = Nobody ever passes in this game.
    .throws = You play any card you like
    .throws-not = A card of another suit can never be thrown away in this game.

out =
    .ask = You play { $cards }. Have you won the deal?
    .ask-called = You play { $cards } and call "Page One". Have you won the deal?
    .wins = Yes, you have won it
    .wins-not = The call is only a warning. You still have a card to get rid of.
    .if-highest = If it takes the trick
    .if-highest-not = The deal goes to the first empty hand, whoever would take the trick.
    .not-yet = No, the deal goes on
    .not-yet-not = That was your last card, and the trick need not be finished.
