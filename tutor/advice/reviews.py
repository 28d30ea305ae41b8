"""Reviewing a deal: which moves to grade, and `tutor review` as text or JSON."""

import json
import sys
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from tutor.advice import jobs
from tutor.advice.hints import check_effort
from tutor.advice.worker import Job
from tutor.coach.beliefs import NoLayout
from tutor.coach.evaluation import Evaluation
from tutor.coach.game_coach import coach_for
from tutor.coach.results import FEWEST
from tutor.coach.review import Decision, Review
from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.rules.deal import Deal
from tutor.words import Words

MOST_MOVES = 1_000
MOST_DECISIONS = 150
MOST_WORK = 200_000  # samples, over all the decisions and the two ends


class Choice(NamedTuple):
    step: int
    before: Deal
    move: int


def last_move(deal: Deal) -> int:
    """As the coach lists it: a record may also name suits that mean nothing, or the cards drawn."""
    assert deal.before and deal.move
    codes = deal.before.codes
    return codes[
        deal.move if deal.move in codes else next(move for move in codes if deal.move.startswith(move))
    ]


def choices(deal: Deal, seats: Sequence[int]) -> list[Choice]:
    """The turns at which these seats had more than one move, and a hand that the record shows."""
    return [
        Choice(step, before, last_move(after))
        for step, after in enumerate(deal.history()[1:])
        if (before := after.before)
        and before.to_move in seats
        and not before.position.hidden(before.position.turn)
        and len(before.codes) > 1
    ]


def check_length(deal: Deal) -> None:
    if (count := len(deal.history()) - 1) > MOST_MOVES:
        raise TutorError(Note("api.limit.moves", limit=MOST_MOVES, count=count))


