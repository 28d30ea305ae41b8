"""The coach's advice as text: a hint's steps, the verdict on a move, and the alternatives."""

from rich.text import Text

from tutor.activities.hints import Hints, HintStep
from tutor.advice.hints import thinking
from tutor.advice.ranking import ranked_rows, ranking_title
from tutor.coach import advice
from tutor.coach.evaluation import Evaluation
from tutor.rules.view import View
from tutor.ui.blocks import Block, Paragraph, line
from tutor.ui.panels.panel import Look
from tutor.ui.panels.table import move_link
from tutor.words import Words

LISTED = 8  # alternatives
GRADE_STYLES = {"best": "good", "equal": "good", "inaccuracy": "hint", "mistake": "bad", "big-mistake": "bad"}


def hint_label(hints: Hints) -> str:
    """The catalogue key that names what the hint key shows next."""
    step = HintStep.NUDGE
    if len(hints.deal.codes) > 1 and hints.asked is None:
        step = hints.step.following()
    return f"coach.step.{step.name.lower()}"


def hint_text(hints: Hints, look: Look) -> tuple[list[Block], list[Block]]:
    """The step before the present one, faded, and the present one."""
    words = look.words
    if hints.asked is None and hints.step is HintStep.NONE:
        return [], []
    view = hints.view
    if hints.asked is None and hints.step is HintStep.NUDGE:
        return [], [line(words.say(advice.nudge(view)), "hint", "? ")]
    if hints.evaluation is None:
        return [], [line(words.say(hints.impossible or thinking(hints.share)), "quiet")]
    if hints.asked is not None:
        ruling, reasons = verdict(view, hints.evaluation, hints.asked, words)
        return [], [ruling, line(words("coach.thinking"), "quiet", "  ") if hints.looking_closer else reasons]
    found = advice.advise(view, hints.evaluation)
    if hints.step is HintStep.CHANCES:
        newest = alternatives(view, hints.evaluation, look)
    else:
        first, *rest = _sentences(found, hints.step, words)
        newest = [line(first, "hint", "? "), *(line(text, "", "  ") for text in rest)]
    if len(hints.evaluation.ranking) == 1:  # a forced move is given at once, with no steps before it
        return [], newest
    earlier = _sentences(found, HintStep(hints.step - 1), words)
    return [line(text, "quiet", "  ") for text in earlier], newest


def _sentences(found: advice.Advice, step: HintStep, words: Words) -> list[str]:
    if step is HintStep.NUDGE:
        return [words.say(found.nudge)]
    if step is HintStep.TACTIC:
        return [words.paragraph(found.idea)]
    return [words.paragraph(notes) for notes in (found.headline, found.consequence) if notes]


def verdict(view: View, evaluation: Evaluation, move: int, words: Words) -> list[Block]:
    first, *rest = advice.why_not(view, evaluation, move)
    style = "hint"
    if evaluation.measures(move):
        style = GRADE_STYLES.get(evaluation.grade(move), style)
    return [line(words.say(first), style, "? "), line(words.paragraph(rest), "", "  ")]


def alternatives(view: View, evaluation: Evaluation, look: Look) -> list[Block]:
    """The best moves, with what each loses. A click on one tries it."""
    words = look.words
    rows = ranked_rows(view, evaluation, words)
    if not rows:
        return [line(words("coach.no-figures"), "quiet")]
    blocks: list[Block] = [line(ranking_title(evaluation, words), "hint", "? ")]
    for row in rows[:LISTED]:
        link = move_link(row.name, view.game.write_move(row.move))
        text = Text.assemble(link, " ", (row.verdict, GRADE_STYLES.get(row.grade, "quiet")))
        blocks.append(Paragraph(text, f"{row.figure:>5} │ "))
    if len(rows) > LISTED:
        blocks.append(line(words("advice.table.more", count=len(rows) - LISTED), "quiet"))
    return blocks
