"""The moves of a drill, each with how it fares."""

from rich.text import Text

from tutor.advice.ranking import Row, ranked_rows, ranking_title
from tutor.coach.evaluation import Evaluation
from tutor.rules.view import View
from tutor.ui.blocks import Block, Paragraph, line, styled
from tutor.words import Words

MOST = 7  # rows, besides that of the move made


def comparison(view: View, evaluation: Evaluation, words: Words, made: int) -> list[Block]:
    def block(row: Row) -> Block:
        is_right = evaluation.option(row.move).equal
        style = "good" if is_right else "bad" if row.move == made else ""
        return Paragraph(
            Text.assemble(styled(row.name), style=style), f"{'✓' if is_right else '✗'} {row.figure:>5} │ "
        )

    rows = ranked_rows(view, evaluation, words)
    shown = [row for at, row in enumerate(rows) if at < MOST or row.move == made]
    more = len(rows) - len(shown)
    rest = [line(words("advice.table.more", count=more), "quiet")] if more else []
    return [line(ranking_title(evaluation, words), "quiet"), *map(block, shown), *rest]