def check_work(decisions: int, samples: int | None = None) -> None:
    if decisions > MOST_DECISIONS:
        raise TutorError(Note("api.limit.decisions", limit=MOST_DECISIONS, count=decisions))
    if (samples or 0) > (most := MOST_WORK // (decisions + 2)):
        raise TutorError(Note("api.limit.work", limit=MOST_WORK, most=most))


class Memory(Protocol):
    """Evaluations that need not be worked out again."""

    def recall(self, point: jobs.Viewpoint) -> Evaluation | None: ...

    def keep(self, point: jobs.Viewpoint, evaluation: Evaluation) -> None: ...


class Grader:
    """The review loop. It says which jobs a review needs, and leaves it to the caller where they are done."""

    def __init__(
        self, deal: Deal, seats: Sequence[int], memory: Memory | None = None, samples: int | None = None
    ) -> None:
        self.samples = samples
        self.deal = deal
        self.seats = seats
        self.memory = memory
        self.choices = choices(deal, seats)
        self.decisions: dict[int, Decision] = {}  # by step, as they are graded

    def run(self) -> Generator[Job[Any], Any, Review]:
        """Yields each job, and is sent its answer."""
        deal = self.deal
        check_length(deal)
        check_work(len(self.choices), self.samples)
        memory = self.memory
        for step, before, move in self.choices:
            point = jobs.Viewpoint.of(before, self.seats)
            evaluation = memory.recall(point) if memory else None
            if evaluation is None:
                evaluation = yield partial(jobs.evaluate, point, samples=self.samples)
                if memory:
                    memory.keep(point, evaluation)
            self.decisions[step] = Decision(step, before.view(*point.seats), move, evaluation)
        start = yield self._outlook(deal.history()[0])
        end = yield self._outlook(deal)
        coach = coach_for(deal.game.name)
        decisions = tuple(self.decisions.values())
        return Review(start, decisions, end, deal.to_move is None, coach.unit, coach.outcome, deal.unscored)

    def _outlook(self, deal: Deal) -> Job[Any]:
        return partial(jobs.outlook, jobs.Viewpoint.of(deal, self.seats), samples=self.samples)


def review(
    deal: Deal,
    seat: int | None = None,
    samples: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """For `seat`, or else the first whose hand the record shows."""
    check_effort(None, samples)
    samples = FEWEST if samples == 0 else samples  # there is no grade without figures
    check_length(deal)
    first = deal.history()[0]
    known = [seat for seat in range(deal.players) if not first.position.hidden(seat)]
    if seat is None:
        seat = next((seat for seat in known if first.position.counts[seat]), 0)
    deal.check_seat(seat)
    if seat not in known:
        raise TutorError(Note("review.cannot.unseen", seat=Seat(seat)))
    grader = Grader(deal, [seat], samples=samples)
    work = grader.run()
    answer = None
    try:
        while True:
            job = work.send(answer)
            if progress and len(grader.decisions) < len(grader.choices):
                progress(len(grader.decisions), len(grader.choices))
            answer = job(lambda: False)
    except StopIteration as end:
        found: Review = end.value
        return found
    except NoLayout:
        raise TutorError(Note("advice.cannot.no-layout")) from None


def report(deal: Deal, seat: int | None, samples: int | None, in_json: bool, words: Words) -> str:
    """What `tutor review` prints. On a terminal it counts the decisions off as it goes."""

    def progress(done: int, count: int) -> None:
        print(words("review.progress", done=done, count=count), end="\r", file=sys.stderr, flush=True)

    found = review(deal, seat, samples, progress if sys.stderr.isatty() else None)
    if sys.stderr.isatty():
        print(" " * 40, end="\r", file=sys.stderr, flush=True)
    return json.dumps(as_json(found, words)) if in_json else as_text(found, words)


def headline(decision: Decision, words: Words) -> str:
    move = decision.view.game.describe_move(decision.move)
    return words(
        "review.headline", number=decision.step + 1, move=move, grade=Note(f"advice.grade.{decision.grade}")
    )


def as_text(found: Review, words: Words) -> str:
    if found.unscored:
        body = [[*(headline(decision, words) for decision in found.decisions), words.say(found.unscored)]]
    else:
        body = [_graph(found, words), _accounts(found, words)]
    parts = [
        [words("review.whose", seat=Seat(found.start.seat)), words.say(found.summary())],
        *body,
        *([headline(decision, words), words.paragraph(decision.comment())] for decision in found.worst()),
    ]
    return "\n\n".join(map("\n".join, parts))


def _graph(found: Review, words: Words) -> list[str]:
    graph = found.graph()
    names = [
        words("review.start"),
        *(headline(decision, words) for decision in found.decisions),
        words("review.end" if found.over else "review.now"),
    ]
    lines = [words.say(graph.title)]
    for value, name in zip(graph.values, names, strict=True):
        bar = "#" * round(20 * (value - graph.low) / (graph.high - graph.low))
        lines.append(f"{graph.figure(value):>{5 if graph.sign else 6}} {bar:.<20} {name}")
    return lines


def _accounts(found: Review, words: Words) -> list[str]:
    accounts = [f"{figure:>7}  {words.say(name)}" for figure, name in found.accounts()]
    return [words(f"review.unit.{found.unit}"), *accounts]


def as_json(found: Review, words: Words) -> dict[str, Any]:
    scored = {
        "cards": found.start.value,
        "luck": found.luck,
        "result": found.end.value,
        "chances": found.chances(),
        "values": found.values(),
    }
    return {
        "seat": found.start.seat,
        "over": found.over,
        "summary": words.say(found.summary()),
        "unit": found.unit,
        "cost": found.cost,
        "outcome": found.outcome,
        **(dict.fromkeys(scored) if found.unscored else scored),
        "unscored": words.say(found.unscored) if found.unscored else None,
        "worst": [decision.step + 1 for decision in found.worst()],
        "decisions": [
            {
                "number": decision.step + 1,
                "move": decision.view.game.write_move(decision.move),
                "best": decision.view.game.write_move(decision.evaluation.best),
                "grade": decision.grade,
                "loss": decision.loss,
                "chance": decision.chance,
                "outcome": decision.evaluation.outcome,
                "text": words.paragraph(decision.comment()),
            }
            for decision in found.decisions
        ],
    }
