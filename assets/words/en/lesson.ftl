shown = One way: { $moves }.
missed = That misses the goal. { $hint }
off-line = That is legal too, but this deal went another way: { $move }.
your-move = Your move: { $move }.
not-that = Not quite: you said { $given }.
not-in-hand = The answer is picked from your hand, and "{ $text }" is not there.
answer = Answer: { $answer }
helped = Done with help, so it does not count as solved. Try it by yourself another day.
again = again: { $label }. Or go on typing a card.

pick =
    .seats = Click seats or type their numbers (yours is 0), then Enter.
    .cards = Pick the cards, then Enter.
    .number = Type a number: { $number }

finished = Finished: { $title }
unfinished = Exercises that you skipped: { $count }. Do them, or have each one shown, to finish the lesson.
with-help = Done with a hint or the answer shown: { $count }. Solve them by yourself another day to earn the lesson's ✓.
quiz = ›Test yourself on this lesson
next = Next comes "{ $title }".
last = That was the last lesson of this course. Time to play!
to-table = To the table
to-page = Page
go-back = Go to the first
previous = Previous
skip = Skip
