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
    .slim = hardly ever
    .tenths =
        { $tenths ->
            [1] about 1 time in 10
           *[other] about { $tenths } times in 10
        }
    .great = nearly always

wind =
    .now = Headwind falls on { $who }.
    .coming = Headwind falls on { $wind }, who will probably get out. The one most at risk is { $who }.

role =
    .race = Race for First (大贡): this hand gets there { $odds }.
    .open = It is too soon to choose between racing for First (大贡) and supporting: this hand is First { $odds }.
    .support = Support your partners, and do not force the race: this hand is First (大贡) { $odds }.
    .support-one = Support your partner { $seat }, who is better placed: he is First (大贡) { $odds }.
    .sweep = Go out before any opponent, for a sweep (打三家). That comes off { $odds }.
    .stop-sweep = Stop the sweep (打三家): one of you must go out before { $seat }. They sweep you { $odds }.
    .escape = Get yourself out. You escape the mark { $odds }.
    .help = Help him out. He escapes the mark { $odds }.
    .hold = Keep him in. He is marked { $odds }.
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
    .keep = Keep { $sets } for beating others' plays.
