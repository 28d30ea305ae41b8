## Generated questions on 打三家.

told =
    .to-beat = The play to beat is { $cards }.
    .unbeaten = { S($seat, "has", "have") } played { $cards }, and now everyone else passes.
    .out-unbeaten = { S($seat, "has", "have") } gone out with { $cards }, and now everyone else passes.
    .goes-out = { S($seat, "goes", "go") } out with { $cards }.
    .paid = { S($seat, "pays", "pay") } { $cards }.
    .none = { S($seat, "has", "have") } nothing to pay.
    .next-deal = The deal has ended like this, and the next is dealt.

partners =
    .ask = Seats 1 to 5 run clockwise from you. Who are { OWN($seat) } partners?
    .why = The sides sit in alternate seats, so { OWN($seat) } partners are { $side }.
    .beside = The players on either hand are both opponents.
    .across = With six at the table, the player straight across is an opponent.

ranks =
    .ask = Which of these beats { $cards }?
    .why = From the top, ranks run Big Joker, Little Joker, 3, 2, A, K and on down to 4.

beat =
    .ask = Pick every card in your hand that you could use to beat it.

lead =
    .not-next = The lead does not move round the table: it is won.
    .not-last = { $seat } only passed last. A pass wins nothing.
    .not-opener = { $seat } led this trick, but that play was beaten.

passes =
    .ask = { S($seat, "has", "have") } just played { $cards }. How many passes in a row will end the trick?
    .why = Everyone else who still has cards must pass: { $seats }. That makes { $count }.
    .out = A player who is out has no turn, and so does not pass.
    .again = Someone who passed earlier in the trick gets another turn, and must pass again.
    .owner = Whoever played the top card does not have to pass on it.

inherit =
    .not-out = { S($seat, "has", "have") } no cards, and so cannot lead.
    .not-next = Someone with cards comes before { $seat }, going on from the finisher. Sides do not matter.
    .not-partner = By this house rule the lead goes to the finisher's next partner with cards, and that is not { $seat }.

wild =
    .ask = You lead { $cards }. What is that?
    .counts-as = { $count } cards of rank { $rank }
    .no-set = Not a legal play
    .not-highest = A wild card takes the rank of the card that it joins: the set ranks as its lowest card.
    .is-set = Jokers, 3s and 2s may join any one rank, so this is a set.

title =
    .ask = What is that player called?
    .first = First (大贡)
    .first-not = First is whoever goes out before anyone else, and someone is out already.
    .second = Second (二贡)
    .second-not = Second is the next one out after First. Count the empty hands.
    .third = Third (三贡)
    .third-not = There is a Third only in a clean sweep, when the first three out are one side.
    .later = No title at all
    .later-not = The first two out always have titles, and so does the third in a clean sweep.

headwind =
    .ask = Who is Headwind (顶风) then?
    .out = { S($seat, "is", "are") } out, and only a player with cards can be Headwind.
    .other-side = { S($seat, "is", "are") } nearest on { OWN($first) } left, which is Tailwind. The right is the other way: anticlockwise.
    .further = Going right from { $first }, someone with cards comes before { $seat }.

tailwind =
    .ask = Who is Tailwind (背风) then?
    .out = { S($seat, "is", "are") } out, and only a player with cards can be Tailwind.
    .other-side = { S($seat, "is", "are") } nearest on { OWN($first) } right, which is Headwind. The left is the other way: clockwise.
    .further = Going left from { $first }, someone with cards comes before { $seat }.

mark =
    .ask = Pick everyone who gets a mark (条).
    .out = { $seat } got rid of every card: no mark.
    .tailwind = { S($seat, "ends", "end") } as Tailwind, who never gets the mark.
    .rival = { S($seat, "ends", "end") } as Tailwind: no mark. Being on First's side is no shelter for Headwind.
    .both = Both of the last two owe tribute, but only Headwind gets a mark.
    .swept = This is a clean sweep, so more than one player is marked.

match =
    .ask = What becomes of the match?
    .why = The match ends when one player has five marks, and that player's side loses.
    .goes-on = It is not over yet
    .goes-on-not = This mark is Headwind's fifth, which ends the match.
    .won = Your side has won
    .won-not = You win only when an opponent gets a fifth mark. Marks are not added up by side.
    .lost = Your side has lost
    .lost-not = You lose only when you or a partner gets a fifth mark. Marks are not added up by side.

ting =
    .ask = The mark would be { OWN($partner) } fifth. Who may shoulder it (挺条)?
    .right = { S($seat, "is", "are") } the partner on { OWN($partner) } right. It is the one on the left, two seats on.
    .rival = { S($seat, "is", "are") } on the other side. Only a partner shoulders a mark.

dealing =
    .ask = The deal has ended like this. Who is dealt to first in the next?
    .first = First earns the best tribute card, not the first card dealt.
    .unmarked = { $seat } did not get this deal's mark.

smash =
    .ask = In a match's first deal, the dealing starts with { $first }. { S($big, "gets", "get") } the Big Joker, and { $little } the Little Joker. Who leads?
    .not-big = The Big Joker is the one that gets smashed. It is the Little Joker that earns the lead.
    .not-first = Being dealt to first does not earn the lead.

owes =
    .ask = The deal has ended like this. Pick everyone who owes tribute (进贡) in the next.
    .out = { $seat } went out, and only those left with cards owe.
    .more = Everyone who was left with cards owes, not just one of them.

pay =
    .pick = You owe tribute, and have just been dealt this hand. Pick the card that you pay.
    .ask = You owe tribute, and have just been dealt these cards. What do you pay?
    .card = You pay your { $cards }
    .nothing = No card at all
    .not-tribute = { $cards } is not a tribute card. Only jokers, 3s and 2s are ever paid.
    .lower = { $cards } is a tribute card, but you must pay your highest. They run Big Joker, Little Joker, 3, 2.
    .must = { $cards } is a tribute card, so it must be paid, even as your only one.

eat =
    .ask = Who receives { OWN($payer) } { $cards }?
    .nothing = { S($seat, "receives", "receive") } nothing. The cards go out in order of finishing, highest first, for as long as they last.

give =
    .ask = Pick every card that you may give back.

first-lead =
    .ask-leader = Who leads the first trick?
    .ask-seat = Who chooses the first leader?
    .out = { $seat } went out last time. The lead is for those who owed tribute.
    .lower = { $seat } owed, but did not pay the card that counts highest.
    .further = Nobody paid, and going right from First the other ower comes before { $seat }.
