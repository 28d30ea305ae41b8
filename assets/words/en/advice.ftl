## The frame of a hint. Each game's reasons are in advice-GAME.ftl.

idea = { $name }: { $idea }
idea-level = Little is at stake here. { idea }
quoted = { $move }
no-edge = No one feature of the position shows why: the gap comes out as the deal is played on.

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

equal =
    .all = It hardly matters here: the moves all come out about the same.
    .all-exact = With best play all round, every move here ends the same way.
    .some = About as good: { $moves }.
    .many = { $count } other moves are about as good, among them { $moves }.
    .unclear = The other moves are too close to call.
    .trade = One move ({ $now }) has the better chance of { $outcome }, { $high }% against { $low }%; the other ({ $later }) makes up for it in the next deal's tribute.

figures =
    .chance = Chance of { $outcome }: { $high }% ({ $best }) against { $low }% ({ $move }).
    .exact = With best play all round, the coach's move ({ $best }) makes sure of { $outcome }, and the other ({ $move }) does not.
    .loss = On average the other move ({ $move }) costs about { $loss }.
    .exact-loss = With best play all round, the other move ({ $move }) costs { $loss }.
    .carried = The gap lies mainly in the order of going out: after the coach's move ({ $best }), the next deal's tribute is about { $worth } better for your side.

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

unit =
    .marks = { $amount } marks
    .points = { $amount } points
    .counters = { $amount } counters
    .wins = { $amount } wins
    .matches = { $amount } of a match

table =
    .title = Chance of { $outcome }:
    .title-rough = Rough chance of { $outcome }, give or take { $margin } points:
    .title-ranked = Chance of { $outcome } (ranked by average result):
    .title-exact = Sure of { $outcome }, with best play all round?
    .yes = yes
    .no = no
    .more = and { $count } more

cannot =
    .over = This deal is over, so there is no move to advise on.
    .unseen = It is { OWN($seat) } turn, but that hand is written with "?". The coach needs all of the mover's cards.
    .no-layout = The unseen cards cannot be dealt out so as to fit all that the record says.
    .effort = The seconds and the samples must be numbers, and not below 0.
