"""Why one move is worse than another: both are played to the end on the same layouts, and compared."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from tutor.coach.effort import Effort, Progress
from tutor.coach.evaluation import FAULTS, Evaluation, Event, Shift
from tutor.coach.game_coach import Stop, coach_for
from tutor.coach.network.playouts import Diary
from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import reasons_for
from tutor.coach.rivals import tempting_faults
from tutor.coach.search import evaluate, open_ends
from tutor.coach.trials import Stopped, Trials
from tutor.rules.view import View

SEARCH_TIME = 0.75  # of a time limit
FEWEST_LAYOUTS = 16
MOST_LAYOUTS = 256
# Shares of the search's work: for the best move and its chief rival, and for all the other faults.
CHIEF_WORK = 0.3
OTHERS_WORK = 0.12
OTHER_LAYOUTS = 7919  # added to the search's seed, so that a fluke of its layouts is not repeated here
SURE = 2.7  # standard errors; some twenty events are tried, and none may pass by chance
NOTICEABLE = 0.07  # the least shift in an event's chance that is worth a sentence
STRIKING = 0.13  # and the least that is worth a second clause
IN_STEP = 1.8  # for an outcome that can be said of the same move as the event before it
TAUGHT = 2.5  # how much more an event counts if the principle in hand works through it


class Telling(NamedTuple):
    """One playout."""

    events: frozenset[Event]
    outcomes: frozenset[Event]
    value: float


class Teller:
    def __init__(self, view: View, seed: int = 0, this_deal: bool = False, stop: Stop = bool) -> None:
        self.coach = coach_for(view.game.name)
        if this_deal:
            self.coach = self.coach.for_this_deal()
        self.reasons = reasons_for(view)
        self.trials = Trials(view, self.coach, view.position.turn, seed + OTHER_LAYOUTS)
        self.stop = stop
        self._told: dict[int, list[Telling]] = {}

    def tellings(self, move: int, count: int) -> list[Telling]:
        """A move's playouts on the first `count` layouts."""
        trials, told = self.trials, self._told.setdefault(move, [])
        numbers = range(len(told), count)
        playouts = [trials.after(move, number) for number in numbers]
        diaries = [Diary() for _ in numbers]
        for playout, diary in zip(playouts, diaries, strict=True):
            playout.diary = diary
        trials.play_on(playouts, stop=self.stop)
        for number, playout, diary in zip(numbers, playouts, diaries, strict=True):
            layout, end = trials.layout(number).position.copy(), playout.position
            events = frozenset(self.reasons.events(layout, [move, *diary.moves]))
            told.append(
                Telling(events, frozenset(self.reasons.outcomes(end)), trials.judge.value(end, trials.seat))
            )
        return told[:count]


def explained(
    view: View,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    stop: Stop | None = None,
    progress: Progress | None = None,
    asked: int | None = None,
) -> Evaluation:
    """As `evaluate`, with causes. They share any time limit."""
    is_up = Effort(coach_for(view.game.name), seconds, stop=stop).is_up
    searching = seconds and seconds * SEARCH_TIME
    found = evaluate(view, seconds=searching, samples=samples, seed=seed, stop=stop, progress=progress)
    return with_causes(view, found, seed=seed, stop=is_up, asked=asked)


def with_causes(
    view: View,
    evaluation: Evaluation,
    *,
    seed: int = 0,
    stop: Stop = bool,
    this_deal: bool = False,
    asked: int | None = None,
) -> Evaluation:
    """The same verdict, with a cause for each fault where one shows. An `asked` move gets a full look."""
    faults = tempting_faults(view, evaluation)
    if not faults:
        return evaluation
    causes: dict[int, tuple[Shift, ...]] = {}
    with suppress(Stopped):
        for move, cause in _causes(view, evaluation, Teller(view, seed, this_deal, stop), faults, asked):
            causes[move] = cause
    ranking = (replace(option, cause=causes.get(option.move, ())) for option in evaluation.ranking)
    return replace(evaluation, ranking=tuple(ranking))


