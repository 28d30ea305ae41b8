"""打三家 at a real table."""

from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.rules.game import HAND
from tutor.games.dasanjia.rules.opening import is_sweep
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS, owers
from tutor.games.dasanjia.rules.sets import PACK, TRIBUTE_CARDS
from tutor.games.dasanjia.score_sheet import Tally
from tutor.real_table.position_form import PositionForm
from tutor.real_table.real_game import RealGame
from tutor.real_table.referee import Ruling, TrickForm
from tutor.rules.deal import Deal

MOST_PLAYS = 15  # one for each rank


class DasanjiaForm(PositionForm):
    def ask(self) -> None:
        self.at_tribute = self.answers.get("tribute") is True
        if self.at_tribute:
            self.hand = self.cards("hand", "needed", Note("form.field.dealt"))
            self._ask_tribute()
        else:
            self.hand = self.cards("hand", "needed")
            self._ask_table()
        self.flag("tribute")
        self.ask_rules(("direction", "inherit", "ting", "wild"))
        self.marks = [
            self.choice(f"marks{seat}", range(MARKS_TO_LOSE), label=self.label("marks", seat), extra=True)
            for seat in range(SEATS)
        ]
        self.known = [] if self.at_tribute else self.ask_known()

    def _ask_tribute(self) -> None:
        self.previous: list[int] = []
        while len(self.previous) < 4 and not is_sweep(self.previous):
            place = len(self.previous) + 1
            others = [seat for seat in range(SEATS) if seat not in self.previous]
            label = Note("form.field.finished", place=place)
            self.previous.append(self.choice(f"finished{place}", others, None, self.placed, label))
        self.paid = {
            seat: self.cards(f"paid{seat}", "unpaid", self.label("paid", seat))
            for seat in sorted(owers(self.previous))
            if seat
        }

    def _ask_table(self) -> None:
        self.top = self.cards("to-beat", "lead")
        holding = [seat for seat in range(SEATS) if not seat or self.answers.get(f"count{seat}") != 0]
        self.turn = self.seat("turn", holding)
        self.leader = self.turn
        if self.top:
            back = 1 if self.answers.get("rule.direction") == "counterclockwise" else -1
            earlier = [(self.turn + back * step) % SEATS for step in range(1, SEATS)]
            nearest = next((seat for seat in earlier if seat in holding), None)
            self.leader = self.seat("owner", sorted(earlier), nearest)
        self.counts = [len(self.hand), *map(self._ask_count, range(1, SEATS))]
        # Whoever went out with the cards on the table was the latest to do so.
        empty = [seat for seat in range(1, SEATS) if not self.counts[seat] and seat != self.leader]
        self.out = []
        for name in ("first", "second")[: max(len(empty) - 1, 0)]:
            self.out.append(self.seat(name, tuple(empty)))
            empty.remove(self.out[-1])
        self.out += empty
        self.gone = self.cards("gone", "forgotten")

    def _ask_count(self, seat: int) -> int:
        # A guess that saves typing: as many as the learner holds, but no more than the seat can.
        most = HAND
        if seat == self.leader:
            most = max(HAND - len(self.top), 1)
        usual = min(len(self.hand) or HAND, most)
        return self.choice(f"count{seat}", range(HAND + 1), usual, label=self.label("count", seat))

    def _before_tribute(self) -> Deal:
        if len(self.hand) != HAND:
            raise self.wrong("hand", "exactly", count=HAND)
        for seat, cards in self.paid.items():
            if len(cards) > 1 or (cards and not PACK.matching(cards[0]) & TRIBUTE_CARDS):
                raise self.wrong(f"paid{seat}", "tribute")
        named = [self.hand, *(self.paid.get(seat, []) for seat in range(1, SEATS))]
        paid = [
            seat
            for seat in owers(self.previous)
            if any(PACK.matching(card) & TRIBUTE_CARDS for card in named[seat])
        ]
        keys = {"previous": self.previous, "paid": paid, "marks": self.marks, "rules": self.rules}
        hands = [self.written(cards, HAND - len(cards)) for cards in named]
        return Deal.start({"game": self.game.name, "hands": hands, **keys})

    def lay_out(self) -> Deal:
        if self.at_tribute:
            return self._before_tribute()
        if len(self.hand) > HAND:
            raise self.wrong("hand", "long", seat=Seat(0), count=len(self.hand), most=HAND)
        if (dealt := self.counts[self.leader] + len(self.top)) > HAND:
            raise self.wrong("to-beat", "long", seat=Seat(self.leader), count=dealt, most=HAND)
        keys = {"lead": self.leader, "out": self.out, "marks": self.marks}
        deal = self.start(self.counts, {self.leader: self.top}, self.gone, 0, **keys)
        if self.top:
            with self.blaming("to-beat"):
                deal = deal.play(self.written(self.top))
            while deal.to_move not in (self.turn, None):
                deal = deal.play("pass")
        return deal


class DasanjiaReferee(TrickForm):
    def ask(self) -> None:
        self.ask_rules(["wild"], extra=False)
        last = max((number for number in range(MOST_PLAYS) if self.answers.get(f"play{number}")), default=-1)
        self.plays = [self.cards("play0", "needed", Note("form.field.play", number=1))]
        # One blank field follows the last that is filled in.
        for number in range(1, min(last + 2, MOST_PLAYS)):
            self.plays.append(
                self.cards(f"play{number}", "passed", Note("form.field.play", number=number + 1))
            )

    def judge(self) -> list[Ruling]:
        if not self.plays[0]:
            raise self.wrong("play0", "no-lead")
        # Each play is judged in a fresh deal with the one before, so that nobody runs out of cards.
        rulings = []
        top = -1
        for number, cards in enumerate(self.plays):
            if not cards:
                continue
            hidden = {"hands": [f"?{HAND}"] * SEATS, "lead": 0, "rules": self.rules}
            deal = Deal.start({"game": self.game.name, **hidden})
            numbers = {0: top + 1, 1: number + 1} if top >= 0 else {0: number + 1}
            with self.blaming(f"play{number}"):
                for each in numbers.values():
                    deal = deal.play(self.written(self.plays[each - 1]))
            rulings += [Ruling(note, numbers) for note in deal.notes]
            top = number
        for _ in range(SEATS - 1):
            deal = deal.play("pass")
        return [Ruling(deal.notes[-1], numbers), *rulings]


class RealDasanjiaGame(RealGame):
    position_form = DasanjiaForm
    trick_form = DasanjiaReferee
    score_sheet = Tally


REAL_GAME = RealDasanjiaGame()
