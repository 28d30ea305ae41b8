## What is wrong with something that was typed, or with a file.

cards =
    .too-long = That is too long to be cards or a move: the limit is { $limit } characters.
    .unreadable = "{ $text }" is not a card. Write cards like 10h, ♠A, joker, LJ or BJ.
    .needs-suit = { $card } needs a suit in this game: s, h, d or c, as in { $card }h.
    .which-joker = This game has two jokers. Write BJ for the big one or LJ for the little one.
    .which-count = "{ $text }" does not say clearly how many of which card. Write each card, as in 3 3 K K K, or ?5 for five unseen cards.
    .which-suit = "{ $text }" gives a colour, but each colour has two suits. Write ♠ ♥ ♦ ♣, or s h d c.
    .not-in-pack = { $card } is not a card of this game's pack.

move =
    .over = The deal is over, so no more moves can be made.
    .not-held = { S($seat, "does", "do") } not hold { $cards }.
    .unreadable = "{ $text }" is not a move. { $demand }
    .illegal = Move { $number }, "{ $move }", cannot be played. { $cause }
    .too-many = A record may hold { $limit } moves at most.

file =
    .too-large = The file is too large: the limit is { $limit } KB.
    .too-deep = The file's brackets or keys are nested too deeply: keep to { $limit } levels.
    .long-number = The file has a number of over 100 digits.
    .wide = Line { $line } has a full-width "{ $found }". TOML needs the plain "{ $plain }".
    .wide-space = Line { $line } has a full-width or no-break space. TOML needs a plain one.
    .not-utf8 = The file is not UTF-8 text. Save it again with the encoding set to UTF-8.
    .quotes = Line { $line } has Chinese or curly quotation marks. TOML needs plain ones: "like this".
    .syntax = Line { $line } is not valid TOML: { $cause }.
    .unreadable = { $path } cannot be read: { $cause }.

name =
    .key = "{ $key }" is not a key that can be used here. { $advice }
    .rule = "{ $key }" is not a house rule of this game. { $advice }
    .game = "{ $key }" is not a game that the tutor knows. { $advice }
    .language = "{ $key }" is not a language that the tutor speaks. { $advice }
    .hand = The lesson's TOML file has no hand called "{ $key }". { $advice }
    .twice = "{ $first }" and "{ $key }" are the same key, since letter case does not count. Keep one.
    .near = Did you mean "{ $name }"?
    .known = The choices are { $names }.
    .none = There are none.

value =
    .missing = "{ $key }" is missing.
    .kind =
        "{ $key }" must be { $kind ->
            [text] text in quotation marks
            [number] a whole number
            [flag] true or false
            [list] a list in square brackets
           *[table] a table
        }.
    .items =
        Each item of "{ $key }" must be { $kind ->
            [text] text in quotation marks
            [number] a whole number
           *[table] a table
        }.
    .range = "{ $key }" has { $value }, but must be from { $low } to { $high }.
    .choice = The choices for "{ $key }" are { $options }.
    .seat-twice = "{ $key }" names a seat twice.
    .per-seat = "{ $key }" needs one item for each of the { $players } seats, but has { $count }.
    .match-over = Under "{ $key }" a total has reached { $limit }, so the match is over already.
    .players = This game is for { $low } to { $high } players, not { $count }.
    .players-exactly = This game needs { $low } hands, not { $count }.

voids =
    .suit = "voids" has "{ $text }", but takes only the suit letters s, h, d and c.
    .held = "voids" says that { S($seat, "lacks", "lack") } a suit, but the hand has { $cards }. If that was drawn since, list it under "shown".
    .impossible = The unseen cards cannot be shared out so that each seat lacks the suits under "voids".

place =
    .under = In "{ $key }": { $cause }
    .twice =
        { $count ->
            [1] { $card } is listed twice, the second time in "{ $key }".
           *[other] The pack has only { $count } cards of rank { $card }, and "{ $key }" lists one more.
        }
    .removed = "{ $key }" lists { $card }, which is not in the pack for { $players } players.
    .not-shown = "shown" lists { $card } for { $seat }, who does not hold it.
    .too-many-unseen = The counts do not add up: { $hidden } cards are marked "?", but only { $unlisted } of the pack are listed nowhere.
    .too-few-unseen = The counts do not add up: { $unlisted } cards are listed nowhere, but only { $hidden } are marked "?". List the other { $gap } under "played", or add "?{ $gap }" there if you forget which they were.
    .empty-leader = { S($seat, "has", "have") } no cards, and so cannot lead.
    .long-hand = { S($seat, "has", "have") } { $count } cards, but a hand here holds { $most } at most.

terminal = The tutor is a full-screen app and needs a terminal window. "tutor --help" lists the commands that print plain text.
