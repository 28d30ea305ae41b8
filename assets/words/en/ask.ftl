## Generated questions: what every game shares. Each game's own are in ask-GAME.ftl.

told =
    .house = House rule – { $name }: { $value }.
    .your-lead = It is your lead.
    .first-lead = You make the first lead of the deal.
    .led = { $seat } led { $cards }.
    .called = { $seat } led { $cards } and called the Joker.
    .plays = { S($seat, "plays", "play") } { $cards }.
    .plays-last = { S($seat, "ends", "end") } the trick with { $cards }.

which =
    .allowed = Which of these is allowed?
    .forbidden = Which of these is NOT allowed?
    .playable = Pick every card that you may play.

who =
    .takes = Who takes it?
    .leads-next = Who leads next?

option =
    .seats = { $seats }
    .play = Play { $cards }
    .up = Lead { $cards }, face up
    .down = Lay { $cards } face down

wrong =
    .allowed = "{ $move }" is allowed. { $demand }
    .missed = You left out { $cards }, which would do too.

first =
    .ask = { $players } of you are playing, numbered clockwise from you, and { S($dealer, "deals", "deal") }. Who leads to the first trick?
    .not-dealer = The dealer plays last to the first trick, not first.
    .not-right = { S($seat, "is", "are") } on the dealer's right. Play goes clockwise, to the left.

pack =
    .ask = With { $players } at the table, how many cards are dealt to a hand?
    .why =
        With { $players } players the pack has { $total } cards: { $each } to a hand, and { $stock ->
            [0] none left over
           *[other] { $stock } in the stock
        }.
    .ask-stock = With { $players } at the table, how many cards are in the stock once the hands are dealt?
    .uneven = Some low cards are removed first, so that the stock divides evenly among the players.
    .short = This game does not use all 52 cards.

pile =
    .ask = The deal is over, and these are the cards that you took. What do you score?

stock =
    .ask = Who draws the { $cards } that shows on the stock?
    .why = Whoever takes a trick draws first.
    .later = { S($seat, "does", "do") } not take this trick, and so must wait for a later card.
