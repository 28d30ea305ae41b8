## The frame of a hint. A game's principles are in playbook-GAME.ftl, and its events in advice-GAME.ftl.

quoted = { $move }
doing = play { $cards }
principle = Remember “{ $name }”: { $maxim }
exception = By “{ $name }” you would { $move }, but this is an exception.
avoid = What matters here is that you do not { $move }.
first-thought = This is the coach's first thought; it has not played the moves out.

stay-in =
    .better = You could go out now with { $move }, but stay in: { $table }.
    .too = You could go out now with { $move } ({ $table }), but there is no hurry.

equal =
    .all = It hardly matters here: the moves all come out about the same.
    .all-exact = With best play all round, every move here ends the same way.
    .some = About as good: { $moves }.
    .many = About as good, among others: { $moves }.
    .unclear = The other moves are too close to call.

how =
    .surely = will
    .nearly-always = will nearly always
    .usually = will usually
    .more-often = will more often

cause =
    .both = { $first }, and { $then }
    .better = If you { $best } rather than { $other }, { $what }.
    .worse = If you { $other }, { $what }.
    .better-then-worse = If you { $best }, { $good }; if you { $other }, { $bad }.
    .worse-then-better = If you { $other }, { $bad }; if you { $best }, { $good }.
    .best-play = Suppose that nobody errs. { $sentence }

average =
    .loss = If you { $other }, it costs { $loss } on average.
    .exact = With best play all round, it costs { $loss } if you { $other }.
    .carried = If you { $other }, the order of going out changes, and the next deal's tribute costs { $loss } on average.

unit =
    .marks = { $amount } marks
    .points = { $amount } points
    .counters = { $amount } counters
    .wins = { $amount }% of deals
    .matches = { $amount }% of matches

units =
    .marks = marks
    .points = points
    .counters = counters
    .wins = wins in 100
    .matches = matches in 100

table =
    .title = Chance of { $outcome }:
    .losses = Average loss, in { $unit }:
    .losses-rough = Rough average loss, in { $unit }:
    .losses-exact = Loss with best play all round, in { $unit }:
    .more = and { $count } more

move =
    .best = Best: { $move }.
    .only = The only move: { $move }.

verdict =
    .best = Yes: { $move } is the coach's choice too.
    .equal = Fine: { $move } is about as good as the coach's choice, { $best }.
    .unclear = Hard to call: the coach leans to { $best }, but could not show that { $move } is worse.
    .unmeasured = The coach's first thought is { $best }, not { $move }; it has not played them out.
    .foul = A foul: { $move }. The coach prefers { $best }.
    .missed-win = That passes up a sure win: { $move }. The coach prefers { $best }.
    .inaccuracy = A little worse: { $move }. The coach prefers { $best }.
    .mistake = A mistake: { $move }. The coach prefers { $best }.
    .big-mistake = A big mistake: { $move }. The coach prefers { $best }.

grade =
    .best = best
    .equal = as good
    .unclear = unclear
    .inaccuracy = a little worse
    .mistake = mistake
    .big-mistake = big mistake

outcome =
    .other-side-marked = marking the other side
    .match = winning the match
    .win = winning the deal
    .no-jack = taking no jack
    .no-heart = taking no heart
    .top-score = scoring most in this deal
    .plus-score = ending on a plus score
    .no-jack-known = taking no jack among the cards that can be traced
    .no-heart-known = taking no heart among the cards that can be traced
    .top-score-known = scoring most on the cards that can be traced
    .plus-score-known = a plus score on the cards that can be traced

cannot =
    .over = This deal is over, so there is no move to advise on.
    .unseen = It is { OWN($seat) } turn, but that hand is written with "?". The coach needs all of the mover's cards.
    .no-layout = The unseen cards cannot be dealt out so as to fit all that the record says.
    .other-game = This playbook is for { $book }, and the deal is one of { $deal }.
    .effort = The seconds and the samples must be numbers, and not below 0.
