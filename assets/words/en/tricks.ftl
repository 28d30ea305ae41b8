## A message with a value is a rule, and its value is the rule's name. Some lesson teaches each one.

lead = Leading to a trick
    .first = { $dealer } dealt, so the player on the dealer's left leads first: { $seat }.
    .demand = { S($seat, "leads", "lead") }, and may choose any card.
    .led = { $seat } led { $cards }.

follow = Following suit
    .demand =
        The suit led is { $suit }, and { S($seat, "holds", "hold") } { $held }, so { $seat } must follow suit{ $joker ->
            [yes] {""} or play the Joker
           *[no] {""}
        }.
    .void = The suit led is { $suit } and { S($seat, "has", "have") } none, so any card will do.
    .unseen = The suit led is { $suit }, and { $seat } must follow suit if able.
    .must =
        { $cards } cannot be played: the suit led is { $suit }, and { S($seat, "still holds", "still hold") } { $held }. Whoever can follow suit must{ $joker ->
            [yes] {","} unless they play the Joker
           *[no] {""}
        }.
    .followed = { $seat } followed with { $cards }.
    .discarded = { $seat } had no { $suit }, and played { $cards }.
    .joker = { $seat } played the Joker, which is allowed with or without any { $suit }.

highest = The highest card of the suit led
    .took = { $seat } took the trick with { $best }, the highest card of the suit led, { $suit }.
    .won = { OWN($seat) } { $card } won: it is the highest of the { $suit } played.
    .lower = { OWN($seat) } { $card } lost: it followed suit, but is lower than { $best }.
    .off-suit = { OWN($seat) } { $card } lost: the suit led was { $suit }, and no other suit can win, however high the card.

trumps = Trumps (王牌)
    .named = Trumps for this deal are { $trumps }.
    .took = { $seat } took the trick with { $best }: { $trumps } are trumps, and no higher trump was played.
    .won = { OWN($seat) } { $card } won: it is the highest trump in the trick.
    .lower = { OWN($seat) } { $card } lost: it is a trump, but lower than { $best }.
    .lost = { OWN($seat) } { $card } lost: it is of the suit led, but any trump beats that, and { $best } is one.
    .off-suit = { OWN($seat) } { $card } lost: it is neither a trump nor of the suit led, so it cannot win.

stock = Drawing from the face-up stock (贮存牌)
    .drew = { $seat } drew { $cards }, in full view.
    .face-down = { $seat } drew the stock's face-down first card, which nobody else sees.
    .secret = The face-down card that { $seat } drew is { $cards }.
    .unknown = { $seat } drew a card that the record does not name.
    .top = { $cards } now shows on the stock. Whoever takes the next trick draws it.
    .empty = The stock is used up. Play goes on without drawing until the hands are empty.

first-lead = The first lead
    .demand = { S($seat, "makes", "make") } the first lead of the deal, which may not be a trump ({ $trumps }) or a spade. The Joker is allowed.
    .trump = { $cards } is a trump, and the first lead of a deal may not be a trump or a spade. Lead one of the other two suits.
    .spade = { $cards } is a spade, and the first lead of a deal may not be a spade or a trump, even to make a call. Lead one of the other two suits.

down = Laying a card face down (扣牌)
    .demand =
        The first lead may not be a trump or a spade, and { S($seat, "has", "have") } no other suit. So { $seat } must lay one face down and give up the lead{ $joker ->
            [yes] {","} or else lead the Joker
           *[no] {""}
        }.
    .laid = { $seat } had neither suit that may be led first, and laid a card face down. { S($next, "leads", "lead") } instead, with any card.
    .secret = { OWN($seat) } face-down card is { $cards }.
    .lost = { OWN($seat) } face-down card was { $card }. It cannot win, and goes to whoever takes the trick.
    .instead = The first lead may not be a trump or a spade. With no other suit in hand, lay { $cards } or another card face down instead.
    .not-now = Only the first leader of a deal may lay a card face down. Every other card is played face up.
    .joker = The Joker may not be laid face down. It may be led, which calls trumps.
    .needless = { S($seat, "holds", "hold") } a card that is neither a trump nor a spade. Only a leader with no such card may lay one face down.
    .which = Say which card goes face down, as in "down 4s".
    .show = The trick is complete, so { OWN($seat) } face-down card is turned over. Enter that card: it is a trump or a spade.

