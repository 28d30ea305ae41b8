"""A match against the bots, or between two people who take turns at the keyboard."""

import os
from typing import TYPE_CHECKING, Any

from tutor.coach import levels
from tutor.coach.bots import LEVELS
from tutor.core.notes import Note, Seat
from tutor.progress.store import Store
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.coached import Coached
from tutor.ui.blocks import Block, line
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.table.painter import TableView

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

# Who sits at the table: one seat, a whole side, or two people with a side each.
SEATINGS = ("seat", "side", "two")


def form(store: Store, game: str) -> float:
    return float(store.get(f"form/{game}", levels.START))


class PlayingMatch(Coached):
    def __init__(
        self, stage: Stage, match: Match, table: dict[str, Any], replaces: Match | None = None
    ) -> None:
        """`table` is saved with the match: its `seating` and `level`, and whether hands are `open`."""
        self.table = table
        self._saved, self._keeper = replaces or match, os.urandom(4).hex()
        self.seating = table.get("seating", "seat")
        seats = (0,) if self.seating == "seat" else match.game.side(0)
        level = table["level"] if table.get("level") in LEVELS else LEVELS[0]
        super().__init__(stage, match.deal, seats, level, match.seed)
        self.match = match
        self.open = bool(table.get("open"))
        self.covered = False  # between two people's turns
        self.go_to(match.deal)
        self.covered = self.seating == "two" and match.deal.to_move is not None

    @property
    def my_turn(self) -> bool:
        return super().my_turn and not self.covered

    def go_to(self, deal: Deal) -> None:
        self.match = self.match.with_deal(deal)
        if self.seating == "two" and deal.to_move is not None and deal.to_move not in self.seats:
            self.seats, self.covered = deal.game.side(min(deal.game.side(deal.to_move))), True
            self.holder = deal.to_move
        super().go_to(deal)
        self.table["open"] = self.open
        store = self.stage.store
        with store.together():
            if deal.to_move is None:
                store.keep_deal(self.match, self.seats, self._keeper)
                self._note_result()
            store.save_match(self.match, self.table, self._saved)
        self._saved = self.match

    def _note_result(self) -> None:
        """Moves the learner's form, once for each deal, however often its end is undone."""
        store, game, number = self.stage.store, self.match.game.name, len(self.match.deals)
        if self.seating != "two" and not self.open and self.table.get("rated") != number:
            view = self.view()
            store.update(f"form/{game}", levels.START, lambda old: levels.form_after(float(old), view))
        self.table["rated"] = number

    def is_automatic(self, deal: Deal) -> bool:
        return self.seating != "two" and super().is_automatic(deal)

    # Commands.

    def next_deal(self) -> None:
        self.match = self.match.next_deal()
        self.go_to(self.match.deal)
        self.stage.redraw()

    def uncover(self) -> None:
        self.covered = False
        self.go_to(self.deal)
        self.stage.redraw()

    def explain(self) -> None:
        from tutor.ui.screens.why import WhyScreen

        views = [self.view_of(deal) for deal in self.match.deals[-2:]]
        self.stage.app.push_screen(WhyScreen(views, self.you, self.ending()))

    def show_scores(self) -> None:
        from tutor.ui.screens.scores import ScoreScreen

        self.stage.app.push_screen(ScoreScreen(self.match, self.you))

    def review(self) -> None:
        from tutor.ui.screens.review import ReviewScreen

        self.stage.app.push_screen(ReviewScreen(self.deal, self.seats, self.level))

    def new_match(self) -> None:
        from tutor.ui.screens.new_match import NewMatchScreen

        self.stage.app.switch_screen(NewMatchScreen(self.match.game.name))

    def commands(self) -> list[Command]:
        words = self.words
        if self.covered:
            return [Command("enter", words("match.ready"), self.uncover)]
        if self.match.verdict:
            main = [Command("enter", words("match.again"), self.new_match)]
        elif self.deal.to_move is None:
            main = [Command("enter", words("match.next-deal"), self.next_deal)]
        else:
            main = self.in_play()
        return [
            *main,
            Command("r", words("review.do.open"), self.review, on_bar=self.deal.to_move is None),
            *self.at_any_time(),
            Command("z", words("match.scores"), self.show_scores),
        ]

    # Text.

    def table_view(self) -> TableView | None:
        return None if self.covered else super().table_view()

    def ending(self) -> list[Note]:
        """What follows from a finished deal: the end of the match, or what the next deal brings."""
        if self.deal.to_move is not None:
            return []
        verdict = self.match.verdict
        return [verdict] if verdict else self.match.game.aftermath(self.deal.position)

    def blocks(self) -> Shown:
        words = self.words
        if self.covered:
            player = words("match.player", number=self.seats[0] + 1)
            return [line(words("match.hand-over", player=player, seat=words.seat(self.holder)), "goal")], []
        return super().blocks()

    def outcome(self) -> list[Block]:
        words, ending, settings = self.words, self.ending(), self.stage.app.settings
        if ending or self.deal.to_move is not None:
            return told(ending, self.match.game.name, words, "goal", "▶ ")
        totals = [
            words("match.standing.seat", seat=Seat(seat), total=self.layout.tally(total, settings))
            for seat, total in enumerate(self.match.totals or ())
        ]
        return [line(words("match.standing"), "goal", "▶ "), line(" / ".join(totals), "goal", "  ")]
