"""The moves in the coach's order, each beside the figure that puts it there: what it loses."""

from typing import NamedTuple

from tutor.coach.consequences import amount
from tutor.coach.evaluation import Evaluation, Grade
from tutor.core.notes import Note
from tutor.rules.view import View
from tutor.words import Words


class Row(NamedTuple):
    move: int
    grade: Grade
    name: str
    figure: str
    verdict: str


def ranking_title(evaluation: Evaluation, words: Words) -> str:
    case = "-exact" if evaluation.exact else "-rough" if evaluation.rough else ""
    return words(f"advice.table.losses{case}", unit=Note(f"advice.units.{evaluation.unit}"))


def ranked_rows(view: View, evaluation: Evaluation, words: Words) -> list[Row]:
    """Only the moves that were played out. A lapse is ranked by the rules, so it has no figure."""
    rows = []
    for option in evaluation.ranking:
        if evaluation.measures(option.move):
            loss = amount(option.loss, evaluation.unit)
            figure = "" if option.lapse else f"−{loss}" if float(loss) else "0"
            grade = evaluation.grade(option.move)
            name = words.say(view.game.describe_move(option.move))
            rows.append(Row(option.move, grade, name, figure, words(f"advice.grade.{grade}")))
    return rows
