"""The coach's advice as text: a hint's steps, the verdict on a move, and the alternatives."""

from rich.text import Text

from tutor.activities.hints import Hints, HintStep
from tutor.advice.hints import chances, thinking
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
        return [], verdict(view, hints.evaluation, hints.asked, words)
    found = advice.advise(view, hints.evaluation)
    if hints.step is HintStep.CHANCES:
        newest = alternatives(view, found, look)
    else:
        first, *rest = _sentences(found, hints.step, words)
        newest = [line(first, "hint", "? "), *(line(text, "", "  ") for text in rest)]
    if len(found.alternatives) == 1:  # a forced move is given at once, with no steps before it
        return [], newest
    earlier = _sentences(found, HintStep(hints.step - 1), words)
    return [line(text, "quiet", "  ") for text in earlier], newest


def _sentences(found: advice.Advice, step: HintStep, words: Words) -> list[str]:
    if step is HintStep.NUDGE:
        return [words.say(found.nudge)]
    if step is HintStep.TACTIC:
        return [words.say(found.idea)]
    headline, *causes = found.reason
    return [words.say(headline), words.paragraph(causes)]


def verdict(view: View, evaluation: Evaluation, move: int, words: Words) -> list[Block]:
    first, *rest = advice.why_not(view, evaluation, move)
    style = "hint"
    if evaluation.measures(move):
        style = GRADE_STYLES.get(evaluation.grade(move), style)
    return [line(words.say(first), style, "? "), line(words.paragraph(rest), "", "  ")]


def alternatives(view: View, found: advice.Advice, look: Look) -> list[Block]:
    """The best moves with their chances. A click on one tries it."""
    words = look.words
    title, rows = chances(found, words)
    blocks: list[Block] = [line(title, "hint", "? ")]
    names_tactics = look.roomy and len({tactic for _, tactic, _, _ in rows}) > 1
    for each, (move, tactic, chance, grade) in zip(found.alternatives[:LISTED], rows, strict=False):
        link = move_link(move, view.game.write_move(each.option.move))
        text = Text.assemble(link, " ", (grade, GRADE_STYLES.get(each.grade, "quiet")))
        if names_tactics:
            text.append(f" · {tactic}", "quiet")
        blocks.append(Paragraph(text, f"{chance:>4} "))
    if len(rows) > LISTED:
        blocks.append(line(words("advice.table.more", count=len(rows) - LISTED), "quiet"))
    return blocks
