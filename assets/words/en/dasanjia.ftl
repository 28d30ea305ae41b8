## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

sides = Seats and sides

ranks = The order of ranks
    .surprise = { $cards } cannot beat { $top }: in this game { $top_rank } beats { $rank }. From the top, ranks run Big Joker, Little Joker, 3, 2, A, K and on down to 4.

sets = Singles, pairs, triples and fours
    .demand = { S($seat, "leads", "lead") }, so any single, pair, triple or four of a kind will do. The leader may not pass.
    .led = { $seat } led { $cards }.
    .mixed = { $cards } are not all of one rank. Cards go together only as a pair, a triple or four of a kind.
    .run = { $cards } is a run, and this game has no runs. Play one rank at a time.
    .jokers = The two jokers are not a pair: they are different ranks, and there are no bombs. Play them one at a time.

beat = Beating a play
    .demand =
        To beat { OWN($owner) } { $top } takes { $count ->
            [1] one card
            [2] a pair
            [3] a triple
           *[4] four of a kind
        } higher than { $rank }. Passing is always allowed.
    .stuck =
        { S($seat, "has", "have") } no { $count ->
            [1] card
            [2] pair
            [3] triple
           *[4] four of a kind
        } higher than { OWN($owner) } { $top }, so the only move is to pass.
    .played = { $seat } beat { $top } with { $cards }.
    .count =
        It takes { $wanted ->
            [1] one card
           *[other] { $wanted } cards
        } to beat { $top }, so { $cards } will not do. An answer must have exactly as many cards as the play it beats.
    .bomb = Four of a kind is not a bomb in this game. { $cards } beats only a lower four of a kind, so it cannot go on { $top }.
    .equal = { $cards } only equals the { $top } on the table. It takes a higher rank, and suits do not break ties.
    .low = { $cards } is not high enough: { $rank } ranks below { $top_rank }.

trick = Passing and winning a trick
    .passed = { $seat } passed.
    .won = Everyone else passed on { $cards }, so { S($seat, "wins the trick and leads", "win the trick and lead") } the next.
    .must-lead = The leader may not pass. There is nothing on the table to beat, so { $seat } must play something.
    .not-now = That move belongs to another part of the deal. { $demand }

inherit = The lead after a finisher (接风)
    .next = Nobody beat { $cards }, but { S($seat, "has", "have") } no cards left. The lead goes to the next player who has some: { $leader }.
    .partner = Nobody beat { $cards }, but { S($seat, "has", "have") } no cards left. By house rule the lead stays on that side, and goes to { $leader }.

out = Going out: First and Second (大贡, 二贡)
    .first = { S($seat, "is", "are") } out before anyone else: First (大贡).
    .second = { S($seat, "is", "are") } the next out: Second (二贡).
    .third = { S($seat, "is", "are") } out too: Third (三贡).
    .later =
        { S($seat, "is", "are") } out, in { $place ->
            [3] third
           *[4] fourth
        } place.

wind = Headwind and Tailwind (顶风, 背风)
    .set = { S($headwind, "sits", "sit") } on { OWN($first) } right: Headwind (顶风), in danger of the mark. On the left, { S($tailwind, "is", "are") } Tailwind (背风).
    .head-moved = Headwind has escaped, so the danger moves on to { $headwind }, now the nearest player with cards on { OWN($first) } right.
    .tail-moved = Tailwind has gone out, so { S($tailwind, "is", "are") } Tailwind now: the nearest player with cards on { OWN($first) } left.

mark = Who gets the mark (上条)
    .given =
        Four are out, so the deal is over. Of the two left, { S($seat, "is", "are") } nearer to { OWN($first) } right, and Headwind gets the mark (条): { $total ->
            [5] the fifth, which loses the match
           *[other] { $total } of 5
        }. { S($tailwind, "gets", "get") } none, being Tailwind.
    .own-side = It makes no difference that { $seat } and { $first } are partners: the mark goes by seat, not by side.

sweep = The clean sweep (打三家)
    .done = The first three out, { $winners }, are all one side: a clean sweep (打三家). The deal ends at once, and { $losers } get one mark each.

match = Five marks end the match (冒)
    .over = { S($bust, "has", "have") } five marks: bust (冒), and the whole side loses. { $winners } win the match.

dealing = Who is dealt to first
    .random = This is the first deal, so chance picked who was dealt to first: { $seat }.
    .marked = Dealing began with { $seat }, who got the last mark.
    .loser = After a clean sweep, dealing begins with one of the losers at random: { $seat }.

smash = The joker smash (小王砸大王)
    .laid = The joker smash (小王砸大王): { $leader } laid down the Little Joker and { $seat } the Big Joker. Both are out of play, and { S($leader, "leads", "lead") }.
    .both = The joker smash (小王砸大王): { $leader } held both jokers and laid them down, out of play. The Little Joker earns the lead, so { S($leader, "leads", "lead") }.
    .alone = The joker smash (小王砸大王): { $leader } laid down the Little Joker, out of play, and so { S($leader, "leads", "lead") }.
    .kept = { S($leader, "holds the Little Joker and leads", "hold the Little Joker and lead") }. By house rule the jokers stay in hand.

