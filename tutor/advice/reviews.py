"""Reviewing a deal: which moves to grade, and `tutor review` as text or JSON."""

from collections.abc import Callable, Sequence
from concurrent.futures import wait
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol, get_args

from tutor.advice import jobs
from tutor.advice.desk import QUIET_SECONDS, Job
from tutor.advice.hints import check_effort
from tutor.advice.worker import Worker
from tutor.coach.advice import principle_behind
from tutor.coach.beliefs import NoLayout
from tutor.coach.evaluation import Evaluation, Outlook
from tutor.coach.game_coach import coach_for
from tutor.coach.results import FEWEST
from tutor.coach.review import Decision, Review, had_a_quick_look
from tutor.coach.story import Line, Part, greatest_swing, story
from tutor.coach.turning import Swing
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


class Task(NamedTuple):
    job: Job[Any]
    take: Callable[[Any], None]  # its answer
    hear: Callable[[float], None]  # the share of it that is done


class Grader:
    """A review in the making. It says which jobs it needs; they may be done anywhere, and in any order."""

    def __init__(
        self, deal: Deal, seats: Sequence[int], memory: Memory | None = None, samples: int | None = None
    ) -> None:
        self.samples = samples
        self.deal = deal
        self.seats = seats
        self.memory = memory
        self.choices = choices(deal, seats)
        self.decisions: dict[int, Decision] = {}  # by step, as they are graded
        self._shares = {choice.step: 0.0 for choice in self.choices}
        self._outlooks: dict[str, Outlook] = {}
        self._turn: Swing | None = None

    @property
    def share(self) -> float:
        """Of the work that is done. The two outlooks count as one more decision."""
        return (sum(self._shares.values()) + len(self._outlooks) / 2) / (len(self.choices) + 1)

    def progress(self) -> Note:
        done, count = len(self.decisions), len(self.choices)
        return Note("review.progress", done=done, count=count, percent=int(100 * self.share))

    def tasks(self) -> list[Task]:
        """Grades what is remembered, and gives the rest. Raises `TutorError` if that would be too much."""
        check_length(self.deal)
        check_work(len(self.choices), self.samples)
        tasks = []
        for choice in self.choices:
            point = jobs.Viewpoint.of(choice.before, self.seats)
            take = partial(self._grade, choice, point)
            known = self.memory.recall(point) if self.memory else None
            if known is None:
                job = partial(jobs.evaluate, point, samples=self.samples, asked=choice.move)
            elif had_a_quick_look(choice.before.view(*point.seats), known, choice.move):
                job = partial(jobs.causes, point, known, asked=choice.move)
            else:
                take(known)
                continue
            tasks.append(Task(job, take, partial(self._advance, choice.step)))
        return [*tasks, self._outlook("start", self.deal.history()[0]), self._outlook("end", self.deal)]

    def further_tasks(self) -> list[Task]:
        """To be asked after each answer. The turning point is sought once all else is known."""
        graded = self._graded()
        swing = graded and greatest_swing(graded)
        if not swing or self._turn:
            return []
        job = partial(
            jobs.turning_move, jobs.Viewpoint.of(self.deal, self.seats), swing, samples=self.samples
        )
        return [Task(job, self._take_turn, lambda share: None)]

    def review(self) -> Review | None:
        """Once every task's answer is taken."""
        return None if self.further_tasks() else self._graded()

    def _take_turn(self, turn: Swing) -> None:
        self._turn = turn

    def _graded(self) -> Review | None:
        if len(self.decisions) < len(self.choices) or len(self._outlooks) < 2:
            return None
        deal = self.deal
        coach = coach_for(deal.game.name).for_the_match(deal.position, self.seats[0])
        start, end = self._outlooks["start"], self._outlooks["end"]
        decisions = tuple(self.decisions[choice.step] for choice in self.choices)
        if decisions and decisions[0].step == 0:
            # The deal opens with a position that has a verdict, and it must not be given a second figure.
            best = decisions[0].evaluation.ranking[0]
            start = replace(
                start, value=best.value, chance=best.chance or 0.0, match_chance=best.match_chance
            )
        last = deal.view(*self.seats)
        return Review(start, decisions, end, last, coach.unit, coach.outcome, deal.unscored, self._turn)

    def _grade(self, choice: Choice, point: jobs.Viewpoint, evaluation: Evaluation) -> None:
        if self.memory:
            self.memory.keep(point, evaluation)
        view = choice.before.view(*point.seats)
        self.decisions[choice.step] = Decision(choice.step, view, choice.move, evaluation)
        self._advance(choice.step, 1.0)

    def _advance(self, step: int, share: float) -> None:
        self._shares[step] = max(self._shares[step], share)

    def _outlook(self, when: str, deal: Deal) -> Task:
        job = partial(jobs.outlook, jobs.Viewpoint.of(deal, self.seats), samples=self.samples)
        return Task(job, partial(self._outlooks.__setitem__, when), lambda share: None)


def review(
    deal: Deal,
    seat: int | None = None,
    samples: int | None = None,
    progress: Callable[[Note], object] | None = None,
) -> Review:
    """For `seat`, or else the first whose hand the record shows. A long one reports to `progress`."""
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
    try:
        _work_out(grader, progress)
    except NoLayout:
        raise TutorError(Note("advice.cannot.no-layout")) from None
    found = grader.review()
    assert found
    return found


def _work_out(grader: Grader, progress: Callable[[Note], object] | None) -> None:
    with closing(Worker(shares=True)) as worker:
        for tasks in (grader.tasks, grader.further_tasks):
            left = {worker.submit(task.job, task.hear, patient=True): task for task in tasks()}
            while left:
                for future in wait(left, QUIET_SECONDS).done:
                    left.pop(future).take(future.result())
                if progress and left:
                    progress(grader.progress())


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
        [words.say(line.note) for line in story(found)],
        *body,
        *([headline(decision, words), words.paragraph(decision.comment())] for decision in found.worst()),
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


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


def _story(found: Review, words: Words) -> dict[str, Any]:
    def told(line: Line) -> dict[str, Any]:
        number = None if line.step is None else line.step + 1
        return {"text": words.say(line.note), "number": number, "principle": line.principle}

    return dict.fromkeys(get_args(Part.__value__)) | {line.part: told(line) for line in story(found)}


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
        "story": _story(found, words),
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
                "principle": principle_behind(decision.view, decision.evaluation),
                "text": words.paragraph(decision.comment()),
            }
            for decision in found.decisions
        ],
    }
