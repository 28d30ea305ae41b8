## Words that several screens share.

too-small = This window is { $width }×{ $height }, and the table needs 80×24. Please make it larger, or the text smaller. Nothing has been lost.
lesson-link = ›{ $title }
choose-first = Choose an option first, by its number or with ↑↓.
pick-first = Choose first: type it, click it, or use ← →.
legal = You may play:
setting = { $name }: { $value }

key =
    .enter = Enter
    .space = Space

do =
    .back = Back
    .language = 中文
    .glossary = Terms
    .rules = Rules
    .help = Help
    .settings = Settings
    .quit = Quit
    .scroll-up = Scroll up
    .scroll-down = Scroll down
    .links = Follow link
    .play = Play
    .choose = Choose
    .answer = Answer
    .cursor = Move
    .cursor-seat = Seat
    .cursor-left = Move left
    .pick = Pick
    .pick-seat = Pick
    .lift = Lift / other row
    .step = Next move
    .step-back = Step back
    .why = Why?
    .faster = Faster bots
    .slower = Slower bots
    .onward = Continue
    .retry = Retry
    .hint = Hint
    .moves = Legal moves
    .show-me = Show me
    .undo = Undo
    .next-option = Down
    .last-option = Up
    .change = Change
    .change-back = Change back

role =
    .you = You
    .partner = partner
    .rival = opponent
    .holds = holds
    .took = took

## A joker as a chip, and the two rows of its face.

chip =
    .joker = Jkr
    .lj = LJ
    .bj = BJ

face =
    .joker = Jk/★
    .lj = LJ/☆
    .bj = BJ/★
