"""Following a real deal: the learner enters every seat's move, and the coach advises on their own."""

import os
from enum import Enum, auto
from typing import Any

from tutor.activities import places
from tutor.activities.activity import Activity
from tutor.activities.asides import Asides
from tutor.activities.context import Context
from tutor.activities.hints import Hints, HintStep
from tutor.activities.intents import Act, Do, Intent, Play
from tutor.activities.picking import take_entry
from tutor.activities.requests import Go
from tutor.activities.table import Table
from tutor.errors import TutorError
from tutor.notation.cards import write_cards
from tutor.progress.store import Store
from tutor.real_table.followed_deal import SKIP, FollowedDeal
from tutor.real_table.real_game import Question, could_play
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.table.layout import Action
from tutor.table.picker import Picker, Spot


class Phase(Enum):
    CHOOSING = auto()  # the learner's own move
    REPORTING = auto()  # another seat's
    ANSWERING = auto()  # a question about cards that have come to light
    OVER = auto()


def take_up(store: Store, followed: FollowedDeal, saved: dict[str, Any]) -> FollowedDeal:
    """The deal to follow. The saved one is taken up again if it began alike, or else kept in the history."""
    earlier = FollowedDeal.load(saved)
    if earlier is None:
        return followed
    if earlier.saved()["start"] == followed.saved()["start"] and earlier.you == followed.you:
        return earlier
    if earlier.begun:
        store.keep_deal(Match(earlier.seed, (earlier.deal,)), (earlier.you,))
    return followed


class Following(Activity):
    def __init__(self, context: Context, followed: FollowedDeal, replaces: dict[str, Any]) -> None:
        """`replaces` is the saved deal that this one continues or displaces."""
        super().__init__(context)
        self.followed = followed
        self.table = Table(context, followed.deal, (followed.you,))
        self.hints: Hints | None = None
        self.asides = Asides(context, self.table)
        self._saved = replaces
        self._keeper = os.urandom(4).hex()  # tells this window's deal from another's in the history
        self._catch_up()

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def picker(self) -> Picker:
        return self.table.picker

    @property
    def my_turn(self) -> bool:
        return self.state is Phase.CHOOSING

    @property
    def picks_from_pack(self) -> bool:
        if self.state is Phase.REPORTING:
            return not self.table.seat_move()
        return self.state is Phase.ANSWERING

    @property
    def principle(self) -> str | None:
        return self.asides.principle

    def actions(self) -> list[Action]:
        if self.state in (Phase.ANSWERING, Phase.OVER):
            return []
        view = self.table.view()
        offers = [Action(*offer) for offer in self.followed.part.offers(view)]
        # The real table's own version of an action takes the place of the game's.
        by_key = {action.key: action for action in (*self.table.layout.actions(view), *offers)}
        return list(by_key.values())

    def handle(self, intent: Intent) -> None:
        match intent:
            case Do.CONFIRM if self.state is not Phase.OVER:
                if take_entry(self.picker, self.outbox):
                    self._enter(self._picked_entry())
            case Play() | Act() if self.state is not Phase.OVER:
                self._enter(self.table.entry_for(intent))
            case Do.SKIP if self.question and self.question.optional:
                self._enter(SKIP)
            case Do.UNDO if self.followed.begun:
                self.followed.undo()
                self._catch_up()
            case Do.PLAN if self.asides.offers_plan:
                self.asides.toggle_plan()
            case Do.WHY_PARTNER if self.asides.offers_partner:
                self.asides.ask_about_partner()
            case Do.CLOSE_ASIDE:
                self.asides.close()
            case Do.SAVE:
                self.outbox.put(Go(places.SaveRecord(self.deal)))
            case Do.REVIEW:
                self.outbox.put(Go(places.Review(self.deal, self.table.seats)))
            case _:
                self.table.handle(intent)

    # Entering.

    def _picked_entry(self) -> str | None:
        picker = self.picker
        pack = self.deal.game.pack
        if self.state is Phase.ANSWERING:
            return picker.typed or write_cards(picker.cards("hand"))
        if picker.picked and not pack.suits_matter and not self.table.seat_move():
            # By rank alone, since nobody looked at the suits.
            return write_cards(pack.names(pack.set_of(picker.cards("hand"))))
        return self.table.picked_entry()

    def _enter(self, entry: str | None) -> None:
        if entry is None:
            return
        self.asides.close()
        try:
            self.followed.enter(entry)
        except TutorError as error:
            self.table.refusal = error.note
            if not self.picker.typed:  # what was typed stays, to be mended
                self.picker.clear()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        self.question: Question | None = self.followed.question
        self.state = self._phase()
        self.asides.close()
        self.table.lay(self.followed.deal, self.my_turn)
        if self.picks_from_pack:
            self.table.picker = self._pack_picker()
        elif self.state is Phase.REPORTING:
            self.table.picker = Picker([("seat", seat) for seat in range(self.deal.players)])
        if not self.my_turn or len(self.deal.codes) > 1:
            self.picker.cursor = None  # so that a stray Enter enters nothing
        self._consult()
        self._save()

    def _phase(self) -> Phase:
        to_move = self.followed.deal.to_move
        if self.question:
            return Phase.ANSWERING
        if to_move is None:
            return Phase.OVER
        return Phase.CHOOSING if to_move == self.followed.you else Phase.REPORTING

    def _pack_picker(self) -> Picker:
        pack = self.deal.game.pack
        if question := self.question:
            return Picker([("hand", card) for card in pack.cards(question.among)], question.wanted > 1, pack)
        view = self.table.view()
        layout = self.table.layout
        spots: list[Spot] = [("hand", card) for card in pack.cards(could_play(view.position))]
        spots += [("table", card) for card in layout.table_cards(view)]
        return Picker(spots, layout.picks_many, pack)

    def _save(self) -> None:
        store = self.context.store
        over = self.deal.to_move is None
        earlier = self._saved
        self._saved = self.followed.saved()
        with store.together():
            store.save_work("sitting", self._saved, earlier)
            store.set("place", "" if over else places.SavedRealDeal.link)
            if over and self.followed.begun:
                store.keep_deal(Match(self.followed.seed, (self.deal,)), self.table.seats, self._keeper)

    # Advice.

    def _consult(self) -> None:
        """The coach advises on the learner's turn, and judges their move until the next is entered."""
        deal = self.deal
        earlier = self.hints
        decision = self._decision_just_made()
        if earlier and (self.my_turn or earlier.deal is not decision):
            earlier.drop()
            earlier = None
        self.hints = None
        if self.my_turn and not deal.position.hidden(deal.position.turn):
            self.hints = Hints(self.context, deal)
            self.hints.show(HintStep.MOVE)
        elif decision and deal.code is not None:
            self.hints = earlier or Hints(self.context, decision)
            self.hints.why_not(deal.code)

    def _decision_just_made(self) -> Deal | None:
        """The position before the last move, if that was the learner's choice and can be judged."""
        before = self.deal.before
        you = self.followed.you
        if before is None or before.to_move != you or before.position.hidden(you):
            return None
        if len(before.codes) > 1 and self.deal.code in before.codes.values():
            return before
        return None
