"""51 at a real table."""

from functools import partial
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Note, Seat
from tutor.errors import IllegalMove
from tutor.games.fifty_one.rules.game import VERBS
from tutor.games.fifty_one.rules.position import SWAP, SWAP_ALL, SWEEP, FiftyOnePosition
from tutor.games.fifty_one.rules.values import HAND, PERFECT, is_one_suit
from tutor.notation.cards import split_verb, write_cards
from tutor.real_table.position_form import PositionForm
from tutor.real_table.real_game import Offer, Question, RealGame, learn
from tutor.rules.deal import Deal
from tutor.rules.position import NOBODY
from tutor.rules.stock import PACK_SIZE
from tutor.rules.view import View


class FiftyOneForm(PositionForm):
    def ask(self) -> None:
        self.ask_players()
        seats = range(self.players)
        self.hand = self.cards("hand", "needed")
        self.table = self.cards("table", "needed")
        turn = self.seat("turn", seats)
        self.keys: dict[str, Any] = {"lead": turn}
        if self.flag("first-circuit"):
            self.keys |= {"circuit": 1, "dealer": self.seat("dealer", seats, (turn - 1) % self.players)}
        else:
            callers = [NOBODY, *(seat for seat in seats if seat != turn)]
            caller = self.choice("caller", callers, shown=self._caller)
            if caller != NOBODY:
                self.keys["caller"] = caller
            elif self.flag("swept"):
                self.keys["swept"] = True
        self.gone = self.cards("gone", "forgotten", Note("form.field.aside"))
        rest = max(PACK_SIZE - HAND * (self.players + 1) - len(self.gone), 0)
        self.stock = self.choice("stock", range(rest + 1), rest, extra=True)
        self.known = self.ask_known()
        self.ask_rules()

    def _caller(self, seat: int) -> Note:
        if seat == NOBODY:
            return Note("form.seat.nobody")
        return self.placed(seat)

    def lay_out(self) -> Deal:
        for name, cards in (("hand", self.hand), ("table", self.table)):
            if len(cards) != HAND:
                raise self.wrong(name, "exactly", count=HAND)
        keys = {"table": self.written(self.table), "stock": self.written([], self.stock), **self.keys}
        return self.start([HAND] * self.players, {}, self.gone, HAND + self.stock, **keys)


def _hand_of(deal: Deal, seat: int, case: str) -> Question:
    position = deal.position
    note = Note(f"real.ask.{case}", seat=Seat(seat), count=position.hidden(seat))
    among = position.unseen & ~position.barred[seat]
    answer = partial(learn, deal, "hands", seat=seat)
    return Question(note, position.hidden(seat), among, answer, case == "showed", position.hands[seat])


def _stopper(view: View) -> int | None:
    """The seat that has just swapped, if its hand could be 51 for all that is known."""
    position = view.position
    if view.before is None:
        return None
    seat = view.before.to_move
    if seat is None or view.to_move is None or not (view.move or 0) & (SWAP | SWAP_ALL):
        return None
    if position.hidden(seat) and is_one_suit(position.hands[seat]):
        return seat
    return None


class RealFiftyOneGame(RealGame):
    position_form = FiftyOneForm

    def play(self, deal: Deal, text: str, you: int) -> Deal | Question:
        position = deal.position
        assert isinstance(position, FiftyOnePosition)
        stopper = _stopper(deal.view(you))
        if stopper is not None and position.hidden(stopper) and split_verb(text, VERBS)[0] == "stop":
            return self._stop(deal, stopper)
        try:
            return deal.play(text)
        except IllegalMove as refusal:
            if refusal.note.key not in ("fifty-one.typed.name-hand", "fifty-one.typed.name-table"):
                raise
        if deal.read_move(text) & SWAP_ALL:
            question = _hand_of(deal, position.turn, "laid")
            known = position.names(question.known)
            return question._replace(
                answer=lambda cards: deal.play(f"swap all {write_cards((*known, *cards))}")
            )
        after = position.copy()
        after.play(SWEEP)
        assert isinstance(after, FiftyOnePosition)
        among = after.table | after.unseen & (position.pool | after.pool)
        return Question(
            Note("real.ask.turned"), HAND, among, lambda cards: deal.play(f"sweep {write_cards(cards)}")
        )

    def _stop(self, deal: Deal, seat: int) -> Question:
        question = _hand_of(deal, seat, "stopped")

        def show(cards: list[Card]) -> Deal:
            shown = question.answer(cards)
            assert isinstance(shown.position, FiftyOnePosition)
            if shown.position.value(seat) != PERFECT:
                raise IllegalMove(
                    Note("real.wrong.no-stop", seat=Seat(seat), total=shown.position.value(seat))
                )
            return shown

        return question._replace(answer=show)

    def questions(self, deal: Deal, you: int) -> list[Question]:
        hidden = [seat for seat in range(deal.players) if deal.position.hidden(seat)]
        if deal.to_move is None:
            return [_hand_of(deal, seat, "showed") for seat in hidden]
        return []

    def offers(self, view: View) -> list[Offer]:
        if _stopper(view) is None:
            return []
        return [Offer("z", "real.do.stop", "stop")]


REAL_GAME = RealFiftyOneGame()
