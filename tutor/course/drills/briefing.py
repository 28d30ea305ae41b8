"""What a drill tells the learner, as notes: the task beforehand, and afterwards the reasons."""

from collections.abc import Iterator
from itertools import islice

from tutor.coach.advice import advise, percent, why_not
from tutor.coach.evaluation import Evaluation
from tutor.coach.reasons import reasons_for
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
    notes = why_not(view, evaluation, move)[1:]
    if not evaluation.option(move).equal:
        notes += advise(view, evaluation).reason[1:2]
    elif move != evaluation.best and (wrong := [option for option in evaluation.ranking if not option.equal]):
        tempting = max(wrong, key=lambda option: option.leaning)
        notes += tuple(islice(reasons_for(view).edges(move, tempting.move), 1))
    one_a_rule: dict[str, Note] = {}
    for note in notes:
        if note.rule not in ("advice.figures", "advice.equal"):
            one_a_rule.setdefault(note.rule, note)
    return list(one_a_rule.values())


def typicality(drill: Drill, move: str) -> Note:
    """How often a wrong move fails, as it does on the layout shown."""
    found = drill.figures[move]
    often = found.better >= found.worse
    return Note("drill.typical", worse=percent(found.worse), better=percent(found.better), often=often)
