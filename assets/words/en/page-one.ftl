## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

follow = Leading and following suit
    .lead = { S($seat, "leads", "lead") }, so any card will do.
    .demand = The suit is { $suit }, so { $seat } must play one of them: { $cards }.
    .or-draw = { $seat } must follow in { $suit } or play the Joker, or else draw.
    .led = { $seat } led { $cards }, so the suit is { $suit }.
    .followed = { $seat } followed with { $cards }.
    .must = { $cards } does not follow suit. The suit is { $suit }, and { S($seat, "holds", "hold") } { $held }.
    .no-pass = Nobody passes in this game. { $demand }

trick = Who takes the trick
    .top = { OWN($seat) } { $cards } won: no higher card in { $suit } was played.
    .beaten = { OWN($seat) } { $cards } lost: { $best } is higher.
    .won = { $cards } was the highest of the { $suit }, so { S($seat, "takes the trick and leads", "take the trick and lead") } the next. The cards are set aside.

draw = Drawing until you can follow
    .demand = { S($seat, "has", "have") } no { $suit }, and must draw from the stock until one turns up.
    .must = { $cards } does not follow suit, and cards cannot be thrown away here. With no { $suit }, { $seat } must draw until one turns up.
    .no-need = Only a player with no { $suit } draws, and { S($seat, "holds", "hold") } { $held }.
    .on-lead = The leader never draws: { $seat } may lead any card.
    .after-joker = The Joker was led, so there is no suit to draw for: { $seat } may play any card.
    .drew = Having no { $suit }, { $seat } drew a card, which makes { $count }.
    .found = The card is { $cards }, which follows suit.
    .found-joker = The card is the Joker, which may be played at once or kept.
    .missed = The card is { $cards }: still no { $suit }.

joker = The Joker
    .or-follow = The suit is { $suit }, so { $seat } must play one of them, { $cards }, or else the Joker.
    .or-draw = { S($seat, "has", "have") } no { $suit }, and may either play the Joker or keep it and draw.
    .set-suit = The Joker was led, so { $seat } may play any card, and it sets the suit.
    .led = { $seat } led the Joker. It has no suit, so the next card sets one.
    .suit-set = { $seat } played { $cards } after the Joker, so the suit is { $suit }.
    .played = { $seat } played the Joker, which goes on any suit.
    .top = { OWN($seat) } Joker won: it beats every card.
    .beaten = { OWN($seat) } { $cards } lost: nothing beats the Joker.
    .won = The Joker beats every card, so { S($seat, "takes the trick and leads", "take the trick and lead") } the next. The cards are set aside.

stock = When the stock runs out
    .reshuffled = The stock was empty, so the { $count } set-aside cards were shuffled into a new one.
    .dry = { $seat } had to draw for { $suit }, but the stock is empty and no cards are set aside. The deal ends with no winner.

call = Calling "Page One" (第一张)
    .called = { $seat } called "Page One!" with { $cards }: one card left.
    .early = It is too soon to call: { S($seat, "holds", "hold") } { $count } cards. The call goes with the second-last card.
    .late = The last card needs no call. Just play it.
    .with-card = The call is made as a card is played. Name the card too, as in "7h call".

penalty = Forgetting to call
    .taken =
        { $seat } went down to one card without calling "Page One", and so must take up every played card: { $aside } set aside + { $trick } in this trick = { $count }. That makes a hand of { $total }.
    .new-trick = Nobody takes that trick. The player on { OWN($seat) } left leads a new one: { $leader }.

out = Going out
    .won = { $cards } was { OWN($seat) } last card, so { S($seat, "wins", "win") } at once and the deal is over.

match = A match of five deals
    .over = After { $deals } deals, { S($winners, "has", "have") } won the most, { $total }, and so the match.
    .shared = After { $deals } deals, { $winners } have won { $total } each, and share the match.

deduce = Working out the last card

block = Blocking the last card

tempo = Winning the lead when it matters

tactics = Page One 第一张 tactics

## Not rules.

move =
    .draw = draw
    .call = { $cards }, "Page One!"

typed =
    .one-card = One card goes at a time, so { $cards } is too many.
    .known-draw = A draw names its card only when the top of the stock is written as "?". Just write "draw".
    .impossible = { $seat } cannot have done that: the unseen cards could not then be shared out to fit the draws so far.

record =
    .empty-hand = { S($seat, "has", "have") } no cards, so the deal would be over already.
