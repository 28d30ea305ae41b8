## The plan for a hand.

joint =
    .list = { $first }, { $rest }
    .order = { $first } → { $rest }

winners =
    .some = Big cards: { $sets }
    .none = Big cards: none

losers =
    .some = Small cards: { $sets }
    .none = Small cards: none

odds =
    .slim = slim
    .tenths = about { $tenths } in 10
    .great = very high

wind =
    .now = Headwind falls on { $who }.
    .coming = Headwind falls on { $wind }, who will probably get out. The one most at risk is { $who }.

role =
    .race = Race for First (大贡): your chance is { $odds }.
    .open = It is too soon to choose between racing and supporting: your chance of First (大贡) is { $odds }.
    .support = Support your partners, and do not force the race: your chance of First (大贡) is { $odds }.
    .support-one = Support your partner { $seat }, who is better placed: his chance of First (大贡) is { $odds }.
    .sweep = Go out before any opponent, for a sweep (打三家). The chance is { $odds }.
    .stop-sweep = Stop the sweep (打三家): one of you must go out before { $seat }. The risk is { $odds }.
    .escape = Get yourself out. Your chance of escaping the mark is { $odds }.
    .help = Help him out. His chance of escaping the mark is { $odds }.
    .hold = Keep him in. The chance that he is marked is { $odds }.
    .stay = It is better that you take this mark, so do not hurry out.
    .wait = Do not hurry out: just now your side does better with you still in.
    .partner-stays = He will probably take this mark on purpose, and needs no help out.
    .settle = The play is over. All that is left is who takes the mark.

step =
    .now = Now: { $move }.
    .out = Now: { $move }, and go out.
    .stay-in = Now: { $move }. You could go out, but stay in.
    .then = If that holds, lead { $cards }.
    .then-out = If that holds, go out with { $cards }.
    .order = Later leads, roughly: { $sets }.
    .last = That leaves { $sets } to shed.
    .keep = Keep for beating others' plays: { $sets }.
