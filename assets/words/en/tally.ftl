## The score keeper for a real match of 打三家.

player = Player { $number }
first = First
marked = Marked
begin = The list goes clockwise round the table. ▲ is one side and △ the other. Anyone may be dealt to first in the first deal.
help =
    As each player goes out, click the name or press its number. The deal is scored when four are out, or three of one side.
    Before a fifth mark you are asked whether the partner shoulders it (挺条). If your table does not allow that to be declared, decline.
    u takes back any entry, even a new match. Everything is saved at once.

ask =
    .first = Deal { $number }: who went out first?
    .next = Who went out next?
    .start = If the match has begun, set the marks (条) that each player has already.
    .names = Type the six names clockwise round the table, with commas or spaces between. Partners sit alternately.

dealing =
    .marked = The next deal starts with { $seat }, who got the mark.
    .loser = The next deal starts with any of the three losers. Chance picks { $seat }.

do =
    .undo = Undo
    .start = Marks so far
    .names = Names
    .strokes = Tally in circles
    .circles = Tally in strokes of 正

wrong =
    .over = This match is over. Start a new one, or undo.
    .out = { $seat } is out already.
    .six = Six names are needed, and that is { $count }.
    .long = "{ $name }" is too long: the limit is { $limit } letters, or { $half } Chinese characters.
    .twice = Two players are called "{ $name }". Make them differ.
