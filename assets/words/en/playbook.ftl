## The card that lists a game's principles.

title = Playbook
order = Go down the list: the first that applies decides.
when = When: { $text }
play = Play: { $text }
why = Why: { $text }

worth =
    .gain = Measured: it gains { $gain } (±{ $error }) each time that it changes the move.
    .unclear = Measured: what it gains or loses is too small to show.
    .loss = Measured: it loses { $gain } (±{ $error }) each time that it changes the move.

do =
    .drill = Drill it
    .games = Other games

help =
    A game's principles on one page. Go down the list: the first that applies decides. Where a hint speaks of an exception, the coach has found that principle's move wanting.
    Below the list are the chosen principle's condition, its move, why it works, and what it was measured to be worth: the same cards were played out with it and without it.
    Enter drills it, and ← → turn to the other games. At a table, / opens this card at the principle of the last hint.

drills =
    .heading = { $number }/{ $length } { $name }
    .few =
        { $count ->
            [1] Only one drill trains “{ $name }”, so the game's other drills fill the set.
           *[other] Only { $count } drills train “{ $name }”, so the game's other drills fill the set.
        }
    .none = No drill trains “{ $name }” yet, so here are the game's other drills.
    .unrated = You know the principle, so this is not rated.
