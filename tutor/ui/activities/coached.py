"""A deal against the bots, with the coach at hand: hints, "why not?", and a warning before a big mistake."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.advice import jobs
from tutor.advice.reviews import last_move
from tutor.coach.bots import SEARCHING, bot_move
from tutor.coach.levels import PARTNERS
from tutor.coach.reasons import reasons_for
from tutor.rules.deal import Deal
from tutor.rules.records import dumps
from tutor.rules.view import View
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.playing import Playing, is_repeat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.hinting import Hints

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Coached(Playing):
    def __init__(self, stage: Stage, deal: Deal, seats: tuple[int, ...], level: str, seed: int) -> None:
        super().__init__(stage, deal, seats)
        self.level, self.seed = level, seed
        self.open = False  # whether every hand is on show. The coach and the bots still see only their own
        self.hints: Hints | None = None
        self.questioning = False  # the next move is to be asked about, not played
        self.held: Deal | None = None  # the learner's move, while the coach makes up its mind
        self.warned: Deal | None = None  # the last position in which a warning was given
        self.warning: int | None = None  # the move that it is about, while it shows
        self._grading: Hints | None = None  # a search that outlives its position, to grade the move made
        self._pondered: Deal | None = None  # the position that a searching bot is thinking about
        self._reply: int | None = None
        self._due = False  # a move waits only for a search

    def view(self) -> View:
        return self.view_of(self.deal)

    def view_of(self, deal: Deal) -> View:
        return deal.view(*self.seats, *(range(deal.players) if self.open else ()))

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self.held is None

    @property
    def warns(self) -> bool:
        return self.stage.app.settings["warn"] == "on"

    def go_to(self, deal: Deal) -> None:
        if self.hints and self.hints is not self._grading:
            self.hints.drop()
        if self._pondered:
            self.stage.workers.cancel_group(self.stage, "bot")
        self.held = self.warning = self._pondered = self._reply = None
        self.questioning = self._due = False
        super().go_to(deal)
        if is_stuck(self.deal):
            self.picker.cursor = None
        self.hints = Hints(self.stage, deal, self.seats, self._searched) if self.my_turn else None

    def think_ahead(self) -> None:
        """Starts what will soon be wanted, once the screen is up."""
        deal = self.deal
        if self.hints and len(deal.codes) > 1 and (self.warns or self.stage.app.worker.process):
            self.hints.think()
        elif self._bot_searches() and self._pondered is not deal:
            self._pondered = deal
            self.stage.begin(partial(self._ponder, deal), "bot")

    def _searched(self) -> None:
        if self._due and self.stage.is_active:
            self.go_on()

    # The learner's move.

    def make(self, deal: Deal) -> None:
        hints = self.hints
        assert hints
        move = last_move(deal)
        # If the move is not played now, its cards stay lifted; but typing it again must not add to it.
        self.picker.typed = ""
        if self.questioning:
            self.questioning, self.refused, self.warning = False, None, None
            hints.why_not(move)
            return
        checked = len(self.deal.codes) > 1 and self.warned is not self.deal
        if checked and self.warns:
            hints.think()
            if hints.thinking:
                self.held = deal
                return
        if checked and hints.thinking:
            if self._grading:
                self._grading.drop()
            self._grading, hints.step, hints.asked = hints, 0, None
            hints.ready = partial(self._judge, hints, move)
        elif checked and self._judge(hints, move) and self.warns:
            self.warned, self.warning, self.refused, hints.asked = self.deal, move, None, None
            return
        self.go_to(deal)

    def _judge(self, hints: Hints, move: int) -> bool:
        """Whether a move is a big mistake. If so, it is kept to be asked again."""
        evaluation, deal = hints.evaluation, hints.deal
        if not evaluation or evaluation.grade(move) != "big-mistake":
            return False
        if self.stage.app.adviser.was_hinted(deal, move):
            return False
        # It comes back with one hand in sight, so it must have been judged that way.
        if len(self.seats) == 1:
            skill = reasons_for(hints.view).account(evaluation.best).rule
            self.stage.store.keep_mistake(dumps(deal), evaluation.seat, skill, deal.game.name)
        return True

    def question(self) -> None:
        self.questioning = not self.questioning
        if self.questioning and self.warning is not None and not self.picker.picked:
            self.make(self.deal.play_code(self.warning))
        elif self.questioning and (self.picker.picked or self.picker.typed):
            self.confirm()
        self.stage.redraw()

    def takes_key(self, key: str) -> bool:
        if key == "escape" and self.questioning:
            self.question()
            return True
        return super().takes_key(key)

    def enter(self) -> None:
        """With no card that can be played and none picked, Enter makes the one move that there is."""
        if is_stuck(self.deal) and not (self.picker.cursor or self.picker.picked or self.picker.typed):
            self.attempt(self.deal.legal_moves()[0])
        else:
            super().enter()

    # Moves that need no decision from the learner.

    def is_automatic(self, deal: Deal) -> bool:
        if deal.to_move is None:
            return False
        if deal.to_move not in self.seats or is_repeat(deal):
            return True
        return is_stuck(deal) and self.stage.app.settings["forced"] == "auto"

    def delay(self) -> float | None:
        if self.held or self._due:
            return 0
        return self.pace() if self.is_automatic(self.deal) else None

    def go_on(self) -> None:
        self.think_ahead()
        self._due = (
            bool(self.hints and self.hints.thinking)
            if self.held
            else self._reply is None and self._bot_searches()
        )
        if self._due:
            return
        if held := self.held:
            self.held = None
            self.make(held)
        else:
            self.go_to(self.deal.play_code(self._automatic_move()))
        self.stage.redraw()

    def _automatic_move(self) -> int:
        if len(self.deal.codes) == 1:
            return next(iter(self.deal.codes.values()))
        if self._reply is not None:
            return self._reply
        return bot_move(self.deal.view(*self._bots_seats()), self._bots_level(), self.seed)

    def _bots_seats(self) -> tuple[int, ...]:
        """Where one person holds a side, so does the bot against him."""
        seat = self.deal.to_move
        assert seat is not None
        return (seat,) if len(self.seats) == 1 else self.deal.game.side(seat)

    def _bots_level(self) -> str:
        partner = self.deal.to_move in self.deal.game.side(self.seats[0])
        return PARTNERS if partner and self.level not in SEARCHING else self.level

    def _bot_searches(self) -> bool:
        return self.deal.to_move not in self.seats and len(self.deal.codes) > 1 and self.level in SEARCHING

    async def _ponder(self, deal: Deal) -> None:
        point = jobs.Viewpoint.of(deal, self._bots_seats())
        move = await self.stage.app.adviser.run(partial(jobs.bot_move, point, self.level, self.seed))
        if self._pondered is deal:
            self._reply = move
            self._searched()

    # Commands.

    def earlier(self) -> list[Deal]:
        """The positions that undo may go back to."""
        return self.deal.history()[:-1]

    def undo(self) -> None:
        decisions = (deal for deal in reversed(self.earlier()) if not self.is_automatic(deal))
        if deal := self.deal if self.held else next(decisions, None):
            self.go_to(deal)
            self.stage.redraw()

    def toggle_open(self) -> None:
        self.open = not self.open
        self.go_to(self.deal)
        self.stage.redraw()

    def in_play(self) -> list[Command]:
        """The commands that belong to a deal in progress."""
        words = self.words
        if not self.hints or not self.my_turn:
            return self.waiting()
        hint = self.hints.command(words)
        enter, *others = self.moving()
        if is_stuck(self.deal):
            enter = enter._replace(label=words("ui.do.onward"))
        return [
            enter,
            *others,
            hint._replace(run=partial(self._hint, self.hints)),
            Command("m", words("coach.why-not"), self.question),
        ]

    def _hint(self, hints: Hints) -> None:
        self.warning, self.refused, self.questioning = None, None, False
        hints.next_step()

    def at_any_time(self) -> list[Command]:
        words = self.words
        return [
            *self.asking(),
            Command("u", words("ui.do.undo"), self.undo),
            Command("o", words("match.close-hands" if self.open else "match.open-hands"), self.toggle_open),
        ]

    # Text.

    def counter(self) -> list[str]:
        return self.counted()

    def outcome(self) -> list[Block]:
        """What to say once the deal is over."""
        return []

    def blocks(self) -> Shown:
        self.think_ahead()
        words, news = self.words, self.news()
        now = self.legal_moves() if self.my_turn else self.outcome()
        hints, newest = self.hints.blocks(words) if self.hints else ([], [])
        remark = self.refusal()
        if self.held:
            remark = [line(words("coach.thinking"), "quiet")]
        elif self.questioning:
            remark.append(line(words("coach.which-move"), "hint", "? "))
        elif self.warning is not None and not remark:
            remark = [
                line(words("coach.warning", move=self.deal.game.describe_move(self.warning)), "bad", "! ")
            ]
        return spaced(news, now, hints, remark), remark or newest or [*news[-1:], *now]


def is_stuck(deal: Deal) -> bool:
    """Whether the only move is one that plays no card: a forced pass or draw."""
    return len(deal.codes) == 1 and not deal.position.usable()
