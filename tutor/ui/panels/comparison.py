"""The moves of a drill, each with how it fares."""

from rich.cells import set_cell_size
from rich.text import Text

from tutor.advice.hints import chance_figures
from tutor.coach.advice import amount
from tutor.coach.evaluation import Evaluation, Option
from tutor.rules.view import View
from tutor.ui.blocks import Block, Paragraph, line, styled
from tutor.words import Words

MOST = 7  # rows, besides that of the move made


def comparison(view: View, evaluation: Evaluation, words: Words, made: int, by_match: bool) -> list[Block]:
    title, figures = _figures(evaluation, words, by_match)

    def row(option: Option) -> Block:
        style = "good" if option.equal else "bad" if option.move == made else ""
        loss = words(f"advice.unit.{evaluation.unit}", amount=amount(option.loss)).replace(" ", "\u00a0")
        move = styled(words.say(view.game.describe_move(option.move)))
        text = Text.assemble(move, ("" if option.equal else f"  −{loss}", "quiet"), style=style)
        figure = set_cell_size(figures[option.move], 5) if figures else ""
        return Paragraph(text, f"{'✓' if option.equal else '✗'} {figure}")

    shown = [option for at, option in enumerate(evaluation.ranking) if at < MOST or option.move == made]
    more = len(evaluation.ranking) - len(shown)
    rest = [line(words("advice.table.more", count=more), "quiet")] if more else []
    return [line(title, "quiet"), *map(row, shown), *rest]


def _figures(evaluation: Evaluation, words: Words, by_match: bool) -> tuple[str, dict[int, str]]:
    """A heading, and each move's chance. A chance that does not set the answers apart would only mislead."""
    ranking, exact = evaluation.ranking, evaluation.exact
    by_match = by_match and not exact
    chances = {option.move: (option.match_chance if by_match else option.chance) or 0.0 for option in ranking}
    lowest = min(chances[option.move] for option in ranking if option.equal)
    if any(chances[option.move] >= lowest for option in ranking if not option.equal):
        return words("drill.costs.exact" if exact else "drill.costs.average"), {}
    return chance_figures(evaluation, by_match, words)
