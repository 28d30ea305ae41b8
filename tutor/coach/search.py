"""The one verdict on a view. Hints, warnings, reviews, drills and the expert bot all come from `evaluate`."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from tutor.coach.choosing import chosen, contested, estimates, natural_order, ungraded
from tutor.coach.effort import Effort, Progress
from tutor.coach.endings import Ending
from tutor.coach.evaluation import Evaluation, Option, Outlook
from tutor.coach.game_coach import GameCoach, Stop, coach_for
from tutor.coach.players import Judge
from tutor.coach.results import CARRIED, FEWEST, KEPT, NO_MOVE, SUCCESS, VALUE, Candidate, judged
from tutor.coach.trials import Stopped, Trials
from tutor.rules.position import Position
from tutor.rules.view import View

FIRST_LOOK = 48  # layouts that every move meets, if the work allows
ENOUGH = 160  # layouts for the best move's chance to be good to a few points
MOST_LAYOUTS = 100_000
GRADING = 0.5  # the share of the work up to which a settled choice goes on to grade the other moves
ROUGH = 100  # with fewer, the clock has left only rough chances
SOLVER_STEPS = 60  # positions that the open-hand solver visits in the time of one unit of work


@dataclass(frozen=True)
class _Findings:
    results: Mapping[int, list[float]]  # by move, in the natural order
    samples: int = 0
    candidates: Mapping[int, Candidate] = field(default_factory=dict)  # where the results are sampled
    exact: bool = False
    rough: bool = False

    def error(self, move: int, best: int) -> float:
        if move == best or not self.candidates:
            return 0.0
        return self.candidates[move].error(self.candidates[best])


def evaluate(
    view: View,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    stop: Stop | None = None,
    progress: Progress | None = None,
    this_deal: bool = False,
) -> Evaluation:
    """Ranks the moves of the seat whose turn it is, whose hand must be in sight.

    The result depends on the view, `samples` and `seed` alone, unless `seconds` or `stop` cut it short.
    With `this_deal`, what the deal hands on to the next counts for nothing.
    """
    position, coach = view.position, coach_for(view.game.name)
    if view.to_move not in view.seats or position.hidden(position.turn):
        raise ValueError("the mover's hand is not in this view")
    coach = coach.for_this_deal() if this_deal else coach.for_the_match(position, position.turn)
    leanings = coach.leanings(view)
    order = natural_order(position, coach, leanings)
    effort = Effort(coach, seconds, samples, stop, progress)
    found = _Findings({})
    if not effort.is_none:
        trials = Trials(view, coach, position.turn, seed)
        found = (
            _solved_openly(view, coach, order, effort)
            or _solved(trials, order, effort)
            or _sampled(view, coach, trials, order, effort)
        )
    return Evaluation(
        position.turn,
        _ranking(view, coach, found, {move: leanings[move] for move in order}),
        found.samples,
        found.exact,
        coach.unit,
        coach.outcome,
        coach.mistake,
        coach.big_mistake,
        found.rough,
    )


def outlook(view: View, seat: int | None = None, *, samples: int | None = None, seed: int = 0) -> Outlook:
    """How the deal stands for a seat (the viewer's, by default) at any point, its end included."""
    seat = view.seat if seat is None else seat
    trials = Trials(view, coach_for(view.game.name).for_the_match(view.position, seat), seat, seed)
    over = view.to_move is None
    found = Candidate(NO_MOVE)
    trials.run([found], 1 if over else samples or 2 * ENOUGH)
    value = found.mean(VALUE, found.samples)
    chance = _as_chance(found.mean(SUCCESS, found.samples))
    error = 0.0 if over else found.error(None)
    return Outlook(seat, value, error, chance, trials.judge.match_chance(value, seat), found.samples)


def _is_open(view: View) -> bool:
    """A seat that has only worked out the last hands cannot count on the others' knowing its own."""
    position = view.position
    holding = [seat for seat in range(position.players) if position.counts[seat]]
    return not position.unseen and all(seat in view.seats for seat in holding)


def open_ends(view: View, coach: GameCoach, effort: Effort | None = None) -> dict[int, Position] | None:
    """Where best play leads after each move, if every hand is in sight and the solver can finish."""
    if coach.solve is None or not _is_open(view):
        return None
    effort = effort or Effort(coach)
    return coach.solve(
        view.position, coach.judge(view.position), effort.work * SOLVER_STEPS, effort.for_solver()
    )


def _solved_openly(view: View, coach: GameCoach, order: list[int], effort: Effort) -> _Findings | None:
    ends = open_ends(view, coach, effort)
    if ends is None:
        return None
    position = view.position
    judge = coach.judge(position)
    return _Findings({move: judged(judge, ends[move], position.turn) for move in order}, exact=True)


def _solved(trials: Trials, order: list[int], effort: Effort) -> _Findings | None:
    ending = Ending(trials.start, trials.beliefs, trials.judge, trials.beginner)
    if not ending.layouts:
        return None
    give_up = effort.for_solver()
    while ending.lines:
        # Lines seldom end at once, so three times their number is the least work to come.
        # Half of the work is kept for sampling, in case this fails.
        if ending.work + 3 * len(ending.lines) > effort.work // 2 or give_up():
            trials.work += ending.work
            return None
        ending.step(trials.policy.scores)
        effort.report(ending.work)
    return _Findings({move: ending.plans[move].results() for move in order}, len(ending.layouts))


def _sampled(view: View, coach: GameCoach, trials: Trials, order: list[int], effort: Effort) -> _Findings:
    candidates = [Candidate(move) for move in order]
    lapses = coach.lapses(view.position)
    sound = [each for each in candidates if each.move not in lapses]
    finished = False
    with suppress(Stopped):
        _spend(trials, candidates, sound, coach, effort)
        finished = True
    # A handful of layouts would give figures that only mislead.
    fewest = min(FEWEST, effort.samples or FEWEST)
    measured = [each for each in candidates if each.samples >= fewest]
    if candidates[0] not in measured:
        return _Findings({})
    columns = [estimates(measured, kept) for kept in range(KEPT)]
    results = {each.move: [column[each.move] for column in columns] for each in measured}
    samples = max(each.samples for each in measured)
    return _Findings(
        results, samples, {each.move: each for each in measured}, rough=not finished and samples < ROUGH
    )


def _spend(
    trials: Trials, candidates: list[Candidate], sound: list[Candidate], coach: GameCoach, effort: Effort
) -> None:
    """Gives every move a look, then works on those between which the choice lies, then on doubtful grades."""
    margin, slight = coach.margin, coach.slight

    def is_up() -> bool:
        effort.report(trials.work)
        return effort.is_up()

    most = effort.samples or MOST_LAYOUTS
    before = trials.work
    trials.run(candidates, min(FEWEST, most), is_up)
    cost = (trials.work - before) / (len(candidates) * min(FEWEST, most))  # of one playout
    if cost * len(candidates) * FIRST_LOOK < effort.work / 2:
        trials.run(candidates, min(FIRST_LOOK, most), is_up)
    while True:
        running = contested(sound, margin)
        if not running:
            choice = chosen(estimates(sound), margin)
            best = next(each for each in sound if each.move == choice)
            running = [best]
            if trials.work < GRADING * effort.work:
                running += ungraded(sound, best, slight)
            if len(running) == 1 and best.samples >= (effort.samples or ENOUGH):
                return
        done = min(each.samples for each in running)
        more = min(max(done // 2, FIRST_LOOK), most - done)
        if not effort.samples:
            more = min(more, int((effort.work - trials.work) / (cost * len(running))))
        if more <= 0:
            return
        trials.run(running, done + more, is_up)


def _as_chance(estimate: float) -> float:
    return min(1.0, max(0.0, estimate))


def _ranking(
    view: View, coach: GameCoach, found: _Findings, leanings: Mapping[int, float]
) -> tuple[Option, ...]:
    """`leanings` are in the natural order."""
    position = view.position
    judge: Judge = coach.judge(position)
    lapses = coach.lapses(position)
    values = {move: results[VALUE] for move, results in found.results.items() if move not in lapses}
    best = next(iter(leanings))
    if values:
        # Exact values leave nothing to chance, and few layouts leave much.
        margin = 0.0 if found.exact else coach.margin
        if found.rough or (0 < found.samples < FIRST_LOOK and found.candidates):
            margin += 2 * max(found.error(move, best) for move in values)
        best = chosen(values, margin)

    def option(move: int) -> Option:
        leaning, lapse = leanings[move], lapses.get(move)
        if move not in found.results:
            return Option(move, 0.0, 0.0, math.inf, None, None, move == best, leaning, lapse=lapse)
        value, success, carried = (found.results[move][kept] for kept in (VALUE, SUCCESS, CARRIED))
        loss = max(0.0, values[best] - value)
        error = found.error(move, best)
        equal = not lapse and loss <= max(coach.slight, 2 * error) and loss + error <= coach.mistake
        match = judge.match_chance(value, position.turn)
        return Option(move, value, loss, error, _as_chance(success), match, equal, leaning, carried, lapse)

    def place(option: Option) -> tuple[bool, bool, bool, float]:
        return option.move != best, bool(option.lapse), option.chance is None, -option.value

    return tuple(sorted(map(option, leanings), key=place))
