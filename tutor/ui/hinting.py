"""Hints in steps, and "why not this?", for any screen that has a table."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from tutor.advice.hints import chances
from tutor.advice.jobs import in_sight
from tutor.coach import advice
from tutor.coach.beliefs import NoLayout
from tutor.coach.evaluation import Evaluation
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.playing import move_link
from tutor.ui.blocks import Block, Paragraph, line, spaced
from tutor.ui.commands import Command
from tutor.words import Words

if TYPE_CHECKING:
    from tutor.ui.screens.base import TutorScreen

NUDGE, TACTIC, MOVE, CHANCES = 1, 2, 3, 4
LISTED = 8  # alternatives
GRADE_STYLES = {"best": "good", "equal": "good", "inaccuracy": "hint", "mistake": "bad", "big-mistake": "bad"}


class Hints:
    """The advice on one position. Make a new one for each, and `drop` the old: so none is ever stale."""

    def __init__(
        self,
        screen: TutorScreen,
        deal: Deal,
        seats: Sequence[int] = (),
        ready: Callable[[], object] | None = None,
    ) -> None:
        """The mover's hand must be known. `ready` is called when the search ends, if not dropped by then."""
        self.screen, self.deal, self.seats, self.ready = screen, deal, seats, ready
        self.step = 0
        self.asked: int | None = None  # the move that "why not?" is about
        self.evaluation: Evaluation | None = None
        self.impossible = False  # no layout fits what a typed record says
        self.dropped = False
        self._cancel: Callable[[], None] | None = None

    @property
    def view(self) -> View:
        return self.deal.view(*in_sight(self.deal, self.seats))

    @property
    def thinking(self) -> bool:
        return self._cancel is not None and self.evaluation is None and not self.impossible

    def think(self) -> None:
        """Starts the search, if it has not begun. Call it early, and the hint is ready when asked for."""
        self.evaluation = self.evaluation or self.screen.app.adviser.known(self.deal, self.seats)
        if self.evaluation is None and self._cancel is None:
            self._cancel = self.screen.begin(self._search, "hint")
            # The very first nudge has a catalogue to load, best done before it is asked for.
            self.screen.call_after_refresh(lambda: self.screen.words.say(advice.nudge(self.view)))

    async def _search(self) -> None:
        try:
            self.evaluation = await self.screen.app.adviser.evaluate(self.deal, self.seats)
        except NoLayout:
            self.impossible = True
        if self.dropped:
            return
        if (self.step > NUDGE or self.asked is not None) and self.screen.is_active:
            self.screen.redraw()
        if self.ready:
            self.ready()

    def drop(self) -> None:
        self.dropped = True
        if self._cancel:
            self._cancel()

    def next_step(self) -> None:
        if self.asked is None or not self.step:
            self.step = MOVE if len(self.deal.codes) == 1 else self.step % CHANCES + 1
        self.asked = None
        self.think()
        self.screen.redraw()

    def why_not(self, move: int) -> None:
        """The caller redraws."""
        self.asked = move
        self.think()

    def command(self, words: Words) -> Command:
        step = self.step % CHANCES if len(self.deal.codes) > 1 and self.asked is None else 0
        return Command(
            "h", words(f"coach.step.{('nudge', 'tactic', 'move', 'chances')[step]}"), self.next_step
        )

    def blocks(self, words: Words) -> tuple[list[Block], list[Block]]:
        """What to show, and the newest part of it."""
        if not self.step and self.asked is None:
            return [], []
        view, evaluation = self.view, self.evaluation
        if self.step == NUDGE and self.asked is None:
            newest: list[Block] = [line(words.say(advice.nudge(view)), "hint", "? ")]
            return newest, newest
        if evaluation is None:
            newest = [
                line(words("advice.cannot.no-layout" if self.impossible else "coach.thinking"), "quiet")
            ]
            return newest, newest
        if self.asked is not None or self.step >= MOVE:
            self.screen.app.adviser.note_hint(self.deal, evaluation.best)
        if self.asked is not None:
            newest = verdict(view, evaluation, self.asked, words)
            return newest, newest
        found = advice.advise(view, evaluation)
        headline, *causes = found.reason
        steps = [
            [words.say(found.nudge)],
            [words.say(found.idea)],
            [words.say(headline), words.paragraph(causes)],
        ]
        if self.step == CHANCES:
            newest = alternatives(view, found, words, self.screen.roomy)
        else:
            first, *rest = steps[self.step - 1]
            newest = [line(first, "hint", "? "), *(line(text, "", "  ") for text in rest)]
        earlier = [line(text, "quiet", "  ") for text in steps[self.step - 2] if len(found.alternatives) > 1]
        return spaced(earlier, newest), newest


def verdict(view: View, evaluation: Evaluation, move: int, words: Words) -> list[Block]:
    first, *rest = advice.why_not(view, evaluation, move)
    style = GRADE_STYLES.get(evaluation.grade(move), "hint") if evaluation.measures(move) else "hint"
    return [line(words.say(first), style, "? "), line(words.paragraph(rest), "", "  ")]


def alternatives(view: View, found: advice.Advice, words: Words, roomy: bool) -> list[Block]:
    """The best moves with their chances. A click on one tries it."""
    title, rows = chances(found, words)
    if not rows:
        return [line(words("coach.no-figures"), "quiet")]
    blocks: list[Block] = [line(title, "hint", "? ")]
    named = roomy and len({tactic for _, tactic, _, _ in rows}) > 1
    for each, (move, tactic, chance, grade) in zip(found.alternatives[:LISTED], rows, strict=False):
        link = move_link(move, view.game.write_move(each.option.move))
        text = Text.assemble(
            link,
            " ",
            (grade, GRADE_STYLES.get(each.grade, "quiet")),
            (f" · {tactic}" if named else "", "quiet"),
        )
        blocks.append(Paragraph(text, f"{chance:>4} "))
    if len(rows) > LISTED:
        blocks.append(line(words("advice.table.more", count=len(rows) - LISTED), "quiet"))
    return blocks
