## The deals that have been played, and records.

page = History · page { $number }
empty = No deals yet. Each one that you finish will be kept here.
about-open = A record is a small text file of one deal. Open one that you saved, or were sent.
about-deal = Enter: replay it, review it, play it again or save it.
unfinished = This deal was not entered to its end.
seat = Seat
held = Cards held
from = Seen and played from
own = { $seat } (where you sat)
replay = Replay
again = Played again

score =
    .dasanjia = Marks
    .page-one = Wins
    .fifty-one = Points
    .four-jacks = Points
    .picture-taking = Points
    .two-ten-jack = Points
    .hearts = Counters

intro =
    .whole = Moves: { $moves }. Nothing that you do here changes your match.
    .unseen = Moves: { $moves }. Some hands are not known, so it cannot be played again.

do =
    .open = Open a record…
    .older = Older deals
    .newer = Newer deals
    .replay = Replay it, move by move
    .review = Review it with the coach
    .again = Play it again, against the bots
    .follow = Go on from its last move, with the coach
    .save = Save as a record
    .save-short = Save

step =
    .at = Move { $made } of { $moves }
    .on = Next round
    .back = Previous round
    .start = Start
    .end = Finish

help =
    .list = Every deal that you have finished is here, the latest first. ← and → turn the pages.
    .deal = Choose the seat in the last row, and then what to do from it.
    .replay = → makes the next move and ← takes it back. The text says what each move caused. o shows every hand that is known.
