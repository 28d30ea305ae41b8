"""A deal looked back on: each decision graded on what its maker could see, and luck set apart from skill."""

from collections import Counter
from dataclasses import dataclass, replace
from math import ceil, floor
from typing import NamedTuple

from tutor.coach.advice import why_not
from tutor.coach.evaluation import FAULTS, Evaluation, Grade, Outlook
from tutor.coach.rivals import tempting_faults
from tutor.coach.turning import Swing
from tutor.core.notes import Note
from tutor.rules.view import View

WORST = 3


def as_far_as_known(view: View, evaluation: Evaluation) -> Evaluation:
    """The search counts a card whose taker is not known as nobody's, so its outcome must say as much."""
    return replace(evaluation, outcome=f"{evaluation.outcome}-known") if view.unscored else evaluation


def had_a_quick_look(view: View, evaluation: Evaluation, move: int) -> bool:
    """Of the faults, only the likeliest gets the full search for a cause without being asked about."""
    return move in tempting_faults(view, evaluation)[1:]


class Graph(NamedTuple):
    """A column for the start, one for each decision and one for the end."""

    title: Note
    values: list[float]
    low: int
    high: int
    sign: str  # what follows a figure

    def figure(self, value: float) -> str:
        return f"{round(value)}{self.sign}" if self.sign else _signed(value, 1)


@dataclass(frozen=True)
class Decision:
    step: int  # how many moves came before it
    view: View
    move: int
    evaluation: Evaluation

    @property
    def grade(self) -> Grade:
        return self.evaluation.grade(self.move)

    @property
    def loss(self) -> float:
        """Nothing, unless the search is sure that the move was worse."""
        return self.evaluation.option(self.move).loss if self.grade in FAULTS else 0.0

    @property
    def chance(self) -> float:
        """Of the evaluation's outcome, once the move was made."""
        return self.evaluation.option(self.move).chance or 0.0

    def comment(self) -> tuple[Note, ...]:
        return why_not(self.view, self.evaluation, self.move)


@dataclass(frozen=True)
class Review:
    """Its accounts add up: the result is what the cards promised, less the cost of faults, plus luck."""

    start: Outlook
    decisions: tuple[Decision, ...]
    end: Outlook  # the result or, for an unfinished deal, how it stands
    last: View  # at that end
    unit: str
    outcome: str
    unscored: Note | None = None  # why the result is not known. Then only the decisions and their cost hold
    turn: Swing | None = None  # the move at the heart of the greatest swing, if the story has one

    @property
    def over(self) -> bool:
        return self.last.to_move is None

    @property
    def cost(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float:
        """How the unseen cards lay, and what the other players did."""
        return self.end.value - self.start.value + self.cost

    def worst(self) -> list[Decision]:
        faults = [decision for decision in self.decisions if decision.loss]
        return sorted(faults, key=lambda decision: -decision.loss)[:WORST]

    def chances(self) -> list[float]:
        return [self.start.chance, *(decision.chance for decision in self.decisions), self.end.chance]

    def values(self) -> list[float]:
        made = (decision.evaluation.option(decision.move).value for decision in self.decisions)
        return [self.start.value, *made, self.end.value]

    def graph(self) -> Graph:
        """The expected score, where there is one: a chance such as "no heart" is soon 0 for good."""
        if self.unit in ("points", "counters"):
            values = self.values()
            low = floor(min(values))
            return Graph(Note(f"review.graph.{self.unit}"), values, low, max(ceil(max(values)), low + 1), "")
        by_match = self.unit == "matches"
        outcome, chances = ("match", self.values()) if by_match else (self.outcome, self.chances())
        title = Note("advice.table.title", outcome=Note(f"advice.outcome.{outcome}"))
        return Graph(title, [100 * chance for chance in chances], 0, 100, "%")

    def summary(self) -> Note:
        grades = Counter(decision.grade for decision in self.decisions)
        faults = tuple(
            Note(f"review.count.{grade}", count=grades[grade]) for grade in FAULTS[::-1] if grades[grade]
        )
        case = "faults" if faults else "clean" if self.decisions else "no-choice"
        return Note(f"review.summary.{case}", count=len(self.decisions), faults=faults)

    def accounts(self) -> list[tuple[str, Note]]:
        """Each figure, with what it is. Luck takes the rounding, so that they add up as printed."""
        places = 2 if self.unit in ("wins", "matches") else 1
        cards, cost, end = (round(value, places) for value in (self.start.value, self.cost, self.end.value))
        rows = {
            "cards": cards,
            "skill": -cost,
            "luck": end - cards + cost,
            "result" if self.over else "now": end,
        }
        return [(_signed(value, places), Note(f"review.account.{name}")) for name, value in rows.items()]


def _signed(value: float, places: int) -> str:
    return f"{value:+.{places}f}".replace("-", "−") if round(value, places) else f"{0:.{places}f}"
