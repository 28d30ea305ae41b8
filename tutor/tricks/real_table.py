"""The four trick games at a real table."""

from functools import partial

from tutor.core.notes import Note, Seat
from tutor.real_table.real_game import Offer, Question, RealGame, could_play, learn
from tutor.rules.deal import Deal
from tutor.rules.suits import SPADE_THREE
from tutor.rules.view import View
from tutor.tricks.forms import TrickPositionForm, TrickReferee, TrumpPositionForm
from tutor.tricks.rules.position import TrickPosition
from tutor.tricks.rules.trumps import TrumpPosition


def _position(deal: Deal) -> TrickPosition:
    assert isinstance(deal.position, TrickPosition)
    return deal.position


class RealTrickGame(RealGame):
    position_form = TrickPositionForm
    trick_form = TrickReferee


class RealTrumpGame(RealTrickGame):
    position_form = TrumpPositionForm

    def questions(self, deal: Deal, you: int) -> list[Question]:
        position = _position(deal)
        if deal.before is None or _position(deal.before).stock_size() == position.stock_size():
            return []
        before = deal.before.position
        stock = deal.setup.pile("stock")
        assert isinstance(before, TrumpPosition)
        questions = []
        # A card for each seat, from the trick's taker on, and then the stock's new top card.
        places = range(len(stock) - before.stock_size(), len(stock))[: deal.players + 1]
        for step, place in enumerate(places):
            seat = (position.leader + step) % deal.players
            face_down = step == 0 and seat != you and before.opening
            if stock[place] or face_down:
                continue
            answer = partial(learn, deal, "stock", start=place)
            if step == deal.players:
                questions.append(Question(Note("real.ask.top"), 1, position.unseen, answer, optional=True))
            else:
                note = Note("real.ask.drew", seat=Seat(seat))
                questions.append(Question(note, 1, position.unseen, answer, optional=seat != you))
        return questions

    def offers(self, view: View) -> list[Offer]:
        position = view.position
        assert isinstance(position, TrumpPosition)
        if view.to_move is None or position.led or not position.hidden(position.turn):
            return []
        if position.is_first_lead():
            return [Offer("d", "table.tricks.lay-down", "down ?")]
        if could_play(position) & SPADE_THREE:
            return [Offer("c", "table.tricks.call", "3s call")]
        return []
