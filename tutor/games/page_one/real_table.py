"""第一张 at a real table."""

from functools import partial

from tutor.core.cards import Card
from tutor.core.notes import Note, Seat
from tutor.games.page_one.rules.position import CALL, DRAW, PageOnePosition
from tutor.real_table.position_form import PositionForm, players_so_far
from tutor.real_table.real_game import Offer, Question, RealGame, learn
from tutor.real_table.referee import Ruling, TrickForm
from tutor.rules.deal import Deal
from tutor.rules.stock import PACK_SIZE
from tutor.rules.view import View

FORGOT = "forgot "


class PageOneForm(PositionForm):
    def ask(self) -> None:
        self.ask_players()
        seats = range(self.players)
        self.hand = self.cards("hand", "needed")
        self.trick = self.cards("trick", "lead")
        self.turn = self.seat("turn", seats)
        self.before = players_so_far(seats, self.turn, len(self.trick))
        self.counts = [len(self.hand)] + [
            self.choice(
                f"count{seat}",
                range(1, PACK_SIZE),
                4 - (seat in self.before),
                label=self.label("count", seat),
            )
            for seat in seats[1:]
        ]
        self.gone = self.cards("gone", "forgotten", Note("form.field.aside"))
        rest = max(PACK_SIZE - sum(self.counts) - len(self.trick) - len(self.gone), 0)
        self.stock = self.choice("stock", range(rest + 1), rest)
        self.known = self.ask_known()

    def lay_out(self) -> Deal:
        if len(self.trick) >= self.players:
            raise self.wrong("trick", "complete", count=self.players - 1)
        laid = {seat: [card] for seat, card in zip(self.before, self.trick, strict=True)}
        keys = {"lead": next(iter(self.before), self.turn), "stock": self.written([], self.stock)}
        deal = self.start(self.counts, laid, self.gone, self.stock, **keys)
        with self.blaming("trick"):
            for card in self.trick:
                deal = _with_call(deal, str(card))
        return deal


class PageOneReferee(TrickForm):
    def ask(self) -> None:
        self.trick = self.cards("trick-cards", "needed")
        self.seat_trick(len(self.trick), self.game.players[-1])

    def judge(self) -> list[Ruling]:
        self.check_count(len(self.trick))
        keys = {"hands": ["?3"] * self.players, "stock": f"?{PACK_SIZE - 3 * self.players}", "lead": 0}
        last = self.play_out(Deal.start({"game": self.game.name, **keys}), map(str, self.trick))
        return self.verdict_first(last.notes[-self.players - 1 :])


def _with_call(deal: Deal, text: str) -> Deal:
    """People remember the call far more often than not, so a second-last card is taken to have it."""
    code = deal.read_move(text)
    if not code & DRAW and deal.position.counts[deal.position.turn] == 2:
        code |= CALL
    return deal.play_code(code)


class RealPageOneGame(RealGame):
    position_form = PageOneForm
    trick_form = PageOneReferee

    def play(self, deal: Deal, text: str, you: int) -> Deal | Question:
        if deal.to_move is None or text.startswith(FORGOT):
            return deal.play(text.removeprefix(FORGOT))
        after = _with_call(deal, text)
        if after.code != DRAW or deal.to_move != you or not after.position.hidden(you):
            return after
        position = after.position
        assert isinstance(position, PageOnePosition)

        def draw(cards: list[Card]) -> Deal:
            return deal.play(f"draw {cards[0]}")

        return Question(Note("real.ask.drew", seat=Seat(you)), 1, position.unseen & position.pool, draw)

    def questions(self, deal: Deal, you: int) -> list[Question]:
        # The penalty can hand the learner cards that were set aside before the record began.
        count = deal.position.hidden(you)
        keys = [key for key in ("played", "aside") if deal.setup.pile(key).count(0) == count]
        if not count or not keys:
            return []
        note = Note("real.ask.took-up", count=count)
        return [Question(note, count, deal.position.unseen, partial(learn, deal, keys[0]))]

    def offers(self, view: View) -> list[Offer]:
        due = view.to_move is not None and view.position.counts[view.to_move] == 2
        if not due:
            return []
        return [Offer("f", "real.do.forgot", FORGOT + "{}")]


REAL_GAME = RealPageOneGame()
