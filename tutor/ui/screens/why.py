"""Why did that happen? Each trick of the deal, told by the rules' own events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.core.notes import Note
from tutor.rules.view import View
from tutor.table import layout_for
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry
from tutor.words import Words


class Round(NamedTuple):
    view: View
    number: int
    notes: list[Note]


class WhyScreen(ListScreen):
    HELP = "help.why"

    def __init__(
        self,
        views: Sequence[View],
        you: int | None,
        ending: Sequence[Note] = (),
        verdict: Callable[[], list[Block]] | None = None,
        at_verdict: bool = False,
    ) -> None:
        """`views` are of the deal on the table, last, and perhaps of the one before it.

        `verdict` is a page on the learner's move, which follows the tricks.
        """
        super().__init__()
        self.view, self.you, self.ending = views[-1], you, ending
        self.rounds = [Round(view, *each) for view in views for each in view.rounds().items()]
        if not self.view.rounds():
            self.rounds.append(Round(self.view, self.view.position.round, []))
        # It opens at the last thing that was decided, which a trick in progress may not be.
        decided = [
            index for index, each in enumerate(self.rounds) if any(not note.routine for note in each.notes)
        ]
        self.next_highlight = decided[-1] if decided else len(self.rounds) - 1
        self.verdict = verdict
        if at_verdict:
            self.next_highlight = len(self.rounds)

    @property
    def game(self) -> str:
        return self.view.game.name

    def heading(self) -> str:
        return self.words("why.heading")

    def _title(self, each: Round) -> str:
        key = layout_for(self.game).round_name if each.number else "why.opening"
        name = self.words(key, number=each.number)
        return name if each.view is self.view else self.words("why.last-deal", name=name)

    def entries(self) -> list[Entry | None]:
        titles = [*map(self._title, self.rounds), *([self.words("why.verdict")] if self.verdict else [])]
        return [Entry(title, lambda: None) for title in titles]

    def detail(self, index: int) -> list[Block]:
        if self.verdict and index == len(self.rounds):
            return self.verdict()
        words, each = Words(self.words.lang, self.you), self.rounds[index]
        now = self.ending if self.view.to_move is None else [self.view.position.demand()]
        if self.view.to_move not in self.view.seats and self.view.to_move is not None:
            now = [Note("why.turn", seat=words.seat(self.view.to_move))]
        latest = index >= len(self.rounds) - 2 and each.view is self.view and now and not self.verdict
        return spaced(
            [line(self._title(each), "heading")],
            told(each.notes, self.game, words, bullet="· "),
            [line(words("why.now"), "heading"), *told(now, self.game, words)] if latest else [],
        )

    def acting(self) -> list[Command]:
        return [Command("w enter", self.words("why.close"), self.leave)]