tribute = Paying tribute (进贡)
    .owed = { $owers } were the last two with cards, Headwind and Tailwind, so both owe tribute (进贡).
    .owed-by-three = { $owers } were swept, so all three owe tribute (进贡).
    .next = In the next deal { $owers } owe tribute to { $receivers }: the best tribute card in each hand. The highest paid goes to { $first }.
    .paid = { $seat } paid the highest tribute card in that hand, the { $cards }.
    .none = { S($seat, "holds no joker, 3 or 2, and so pays", "hold no joker, 3 or 2, and so pay") } nothing (没贡).

eat = Receiving tribute (吃贡)
    .first = The highest card paid, { OWN($payer) } { $cards }, goes to First: { $seat }.
    .only = The only card paid, { OWN($payer) } { $cards }, goes to First: { $seat }.
    .second = The next card, { OWN($payer) } { $cards }, goes to Second: { $seat }.
    .third = The last card, { OWN($payer) } { $cards }, goes to Third: { $seat }.
    .tie = { $payer } paid the same rank as { $others }. { OWN($payer) } { $cards } counts as higher, coming from nearer to { OWN($first) } right.

give = Giving a card back
    .demand = { $seat } received tribute and must give one card back to { $payer }. Any card will do.
    .one = Exactly one card goes back, so { $cards } is too many.
    .given = { $seat } gave { $payer } a card in return, the { $cards }.

first-lead = Who leads after tribute
    .highest = { $leader } paid the highest card, so { S($leader, "leads", "lead") }.
    .unpaid = Nobody paid. Of those who owed, the nearest to First's right leads: { $leader }.
    .one-side =
        { $owers } owed and are all one side, so any of them may lead. { S($seat, "chooses", "choose") }, { $paid ->
            [yes] having paid the highest card
           *[no] being nearest to First's right
        }.
    .demand = { $seat } must name the leader, from those who owed tribute: { $owers }.
    .named = { $seat } chose who leads: { $leader }.

ting = Shouldering a mark (挺条)
    .offered = Four are out, and the mark would be { OWN($partner) } fifth. By house rule the left-hand partner, { $seat }, may shoulder it (挺条).
    .demand = { $seat } may take the mark in { OWN($partner) } place, or pass and let the match be lost.
    .taken = { $seat } took the mark in { OWN($partner) } place, so the match goes on. Tribute is owed as before.
    .declined = { $seat } did not take the mark.

wild = Wild cards (配牌)
    .demand = { S($seat, "leads", "lead") }: one to four cards of one rank, and jokers, 3s and 2s may stand in as wild cards. The leader may not pass.
    .made = With wild cards, { $cards } counts as { $count } cards of rank { $rank }.
    .mixed = Wild cards can join only one other rank, and { $natural } are different ranks.
    .too-many = Even with wild cards a set has four cards at most, so { $cards } is too many.
    .low = A set with wild cards has the rank of its lowest card. { $cards } ranks as { $rank }, which does not beat the { $top_rank } of { $top }.

two-players = Playing with two people

slip = Slipping a card in (垫牌)

make-room = Making room (过牌)

block = Blocking the next player (扛牌)

block-lead = Blocking on lead: the second lowest

feed = Feeding a partner

escape = Escaping the Headwind

shoulder = Staying in to shield a partner (挺条)

spare = Choosing the card to give back

race = Racing for tribute

count = Counting the tribute cards

big-cards = When to spend a big card

leads = Choosing a lead

## Not rules.

move =
    .pass = pass
    .take = take the mark
    .give = give { $cards }
    .lead = { $seat } to lead

house =
    .direction = Direction of play
    .direction-clockwise = Clockwise
    .direction-counterclockwise = Counterclockwise
    .inherit = Lead after a finisher (接风)
    .inherit-next = The next player
    .inherit-partner = The next partner
    .ting = Shouldering a mark (挺条)
    .ting-play = By play alone
    .ting-declare = May be declared
    .opening = Jokers in the first deal
    .opening-smash = Laid down
    .opening-keep = Kept in hand
    .wild = Wild cards (配牌)
    .wild-false = Off
    .wild-true = Jokers, 3s and 2s

record =
    .no-joker = A first deal opens with the jokers, so the hands must show who has them. For a later deal add "previous"; for a position in mid-deal add "lead".
    .only-jokers = { $seat } would have no cards left once the jokers were laid down.
    .previous = "previous" lists the last deal's finishers: four seats, or just three if the first three were one side.
    .unseen-payer = { S($seat, "owes", "owe") } tribute, which cannot be worked out from a "?" hand. Write the card paid in that hand and list those who paid under "paid"; or write the hands as they were after tribute, and use "lead" instead of "previous".
    .paid = "paid" must list those who owe tribute and have a tribute card written in their hands: { $holding }.
    .out = "out" must list exactly the seats with no cards, { $empty }, in the order in which they went out.
    .over = With those seats out, the deal would be over already.
    .lead-and-previous = Use "lead" for a position in mid-deal or "previous" for a deal that starts with tribute, but not both.
    .needs-previous = "paid" is for a deal that starts with tribute, so it needs "previous".
    .needs-lead = Someone is out of cards, so this is a position in mid-deal. Add "lead" to say who plays next.
