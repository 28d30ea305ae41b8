"""Exercises on tactics, whose answers the engine proves: exactly if the hands are open, else by search."""

from dataclasses import dataclass, field

from tutor.core.notes import Note
from tutor.course.exercise import MOST_POSITIONS, Exercise, Outcome
from tutor.errors import RecordError
from tutor.rules.deal import Deal, Move
lazy from tutor.course.solving import exact_values


@dataclass(frozen=True, eq=False)
class Solved(Exercise):
    """The other seats play perfectly, and the learner must keep the best result that he began with."""

    _values: dict[tuple[Move | None, ...], dict[Move, float]] = field(default_factory=dict, repr=False)

    @property
    def rests_on_engine(self) -> bool:
        return True

    def values(self, deal: Deal) -> dict[Move, float]:
        """What each move is worth to the seat that makes it."""
        line = tuple(step.move for step in self.steps(deal))
        if line not in self._values:
            if not self.open:
                raise RecordError(Note("check.judged.no-solver", key="replies"))
            if len(self._values) > MOST_POSITIONS:
                raise RecordError(Note("check.judged.too-large", key="hands"))
            self._values[line] = exact_values(deal)
        return self._values[line]

    def perfect(self, deal: Deal) -> Deal:
        """The deal after a best move: the plain player's, if that is one."""
        if len(deal.codes) == 1:
            return deal.play(next(iter(deal.codes)))
        values = self.values(deal)
        natural = self.natural(deal)
        return deal.play(max(values, key=lambda move: (values[move], move == natural)))

    def reply(self, deal: Deal) -> Deal:
        return self.perfect(deal)

    def solutions(self, deal: Deal) -> list[Move]:
        most = max(self.values(self.settle(self.start)).values())
        return [move for move, value in self.values(deal).items() if value >= most]

    def prove(self) -> None:
        """The goal is met by every line that keeps the best result, and by none that lets it slip."""
        lines = [self.settle(self.start)]
        while lines:
            deal = lines.pop()
            if self.outcome(deal) is not Outcome.GOING:
                self._expect(deal, Outcome.PASSED)
                continue
            for move in deal.codes:
                after = self.settle(deal.play(move))
                if move in self.solutions(deal):
                    lines.append(after)
                    continue
                while self.outcome(after) is Outcome.GOING:
                    after = self.perfect(after)
                self._expect(after, Outcome.FAILED)

    def _expect(self, deal: Deal, outcome: Outcome) -> None:
        if self.outcome(deal) is not outcome:
            moves = " > ".join(map(str, self.moves_made(deal)))
            case = "best-fails" if outcome is Outcome.PASSED else "worse-passes"
            raise RecordError(Note(f"check.judged.{case}", key="goal", moves=moves))


@dataclass(frozen=True, eq=False)
class Searched(Exercise):
    """One decision, judged on what the learner can see rather than on how these cards happen to lie."""

    answers: tuple[str, ...] = ()

    def prove(self) -> None:
        for answer in self.answers:
            if answer not in self.start.codes or self.start.to_move not in self.seats:
                raise RecordError(Note("check.judged.not-a-move", key="best", move=answer))