def _causes(
    view: View, evaluation: Evaluation, teller: Teller, faults: list[int], asked: int | None
) -> Iterator[tuple[int, tuple[Shift, ...]]]:
    best, work = evaluation.best, teller.coach.work
    teller.tellings(best, FEWEST_LAYOUTS)
    cost = teller.trials.work / FEWEST_LAYOUTS
    full = max(FEWEST_LAYOUTS, min(MOST_LAYOUTS, int(CHIEF_WORK * work / (2 * cost))))
    brief = max(FEWEST_LAYOUTS, min(full, int(OTHERS_WORK * work / (len(faults) * cost))))
    taught = _taught_events(view, evaluation)
    ends = open_ends(view, teller.coach) if evaluation.exact else None
    for move in faults:
        count = full if move in (faults[0], asked) else brief
        pairs = list(zip(teller.tellings(best, count), teller.tellings(move, count), strict=True))
        weigh = partial(teller.reasons.weight, best=best, other=move)
        means = _means(pairs, taught, weigh)
        outcome = _outcome(pairs, means)
        if ends:
            # The playouts are not best play, so they explain the solver only where they side with it.
            means = means if outcome else None
            better, worse = (set(teller.reasons.outcomes(ends[each])) for each in (best, move))
            outcome = _sure_outcome(better, worse)
        elif means and means.event.settles:
            outcome = None  # it would only say the same again
        yield move, tuple(shift for shift in (means, outcome) if shift)


def _taught_events(view: View, evaluation: Evaluation) -> Sequence[str]:
    book = playbook_for(view.game.name)
    alike = reasons_for(view).alike
    sound = takewhile(lambda choice: evaluation.grade(choice.move) not in FAULTS, book.choices(view.position))
    fitting = [choice for choice in sound if alike(choice.move, evaluation.best)]
    return [name for choice in fitting for name in book.principle(choice.principle).through]


def shifts(pairs: Sequence[tuple[frozenset[Event], frozenset[Event]]]) -> list[Shift]:
    """The events whose chance clearly turns the mover's way with the first of two moves."""
    both = Counter(event for better, worse in pairs for event in better & worse)
    only_better = Counter(event for better, worse in pairs for event in better - worse)
    only_worse = Counter(event for better, worse in pairs for event in worse - better)
    found = []
    for event in sorted(only_better | only_worse):
        gained, lost = only_better[event], only_worse[event]
        lead = gained - lost if event.good else lost - gained
        # A sign test: only the layouts on which the two moves differ are evidence.
        if lead >= SURE * math.sqrt(gained + lost) and lead >= NOTICEABLE * len(pairs):
            found.append(Shift(event, (both[event] + gained) / len(pairs), (both[event] + lost) / len(pairs)))
    return found


def _means(
    pairs: Sequence[tuple[Telling, Telling]], taught: Sequence[str], weigh: Callable[[Event], float]
) -> Shift | None:
    """What happens on the way that does most to set the moves apart."""

    def weight(shift: Shift) -> float:
        return shift.size * weigh(shift.event) * (TAUGHT if shift.event.name in taught else 1)

    found = shifts([(better.events, worse.events) for better, worse in pairs])
    return max(filter(weight, found), key=weight, default=None)


def _outcome(pairs: Sequence[tuple[Telling, Telling]], means: Shift | None) -> Shift | None:
    """The outcome with which most of the gain comes. One that only moves a loss between partners has none."""

    def weight(shift: Shift) -> float:
        event = shift.event
        gains = [
            (better.value - worse.value) * (1 if (event in better.outcomes) == event.good else -1)
            for better, worse in pairs
            if (event in better.outcomes) != (event in worse.outcomes)
        ]
        is_in_step = means is not None and event.good == means.event.good
        return shift.size * event.weight * (IN_STEP if is_in_step else 1) * sum(gains) / len(gains)

    found = shifts([(better.outcomes, worse.outcomes) for better, worse in pairs])
    if means:
        found = [shift for shift in found if shift.size >= STRIKING]
    return max((shift for shift in found if weight(shift) > 0), key=weight, default=None)


def _sure_outcome(better: set[Event], worse: set[Event]) -> Shift | None:
    turned = [event for event in sorted(better ^ worse) if (event in better) == event.good and event.settles]
    event = max(turned, key=lambda event: event.settles, default=None)
    return event and Shift(event, float(event in better), float(event in worse), exact=True)
