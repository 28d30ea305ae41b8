## What `tutor check` reports.

at = { $file }:{ $line }: { $cause }

summary = { $course }: lessons { $lessons }, exercises { $exercises }, written questions { $questions }, commented deals { $tours }, faults { $faults }

file =
    .outside = This is a link to a file outside the lesson's folder, so it is not read.
    .missing = This is not a file that can be read.
    .same-id = This lesson has the same name as { $other }, apart from its number. Progress is kept by name, so rename one.
    .no-page = These cards belong to no lesson: there is no { $name }.en.md or { $name }.zh.md.
    .near-page = These cards belong to no lesson: there is no { $name }.en.md or { $name }.zh.md. Did you mean to call this file { $near }?
    .misnamed = This file is not read, because of its name. Did you mean { $name }?
    .no-lessons = There are no lessons in { $path }. A lesson's page is named like 01-pairs.en.md or 01-pairs.zh.md.

page =
    .untitled = A page must begin with a title, such as "# Pairs".
    .one-language = This page has no twin in the other language.
    .differs = The two languages part ways at step { $step }. They need the same hands, questions and "---" breaks in the same order.
    .unnamed = The fence needs one name, as in ```{ $kind } first-pair.
    .unused = "{ $name }" must appear on the page exactly once.
    .link = The link "{ $target }" leads nowhere. A link starts with lesson:, term:, rules:, course: or play:.
    .near-link = The link "{ $target }" leads nowhere. Did you mean "{ $near }"?
    .unmade-link = "{ $text }" shows as text, not as a link. Write [text](term:name) with plain brackets and colon, and put a target with spaces between < and >.
    .fence = The fence "{ $written }" is not one that the tutor knows, so it shows as plain text. Did you mean "{ $near }"?
    .nested = A { $kind } fence inside a list or a quotation shows as plain text. Start it at the left edge.
    .term = This folder has no lesson called "{ $name }". For 01-pairs.en.md, write lesson = "pairs".

goal =
    .empty = A condition needs "event", or "move", or both "score" and "seat".
    .event = "{ $event }" is not an event of any game.
    .rule = "{ $name }" is not the name of a rule.

exercise =
    .no-move = The exercise is decided before the learner has made a move.
    .unpassable = No line of play meets this goal.
    .no-mistakes = List at least one likely mistake under "wrong". It proves that the exercise can be failed.
    .too-large = There are over { $limit } positions to search. Use fewer cards or a smaller "within".
    .not-wrong = "{ $moves }" is listed as wrong, but meets the goal.
    .unreached = The learner can never reach the end of "{ $moves }": an earlier move of it ends the exercise.
    .untried = The learner cannot even try "{ $move }". { $cause }
    .reply = The reply "{ $move }" cannot be read as a move.

judged =
    .no-solver = Perfect replies need "open = true", every card written out, and a game that has a solver.
    .too-large = This position is too large to solve while the learner waits. Use fewer cards.
    .best-fails = "{ $moves }" gets the best result there is, but does not meet the goal.
    .worse-passes = "{ $moves }" meets the goal, but a better result was there to be had. Make that the goal.
    .not-a-move = "{ $move }" is not one of the learner's legal moves here, as records write them.
    .unclear = The moves under "best" must be about equally good, and well ahead of all the others. The search found { $figures }.

ask =
    .nothing = No event of this deal has that fact as seats, cards or a number.
    .differs = "answer" must agree with the rules, which give: { $answer }.
    .not-wrong = An answer listed under "wrong" is the right one.
    .not-held = Cards are picked from the learner's hand, and the answer is not all there.

question =
    .options = A question needs at least one wrong option, and as many in each language.
    .twice = The right option is listed among the wrong ones too.

tour =
    .comment = There is a comment for move "{ $number }", but the line's moves run from 0 to { $moves }.

example =
    .not-shown = The example does not show what it claims to.
    .allowed = The example says that "{ $move }" is refused, but it is legal.
