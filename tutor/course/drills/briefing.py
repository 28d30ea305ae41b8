"""What a drill tells the learner, as notes: the task beforehand, and afterwards the reasons."""

from collections.abc import Iterator

from tutor.coach.advice import advise, why_not
from tutor.coach.evaluation import Evaluation
from tutor.core.cards import PIPS, SUITS
from tutor.core.notes import Note, Seat
from tutor.course.drills.drill import Drill
from tutor.rules.view import View


def voids(view: View) -> Iterator[Note]:
    """The suits that the play has shown each seat to lack, which the table does not draw."""
    position = view.position
    pack = view.game.pack
    if not pack.suits_matter:
        return
    unseen_suits = {card.suit for card in pack.cards(position.unseen)}
    for seat in range(position.players):
        possible = position.hands[seat] | (position.unseen & ~position.barred[seat])
        lacks = unseen_suits - {card.suit for card in pack.cards(possible)}
        pips = [PIPS[suit] for suit in SUITS if suit in lacks]
        if pips and position.hidden(seat):
            yield Note("drill.lacks", seat=Seat(seat), suits=" ".join(pips))


def reasons(view: View, evaluation: Evaluation, move: int) -> list[Note]:
    """Why the answer is right and, if `move` is wrong, why that is. The figures are left to the table."""
    is_right = evaluation.option(move).equal
    staying_in = [note for note in advise(view, evaluation).headline if note.rule == "advice.stay-in"]
    _, *rest = why_not(view, evaluation, evaluation.best if is_right else move)
    return [*staying_in, *(note for note in rest if note not in staying_in)]


def typicality(drill: Drill, move: str) -> Note:
    """How often a wrong move fails, as it does on the layout shown."""
    found = drill.figures[move]
    often = found.better >= found.worse
    return Note(
        "drill.typical", worse=round(100 * found.worse), better=round(100 * found.better), often=often
    )
