heading = Review · move { $number } of { $count }
retry-heading = Another try · not scored
help =
    The table shows the position before a move, and the coach says what was played and how good it was. A decision is graded only on what its maker could see.
    The graph has a column for the start, one for each decision and one for the end. Under it, ! marks a big mistake, ? a mistake, · a move that was a little worse, and ▲ where you are.
    The last page tells the deal's story: the turning point, the luck, a move well made, and a principle to take away. Click a line to go to its move, and press d to drill the principle. Press e to ask why a partner played as he did; once the deal is over, the answer comes from his own hand.
    Then it splits the result in three: what the cards were worth to a good player, what your faults cost on average, and the rest, which is how the unseen cards lay and what the others did.
retry-help = Play on from the chosen point, with the same cards. Nothing here changes your match or your history.
progress = Decisions graded: { $done } of { $count } ({ $percent }%)
whose = The deal as { $seat } saw it.
start = Start
end = End
now = Now
headline = Move { $number }: { $move } ({ $grade })
played = { OWN($seat) } move: { $move }

count =
    .big-mistake =
        { $count ->
            [1] one big mistake
           *[other] { $count } big mistakes
        }
    .mistake =
        { $count ->
            [1] one mistake
           *[other] { $count } mistakes
        }
    .inaccuracy =
        { $count ->
            [1] one small slip-up
           *[other] { $count } small slip-ups
        }

decisions =
    { $count ->
        [1] one decision
       *[other] { $count } decisions
    }

summary =
    .faults = In { decisions }, { $faults }.
    .clean = In { decisions }, the coach found no fault.
    .no-choice = There was no decision to grade.

turning =
    .own = The turning point was move { $number }. You chose to { $move }, which loses { $loss } on average; it was best to { $best }.
    .move = The turning point was move { $number } ({ $seat }: { $move }), which left you { $way }.
    .forced = The turning point was move { $number } ({ $seat }: { $move }, with no choice), which left you { $way }.

way =
    .up = much better off
    .down = much worse off

luck =
    .even = Luck about evened out.
    .good = Luck was with you: how the cards lay, and what the others did.
    .rescued = Luck made up for your mistakes.
    .bad = Luck was against you: how the cards lay, and what the others did.
    .blameless = Luck was against you, through no fault of yours.

well-done = Well done at move { $number } ({ $move }): to { $other } would lose { $gain } on average.
take-away =
    Take away “{ $name }”: { $maxim } It would have mended { $count ->
        [1] one of your faults.
       *[other] { $count } of your faults.
    }

unit =
    .marks = Skill and luck, in marks, counting the tribute to come:
    .points = Skill and luck, in points:
    .counters = Skill and luck, in counters:
    .wins = Skill and luck (a win is 1):
    .matches = Skill and luck (winning the match is 1):

graph =
    .points = Expected result of the deal, in points:
    .counters = Expected result of the deal, in counters:

account =
    .cards = The cards dealt
    .skill = Your decisions
    .luck = Luck, others' play
    .result = Result (+ is good)
    .now = So far (+ is good)

do =
    .open = Review
    .retry = Try again from here
    .worst = Worst moves
    .decision = Decisions
    .decision-back = Previous decision
    .step = Moves
    .summary = Summary
    .drill = Drill it
    .seat = Next seat
    .return = Back to the review

retried =
    .now = This time: { $scores }.
    .then = The first time: { $scores }.
    .score = { $seat } { SIGNED($points) }

cannot =
    .seat = There is no seat { $seat } in this deal: they run from 0 to { $last }.
    .unseen = { OWN($seat) } hand is written with "?", so its decisions cannot be graded.
