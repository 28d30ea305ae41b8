## The coach at the table.

step =
    .nudge = Hint
    .tactic = The idea
    .move = Which move?
    .chances = Compare

why-not = Why not…?
thinking = The coach is thinking…
thinking-long = The coach is thinking… { $percent }%
which-move = Make the move that you wonder about. The coach will give its view, and nothing will be played.
warning = Wait: this move ({ $move }) looks like a { $grade }. Look again, press m to hear why, or repeat it to play it anyway.

level =
    .beginner = Beginner
    .casual = Casual
    .strong = Strong
    .expert = Expert
    .auto = To suit my results (now { $level })
