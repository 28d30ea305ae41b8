## What the coach says of the table as a whole.

alert =
    .sweep = A sweep (打三家) is on: two of your side are out, and it takes { $seat } to go out next.
    .swept = Beware a sweep (打三家): two of them are out. If { $seat } is next, all three of you are marked.
    .own-wind = You are Headwind now: get out, or the mark is yours.
    .wind = Headwind is on your side now: { $seat } must get out, or be marked.

trait =
    .tribute = still has a joker, a 3 or a 2
    .no-tribute = has no joker, 3 or 2
    .no-higher = has nothing above the { $card }
    .lower = still has something below the { $card }
    .no-lower = has nothing below the { $card }
