## A message with an .idea is a tactic, and its value is the tactic's name.

higher =
    { $higher ->
        [0] no higher card in { $suit } is
        [1] one higher card in { $suit } is
       *[other] { $higher } higher { $suit } are
    } still out

cue =
    .last = You have one card left. Can it go now?
    .threat = { $seat } is down to one card, and you choose the suit. What do the draws so far say about that card?
    .void = You have no { $suit }, but you hold the Joker. What does each way out cost?
    .two = You have two cards, so this play needs the call. Which card do you want to be left with?
    .lead = You choose the suit. Which of your { $count } cards do you want to keep, to follow suit and to win the lead?
    .set-suit = The Joker has this trick, and you set the suit. Which of your { $count } cards can you best spare?
    .owner = { $owner } has one card left, and holds the trick with { $best }. Who leads next?
    .follow =
        { OWN($owner) } { $best } holds the trick, and { $later ->
            [0] you play last
            [1] one player comes after you
           *[other] { $later } players come after you
        }. What is the next lead worth to you?

go-out = Going out
    .idea = the first with no cards wins.
    .play = { $cards } is your last card, so it wins the deal.

call = The call
    .idea = say "Page One" as you go down to one card.
    .forgotten = Playing { $cards } without the call is a foul, and makes you take up every card played so far.

draw = Drawing
    .idea = with no card of the suit, you draw until you find one.
    .must = You have no { $suit } and no Joker.
    .keep = You have no { $suit }. Drawing lengthens your hand, but saves the Joker.

joker = The Joker
    .idea = it can go on any trick and beats every card, but only once.
    .play = No card beats the Joker, so the next lead is yours unless someone goes out.
    .then-out = No card beats the Joker, so unless someone goes out first, you lead { $rest } next and win.
    .saves = You have no { $suit }. The Joker shortens your hand and beats every card, where drawing would lengthen it.
    .keep = Kept in hand, the Joker can go on any later trick, and is the surest last card there is.
    .sure = No card beats the Joker, which is not so of { $other }.

block = Blocking a last card
    .idea = choose the suit that a player with one card is least likely to have.
    .play = { OWN($seat) } last card is one of { $possible }, of which { $fits } would go on { $cards }.
    .edge = { OWN($seat) } last card is one of { $possible }: { $many } of them would go on { $other }, and { $few } on { $cards }.

win = Playing for the lead
    .idea = the leader never has to draw, and picks the suit.
    .last = You play last and { $cards } beats { $best }, so the next lead is yours.
    .try = { $cards } would hold the trick for now, and { higher }.
    .stops = { $owner } has one card, and would lead it and win if { $best } stood. { $cards } beats it.
    .edge = { $cards } beats { OWN($owner) } { $best } and { $other } does not, and whoever leads next is safe from drawing.
    .likelier = { $cards } is likelier to win the next lead: the higher cards of its suit still out number { $few }, against { $many } for { $other }.

shed = Shedding a weak card
    .idea = part with a card that will not win a lead, and keep those that might.
    .under = { $cards } does not beat { OWN($owner) } { $best }, so it just shortens your hand.
    .low = { $cards } is unlikely to win a lead at any time: { higher }.
    .edge = Playing { $cards } keeps { $other }, the better card for winning a lead later: { higher }.

cover = Keeping every suit
    .idea = each suit that you hold is one that cannot make you draw.
    .edge = { $other } is your only card in { $suit }, so without it that suit could make you draw. After { $cards } you still hold { $own_suit }.
