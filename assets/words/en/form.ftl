## The forms on which a real table is entered.

field =
    .game = Game
    .players = Players
    .trump = Trumps
    .dealer = Dealer
    .hand = Your hand, now
    .turn = Whose turn
    .trick = This trick so far, in order
    .called = Did 3♠ call the Joker?
    .down = Is the first card face down?
    .first-down = Was the first card face down?
    .to-beat = The cards to beat
    .owner = Played by
    .count = Cards left: { $placed }
    .first = Out first (大贡)
    .second = Out second (二贡)
    .tribute = Start from the tribute?
    .dealt = Your hand, as dealt
    .finished =
        Last deal, out { $place ->
            [1] first
            [2] second
            [3] third
           *[other] fourth
        }
    .paid = Tribute from { $placed }
    .gone = Other cards played
    .aside = Cards set aside
    .stock = Cards in the stock
    .top = Showing on the stock
    .table = The five on the table
    .first-circuit = Still the first circuit?
    .caller = Who has called?
    .swept = Swept already this turn?
    .known = Known to be in { OWN($seat) } hand
    .taken = Scoring cards { $seat } took
    .voids = Suits that { $seat } ran out of
    .marks = Marks (条): { $seat }
    .counters = Counters: { $seat }
    .pool = Counters in the pool
    .trick-cards = The cards, in order of play
    .play = Player { $number }

count =
    { $count ->
        [1] one card
       *[other] { $count } cards
    }

seat =
    .plain = { $seat }
    .left = { $seat } (your left)
    .right = { $seat } (your right)
    .partner = { $seat } (partner)
    .nobody = nobody

value =
    .plain = { $value }
    .flag =
        { $yes ->
            [yes] yes
           *[no] no
        }

blank =
    .needed = (to fill in)
    .lead = (nothing yet)
    .forgotten = (none, or I don't remember)
    .unknown = (I don't know)
    .passed = (passes)
    .unpaid = (none: 没贡)

do =
    .more = More: house rules, and what else you know
    .fewer = Fewer questions
    .clear = Clear
    .restore = Bring it back
    .fill = Fill in
    .done = Done
    .to-pack = Pick from the pack
    .toggle = Add or take away
    .erase = Take all away

ask =
    .cards = Type the cards, such as { $example }, or click them below.
    .number = { $place }: type a number from { $low } to { $high }, or click one.

example =
    .suits = 10h ♠A Qd
    .ranks = 445JJ BJ

help =
    .cards = Type the cards in any usual way, or click them in the pack. ↓ moves into the pack, where the arrows move and Space adds a card or takes it away. Cards listed elsewhere on the form are left out of the pack. Esc keeps what you typed.

wrong =
    .at = { $place } — { $cause }
    .unseen = Leave out any card that you do not know. It needs no "?".
    .removed = { $card } is not in the pack when { $players } play.
    .twice = { $card } is listed twice.
    .elsewhere = { $card } is already listed under "{ $other }".
    .too-many = The pack has only { $count } cards of rank { $card }, and the form now lists more.
    .no-hand = Enter the cards that you hold.
    .no-lead = Enter the cards that were led.
    .over = With these cards the deal is over already, so there is nothing to decide.
    .known = That is more than the { $count } that { S($seat, "holds", "hold") }.
    .sum = The counts do not add up: { $held } cards in the hands and this trick, and { $rest } elsewhere, make { $total }, but the pack has { $pack }.
    .long = Counting this trick, { $seat } would have held { $count } cards, but a hand has { $most } at most.
    .complete = A trick that is still going has { $count } cards at most. List a finished one with the cards played.
    .exactly = This takes exactly { $count }.
    .tribute = Tribute is one card: a joker, a 3 or a 2.
    .own-down = That would be your own card. Enter the table as it was before you laid it down.
    .full-stock = A full stock means the first trick, yet you have listed cards as played.
    .few = Enter one card for each player: at least { $count }.
    .many = A trick of this game has { $count } cards at most.
    .number = "{ $text }" will not do: it must be one of { $low }, { $next } … { $high }.