call-trumps = Calling trumps (请王牌)
    .called = { $seat } led the Joker, which calls trumps (请王牌): whoever holds any { $trumps } must play one.
    .demand = The Joker has called trumps, and { S($seat, "holds", "hold") } { $held }, so a trump must be played.
    .void = The Joker has called trumps, but { S($seat, "has", "have") } no { $trumps }, so any card will do.
    .unseen = The Joker has called trumps, so { $seat } must play one of the { $trumps } if able.
    .must = { $cards } cannot be played: the Joker has called trumps, and { S($seat, "holds", "hold") } { $held }. Whoever has a trump must play one.
    .followed = { $seat } answered the call with the trump { $cards }.
    .discarded = { $seat } had no trump, and played { $cards }.
    .took = { $seat } took the trick: a led Joker calls trumps, and its leader takes every card.
    .won = { OWN($seat) } Joker won: it was led, and so called trumps.
    .lost = { OWN($seat) } { $card } lost: no card can win against a led Joker.
    .not-leading = Only the leader can call trumps. In the middle of a trick the Joker is played without a call.
    .wrong-card = Trumps are called by leading the Joker, not { $cards }.

call-joker = Calling the Joker (请飞牌)
    .may = { S($seat, "leads", "lead") }, and may choose any card. The Joker has not been played, so 3♠ may also be led to call it.
    .called = { $seat } led 3♠ and called the Joker (请飞牌): whoever holds it must play it, and the others may play anything.
    .demand = 3♠ has called the Joker, and { S($seat, "holds", "hold") } it, so it must be played.
    .void = 3♠ has called the Joker. { S($seat, "does", "do") } not hold it, so any card will do: there is no need to follow with a spade.
    .unseen = 3♠ has called the Joker. { $seat } must play it if able, and may otherwise play anything.
    .must = { $cards } cannot be played: 3♠ has called the Joker, and whoever holds it must give it up, even with spades in hand.
    .followed = { $seat } had to give up the Joker.
    .discarded = { $seat } did not have the Joker, and played { $cards }.
    .took = { $seat } took the trick: 3♠ called the Joker, and the caller takes every card, whether or not the Joker appears.
    .won = { OWN($seat) } 3♠ won: it was led to call the Joker.
    .lost = { OWN($seat) } { $card } lost: when 3♠ calls the Joker, no other card can win.
    .not-leading = Only the leader can call the Joker, and this trick has been led already.
    .wrong-card = Only 3♠ can call the Joker, not { $cards }.
    .too-late = The Joker has been played already, so it cannot be called. 3♠ may still be led as an ordinary spade.

## Not rules.

sum =
    .term = { $cards } ({ SIGNED($points) })

move =
    .call = { $cards }, calling the Joker
    .down = { $cards } face down
    .down-unseen = a card face down

misuse =
    .one-card = Each player plays one card to a trick, not { $count }.
    .pass = A turn cannot be skipped: everyone plays a card to every trick. { $demand }
    .draw = Drawing is not a move in this game. { $demand }
    .no-calls = This game has no calls. Just play a card.
    .no-down = No card is laid face down in this game. Play it face up.
    .impossible = { $seat } cannot have made that play: the unseen cards could then not be shared out to fit the suits that each player has shown to lack. Check the earlier cards.

record =
    .uneven = Between tricks every hand is the same size, but { S($leader, "has", "have") } { $wanted } and { S($seat, "has", "have") } { $count }. For a trick in progress, put its cards back in the hands and list them under "moves".
    .stock = Everyone draws after each trick, so the stock must divide evenly among { $players } players, and a stock of { $count } does not.
    .sits-out = With seven players the dealer sits out, so { $seat } can hold no cards, take none and never lead. Set "dealer" to the seat whose hand is "".
    .no-cards = Every hand is empty. That fits only a finished deal, which has no stock and lists each seat's cards under "taken".
    .needs-lead = "{ $key }" describes a position in mid-deal. Add "lead" to say who leads the next trick.
