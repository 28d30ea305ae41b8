"""A guided hand: the learner plays for a stated goal, and the other seats reply as written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.coach.plain import suggest
from tutor.core.notes import Note
from tutor.course.goals import Condition, as_recorded
from tutor.course.prose import Written
from tutor.errors import IllegalMove, RecordError
from tutor.rules.deal import Deal, Move
from tutor.rules.view import View

# Hints and verdicts search the learner's moves while the learner waits, so an exercise must be small.
MOST_POSITIONS = 4000

Reply = Sequence[str]  # moves, of which the first that is legal is made


class Outcome(Enum):
    GOING = auto()
    PASSED = auto()
    FAILED = auto()


@dataclass(frozen=True, eq=False)
class Scenario:
    """A position as a lesson shows it."""

    name: str
    start: Deal
    seats: tuple[int, ...]  # those that the learner plays
    open: bool  # whether every hand is shown

    def view(self, deal: Deal) -> View:
        if self.open:
            return deal.view(*self.seats, *range(deal.players))
        return deal.view(*self.seats)

    def steps(self, deal: Deal) -> list[Deal]:
        """The states after each move made since the start."""
        return deal.history()[len(self.start.history()) :]


@dataclass(frozen=True, eq=False)
class Tour(Scenario):
    """A deal that follows one line, with comments along the way."""

    line: tuple[Deal, ...]  # the start, and the state after each move
    comments: Mapping[int, Written]  # by the number of moves made


@dataclass(frozen=True)
class Mistake:
    moves: tuple[str, ...]  # the learner's, from the start
    answer: Written


@dataclass(frozen=True, eq=False)
class Exercise(Scenario):
    rule: str  # the skill that it tests
    goals: Sequence[Condition]
    avoid: Sequence[Condition]
    within: int  # how many moves the learner has
    replies: Mapping[int, Sequence[Reply]]  # by seat, turn by turn; the plain player does the rest
    goal: Written
    hint: Written
    done: Written
    mistakes: Sequence[Mistake]
    _solutions: dict[tuple[Move | None, ...], list[Move]] = field(default_factory=dict, repr=False)
    _improvised: set[int] = field(default_factory=set, repr=False)  # seats that the bot played

    @property
    def rests_on_engine(self) -> bool:
        """Whether a move that the lesson does not give has been played, which another engine might change."""
        return bool(self._improvised)

    def outcome(self, deal: Deal) -> Outcome:
        steps = self.steps(deal)
        if any(condition.met(steps) for condition in self.avoid):
            return Outcome.FAILED
        reached = all(condition.met(steps) for condition in self.goals)
        if reached and not self.avoid:
            return Outcome.PASSED
        # Stopping as a trick ends leaves it on the table, beside the words about it.
        pause = deal.to_move in self.seats or deal.position.at_rest()
        if deal.to_move is None or (pause and len(self.moves_made(deal)) >= self.within):
            if reached:
                return Outcome.PASSED
            return Outcome.FAILED
        return Outcome.GOING

    def moves_made(self, deal: Deal) -> list[Move | None]:
        return [step.move for step in self.steps(deal) if step.before and step.before.to_move in self.seats]

    def reply(self, deal: Deal) -> Deal:
        """The deal after the move of a seat that the learner does not play."""
        seat = deal.to_move
        assert seat is not None
        turn = sum(1 for step in self.steps(deal) if step.before and step.before.to_move == seat)
        for choices in self.replies.get(seat, ())[turn : turn + 1]:
            for move in choices:
                try:
                    return deal.play(move)
                except IllegalMove:
                    continue  # the learner left the line that this reply was written for
        self._improvised.add(seat)
        return deal.play_code(suggest(deal.view(seat)).move)

    def settle(self, deal: Deal) -> Deal:
        """Plays the others' replies, up to the learner's next turn or the exercise's end."""
        while deal.to_move not in self.seats and self.outcome(deal) is Outcome.GOING:
            deal = self.reply(deal)
        return deal

    def can_pass(self, deal: Deal) -> bool:
        deal = self.settle(deal)
        outcome = self.outcome(deal)
        if outcome is Outcome.GOING:
            return bool(self.solutions(deal))
        return outcome is Outcome.PASSED

    def solutions(self, deal: Deal) -> list[Move]:
        """Every move of the learner's after which the goal can still be met."""
        line = tuple(self.moves_made(deal))
        if line not in self._solutions:
            if len(self._solutions) * len(deal.codes) > MOST_POSITIONS:
                raise RecordError(Note("check.exercise.too-large", key="within", limit=MOST_POSITIONS))
            self._solutions[line] = [move for move in deal.codes if self.can_pass(deal.play(move))]
        return self._solutions[line]

    def best(self, deal: Deal) -> Move:
        """The solution to show: the plain player's own move, if that is one."""
        natural = self.natural(deal)
        solutions = self.solutions(deal)
        if natural in solutions:
            return natural
        return solutions[0]

    def natural(self, deal: Deal) -> Move:
        assert deal.to_move is not None
        return Move(deal.game.write_move(suggest(deal.view(deal.to_move)).move))

    def answer_to(self, deal: Deal, tried: str) -> Written | None:
        """What the lesson says about trying this move here, legal or not."""
        line = [*self.moves_made(deal), tried]
        turns = [
            step.before for step in self.steps(deal) if step.before and step.before.to_move in self.seats
        ]
        for mistake in self.mistakes:
            if (
                len(mistake.moves) == len(line)
                and list(map(as_recorded, [*turns, deal], mistake.moves, strict=True)) == line
            ):
                return mistake.answer
        return None
