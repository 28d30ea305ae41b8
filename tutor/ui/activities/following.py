"""Following a real deal: the learner enters every seat's move, and the coach advises on their own."""

import os
from functools import partial
from typing import TYPE_CHECKING, Any

from tutor.coach.advice import advise
from tutor.core.notes import Note, Seat
from tutor.errors import IllegalMove, TutorError
from tutor.notation.cards import write_cards
from tutor.real_table.followed_deal import SKIP, FollowedDeal
from tutor.real_table.real_game import could_play
from tutor.rules.match import Match
from tutor.rules.view import View
from tutor.table.layout import Action
from tutor.table.picker import Picker, Spot
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.reported import Reported, is_scored
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.hinting import MOVE, Hints, alternatives
from tutor.ui.narration import told
from tutor.ui.table.pack import PackGrid

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Following(Reported):
    def __init__(
        self, stage: Stage, followed: FollowedDeal, grid: PackGrid, replaces: dict[str, Any]
    ) -> None:
        super().__init__(stage, followed.deal, (followed.you,))
        self.followed, self.grid = followed, grid
        self._saved, self._keeper = replaces, os.urandom(4).hex()
        self.hints: Hints | None = None
        self._catch_up()

    def seen(self) -> View:
        return self.deal.view(self.followed.you)

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self.question is None

    @property
    def picks_from_pack(self) -> bool:
        return self.question is not None or not (
            self.my_turn or self.deal.to_move is None or self._seat_move()
        )

    def _catch_up(self) -> None:
        followed = self.followed
        self.question = followed.question
        self.go_to(followed.deal)
        if self.picks_from_pack:
            self._offer_pack()
        elif self._seat_move() and not self.my_turn:
            self.picker = Picker([("seat", seat) for seat in range(self.deal.players)])
        if not self.my_turn or len(self.deal.codes) > 1:
            self.picker.cursor = None  # so that a stray Enter enters nothing
        self._consult()
        store, earlier, self._saved = self.stage.store, self._saved, followed.saved()
        with store.together():
            store.save_work("sitting", self._saved, earlier)
            store.set("place", "real:resume" if self.deal.to_move is not None else "")
            if self.deal.to_move is None and followed.begun:
                store.keep_deal(Match(followed.seed, (self.deal,)), self.seats, self._keeper)

    def _consult(self) -> None:
        """The coach advises on the learner's turn, and judges their move until the next is entered."""
        deal, earlier = self.deal, self.hints
        own = deal.before if deal.before and deal.before.to_move == self.you else None
        self.hints = None
        if self.my_turn and not deal.position.hidden(deal.position.turn):
            self.hints = Hints(self.stage, deal)
            self.hints.step = MOVE
        elif (
            own
            and len(own.codes) > 1
            and deal.code in own.codes.values()
            and not own.position.hidden(self.holder)
        ):
            self.hints = earlier if earlier and earlier.deal is own else Hints(self.stage, own)
            self.hints.asked = deal.code
        if earlier and earlier is not self.hints:
            earlier.drop()

    def _offer_pack(self) -> None:
        pack, question = self.deal.game.pack, self.question
        cards = pack.cards(question.among if question else could_play(self.view().position))
        spots: list[Spot] = [("hand", card) for card in cards]
        if question is None:
            spots += [("table", card) for card in self.layout.table_cards(self.view())]
        self.picker = Picker(spots, question.wanted > 1 if question else self.layout.picks_many, pack)

    # Entering.

    def attempt(self, move: str) -> None:
        try:
            self.followed.enter(move)
        except TutorError as error:
            self.refused = IllegalMove(error.note)
            if not self.picker.typed:
                self.picker.clear()
        else:
            self._catch_up()
        self.stage.redraw()

    def confirm(self) -> None:
        picker, pack = self.picker, self.deal.game.pack
        if self.question and (picker.typed or picker.picked):
            self.attempt(picker.typed or write_cards(picker.cards("hand")))
        elif picker.picked and not pack.suits_matter and not self._seat_move():
            self.attempt(self._picked())
        elif picker.typed or picker.picked:
            super().confirm()

    def _picked(self) -> str:
        pack = self.deal.game.pack
        return write_cards(pack.names(pack.set_of(self.picker.cards("hand"))))

    def undo(self) -> None:
        self.followed.undo()
        self._catch_up()
        self.stage.redraw()

    def save(self) -> None:
        from tutor.ui.screens.records import saving

        self.stage.app.push_screen(saving(self.stage.app, self.deal))

    def review(self) -> None:
        from tutor.ui.screens.review import ReviewScreen

        self.stage.app.push_screen(ReviewScreen(self.deal, self.seats))

    def _actions(self) -> list[Action]:
        if self.question or self.deal.to_move is None:
            return []
        offers = [Action(*offer) for offer in self.followed.part.offers(self.view())]
        return list({action.key: action for action in (*self.layout.actions(self.view()), *offers)}.values())

    def takes_key(self, key: str) -> bool:
        if self.picks_from_pack and key in _ARROWS:
            self._steer(*_ARROWS[key])
            return True
        if key == "u":  # it is in no card's name
            return False
        return super().takes_key(key)

    def _steer(self, across: int, down: int) -> None:
        picker = self.picker
        if picker.cursor and picker.cursor[0] == "table":
            picker.move_cursor(across) if across else picker.change_zone()
        elif card := self.grid.beside(across, down):
            picker.cursor = ("hand", card)
        else:
            picker.change_zone()
        self.stage.repaint()

    def commands(self) -> list[Command]:
        words, question = self.words, self.question
        main = []
        if question or self.deal.to_move is not None:
            label = "ui.do.choose" if question else self.layout.play_label(self.view())
            enter, *picking = self.picking(label)
            actions = [
                Command(each.key, words(each.label), partial(self.act, each)) for each in self._actions()
            ]
            if question and question.optional:
                actions.append(Command("p", words("real.do.skip"), partial(self.attempt, SKIP)))
            main = [enter, *actions, *picking]
        return [
            *main,
            *([Command("u", words("ui.do.undo"), self.undo)] if self.followed.begun else []),
            Command("w", words("ui.do.why"), self.explain),
            Command("s", words("history.do.save-short"), self.save),
            *([Command("r", words("review.do.open"), self.review)] if self.followed.begun else []),
        ]

    # Text.

    def caption(self) -> str:
        """Above the pack: what has been picked or typed."""
        pack, picker = self.deal.game.pack, self.picker
        if picker.typed:
            return f"▶ {picker.typed[-24:]}_"
        cards = pack.names(pack.set_of(picker.cards("hand")))
        return f"▶ {self.words.cards(cards)}" if cards else self.words("real.pick")

    def counter(self) -> list[str]:
        return self.counted() if self.my_turn and self.stage.roomy else []

    def _request(self) -> list[Block]:
        if self.my_turn:
            return self.legal_moves()
        if self.question:
            note = self.question.note
        elif self.deal.to_move is None:
            game = self.deal.game
            aftermath = told(game.aftermath(self.deal.position), game.name, self.words, bullet="· ")
            return [*aftermath, line(self.words("real.over"), "goal", "▶ ")]
        else:
            note = Note(self.layout.request(self.view()), seat=Seat(self.deal.to_move))
        return [line(self.words.say(note), "goal", "▶ ")]

    def _advice(self) -> tuple[list[Block], list[Block]]:
        """What the coach says, and what may be left below the fold."""
        hints, words = self.hints, self.words
        if hints is None:
            return [], []
        hints.think()
        shown, newest = hints.blocks(words)
        if hints.evaluation is None or not self.my_turn or len(self.deal.codes) == 1:
            return shown, []
        # The move and the figures come first: at a real table, others are waiting.
        tactic = shown[: max(len(shown) - len(newest) - 1, 0)]
        chances = alternatives(hints.view, advise(hints.view, hints.evaluation), words, self.stage.roomy)
        forgotten = self.deal.setup.pile("played").count(0)
        doubts = [line(words("real.forgotten", count=forgotten), "quiet")] * bool(forgotten)
        doubts += [] if is_scored(self.deal) else [line(words("real.assumed"), "quiet")]
        return spaced(newest[:1], chances), spaced(newest[1:], doubts, tactic)

    def blocks(self) -> Shown:
        news, request, refusal = self.news(most=4), self._request(), self.refusal()
        advice, more = self._advice()
        if self.my_turn:
            return spaced(news, request, refusal, advice, more), refusal or [*request[-1:], *advice]
        unscored = [] if self.question else self.unscored()
        return spaced(advice, news, unscored, request, refusal), refusal or [*unscored, *request]
