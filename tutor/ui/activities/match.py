"""A match against the bots, or between two people who take turns at the keyboard."""

from typing import TYPE_CHECKING, Any

from tutor.coach.plain import suggest
from tutor.games.deal import Deal
from tutor.games.match import Match
from tutor.games.view import View
from tutor.notes import Note
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.playing import Playing, is_repeat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.table.painter import Sight

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

# Who sits at the table: one seat, a whole side, or two people with a side each.
SEATINGS = ("seat", "side", "two")


class PlayingMatch(Playing):
    def __init__(self, stage: "Stage", match: Match, table: dict[str, Any]) -> None:
        """`table` is saved with the match: the `seating`, and whether hands are `open`."""
        self.table = table
        self.seating = table.get("seating", "seat")
        super().__init__(stage, match.deal, (0,) if self.seating == "seat" else match.game.side(0))
        self.match = match
        self.covered = False  # between two people's turns
        self.hint: Note | None = None
        self.go_to(match.deal)
        self.covered = self.seating == "two" and match.deal.to_move is not None

    def view(self) -> View:
        return self.view_of(self.deal)

    def view_of(self, deal: Deal) -> View:
        return deal.view(*self.seats, *(range(deal.players) if self.table.get("open") else ()))

    @property
    def my_turn(self) -> bool:
        return super().my_turn and not self.covered

    def go_to(self, deal: Deal) -> None:
        self.match, self.hint = self.match.with_deal(deal), None
        if self.seating == "two" and deal.to_move is not None and deal.to_move not in self.seats:
            self.seats, self.covered = deal.game.side(min(deal.game.side(deal.to_move))), True
            self.holder = deal.to_move
        super().go_to(deal)
        self.stage.store.save_match(self.match, self.table)
        if deal.to_move is None:
            self.stage.store.keep_deal(self.match, self.seats)

    def make(self, deal: Deal) -> None:
        self.go_to(deal)

    # Moves that need no decision from the learner.

    def is_automatic(self, deal: Deal) -> bool:
        if deal.to_move is None or self.seating == "two":
            return False
        if deal.to_move not in self.seats:
            return True
        if is_repeat(deal):
            return True
        only, *others = deal.codes.values()
        return not others and not deal.position.spends(only) and self.stage.app.settings["forced"] == "auto"

    def delay(self) -> float | None:
        return self.pace() if self.is_automatic(self.deal) else None

    def go_on(self) -> None:
        self.go_to(self.deal.play_code(suggest(self.movers_view()).move))
        self.stage.retell()

    def movers_view(self) -> View:
        """What the seat to move knows. Where one person holds a side, so does the bot against him."""
        seat = self.deal.to_move
        assert seat is not None
        return self.deal.view(seat) if self.seating == "seat" else self.deal.view(*self.deal.game.side(seat))

    # Commands.

    def _last_decision(self) -> Deal | None:
        return next(
            (deal for deal in reversed(self.deal.history()[:-1]) if not self.is_automatic(deal)), None
        )

    def undo(self) -> None:
        if deal := self._last_decision():
            self.go_to(deal)
            self.stage.retell()

    def next_deal(self) -> None:
        self.match = self.match.next_deal()
        self.go_to(self.match.deal)
        self.stage.retell()

    def ask_hint(self) -> None:
        self.hint = suggest(self.movers_view()).reason
        self.stage.retell()

    def uncover(self) -> None:
        self.covered = False
        self.go_to(self.deal)
        self.stage.retell()

    def toggle_open(self) -> None:
        self.table["open"] = not self.table.get("open")
        self.go_to(self.deal)
        self.stage.retell()

    def explain(self) -> None:
        from tutor.ui.screens.why import WhyScreen

        views = [self.view_of(deal) for deal in self.match.deals[-2:]]
        self.stage.app.push_screen(WhyScreen(views, self.you, self.ending()))

    def show_scores(self) -> None:
        from tutor.ui.screens.scores import ScoreScreen

        self.stage.app.push_screen(ScoreScreen(self.match, self.you))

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
        elif self.my_turn:
            main = [*self.moving(), Command("h", words("ui.do.hint"), self.ask_hint)]
        else:
            main = self.waiting()
        return [
            *main,
            *self.asking(),
            Command("u", words("ui.do.undo"), self.undo),
            Command(
                "o",
                words("match.close-hands" if self.table.get("open") else "match.open-hands"),
                self.toggle_open,
            ),
            Command("z", words("match.scores"), self.show_scores),
        ]

    # Text.

    def sight(self) -> Sight | None:
        return None if self.covered else super().sight()

    def counter(self) -> list[str]:
        return self.counted()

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
        news = self.news()
        now: list[Block] = told(self.ending(), self.match.game.name, words, "goal", "▶ ")
        if self.my_turn:
            now = self.legal_moves()
        hint = [line(words.say(self.hint), "hint", "? ")] if self.hint else []
        refusal = self.refusal()
        return spaced(news, now, hint, refusal), [*hint, *refusal] or [*news[-1:], *now]
