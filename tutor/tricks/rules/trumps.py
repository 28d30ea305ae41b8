"""What 拿画牌 and 2、10、J share: trumps, the first lead, the face-down card, 请王牌 and 请飞牌."""

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import bit, pick, spread
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import JOKER, SPADE_THREE, SPADES, SUITED, suit_of, top
from tutor.tricks.rules.position import CALL, DOWN
from tutor.tricks.rules.stock import DrawingPosition


class TrumpPosition(DrawingPosition):
    def __init__(self, players: i64) -> None:
        super().__init__(players)
        self.calling: i64 = 0  # the card that was led as a call: the joker or ♠3
        self.face_down: i64 = NOBODY  # the seat whose card in this trick lies face down

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, TrumpPosition)
        super().copy_from(other)
        self.calling = other.calling
        self.face_down = other.face_down

    def contest(self, cards: i64, led: i64) -> tuple[i64, str]:
        """The ruling on a trick without a call. Each game puts its own top cards before these."""
        if cards & self.trumps:
            return top(cards & self.trumps), "tricks.trumps"
        return top(cards & led), "tricks.highest"

    def ruling(self, cards: i64) -> tuple[i64, str]:
        if self.calling:
            return self.calling, self.duty()
        return self.contest(cards, self.led)

    def loss(self, card: i64, best: i64, rule: str) -> str:
        if not card & self.table:
            return "tricks.down.lost"
        if card & suit_of(best) and not self.calling:
            return f"{rule}.lower"
        if rule in ("tricks.trumps", "tricks.highest") and not card & self.led:
            return "tricks.trumps.off-suit"
        return f"{rule}.lost"

    def plain_suits(self) -> i64:
        return SUITED & ~(self.trumps | SPADES)

    def is_first_lead(self) -> bool:
        return self.opening and self.waiting == self.players

    def is_showing(self) -> bool:
        """The trick is complete, and waits to be told the face-down card of a hand that is not known."""
        return not self.waiting

    def legal(self, moves: vec[i64]) -> i64:
        hand = self.hands[self.turn]
        if self.is_showing():
            return spread(hand & SUITED, moves)
        if self.led:
            return spread(self.playable(), moves)
        if not self.is_first_lead():
            count = spread(hand, moves)
            if hand & SPADE_THREE and not self.gone & JOKER:
                moves[count] = SPADE_THREE | CALL
                count += 1
            return count
        if hand & self.plain_suits():
            return spread(hand & (self.plain_suits() | JOKER), moves)
        # With only trumps and spades, the first leader lays his card face down.
        count = spread(hand, moves)
        for index in range(count):
            if moves[index] != JOKER:
                moves[index] |= DOWN
        return count

    def play(self, move: i64) -> None:
        card = self.spends(move)
        if move & DOWN or self.is_showing():
            self.lay_down(card)
        elif move & CALL or (card == JOKER and not self.led):
            self.calling = card
            self.led = JOKER if move & CALL else self.trumps
            if self.telling:
                self.tell(Note(f"{self.duty()}.called", seat=Seat(self.turn), **self.scene()))
            self.lay(card)
        else:
            super().play(move)

    def lay_down(self, card: i64) -> None:
        seat = self.turn
        self.remove(seat, card, 1)
        self.plays[seat] = card
        if self.is_showing():
            self.finish_trick()
            return
        self.face_down = seat
        self.barred[seat] |= self.plain_suits()
        # The others cannot tell whether it was one of the cards that they knew.
        self.shown[seat] &= JOKER
        if self.telling:
            self.tell(Note("tricks.down.laid", seat=Seat(seat), next=Seat(self.left_of(seat))))
            if card:
                secret = self.names(card)
                self.tell(Note("tricks.down.secret", routine=True, only=seat, seat=Seat(seat), cards=secret))
        self.pass_turn()

    def finish_trick(self) -> None:
        if self.face_down != NOBODY and not self.plays[self.face_down]:
            # The card is not known, so its player has one more turn, in which to show it.
            self.turn = self.face_down
            self.counts[self.turn] += 1
            return
        super().finish_trick()
        self.calling = 0
        self.face_down = NOBODY

    def as_seen(self, move: i64) -> i64:
        return DOWN if move & DOWN else move

    def hide(self, watchers: i64) -> None:
        super().hide(watchers)
        if self.face_down != NOBODY and not watchers & bit(self.face_down):
            self.unseen |= self.plays[self.face_down]
            self.plays[self.face_down] = 0

    def deal_unseen(self, rng: Random) -> bool:
        if self.face_down != NOBODY and not self.plays[self.face_down] and not self.is_showing():
            choices = self.unseen & (self.trumps | SPADES)
            if not choices:
                return False
            self.plays[self.face_down] = pick(choices, rng)
            self.unseen ^= self.plays[self.face_down]
        return super().deal_unseen(rng)

    def duty(self) -> str:
        if not self.calling:
            return "tricks.follow"
        return "tricks.call-trumps" if self.calling == JOKER else "tricks.call-joker"

    def following(self, card: i64, void: bool) -> str:
        if card == JOKER and not self.calling:
            return "tricks.follow.joker"
        return super().following(card, void)

    def demand(self) -> Note:
        hand = self.hands[self.turn]
        if self.is_showing():
            return self.note("tricks.down.show", 0)
        if self.is_first_lead():
            stuck = not hand & self.plain_suits() and not self.hidden(self.turn)
            return self.note("tricks.down.demand" if stuck else "tricks.first-lead.demand", 0)
        if not self.led and hand & SPADE_THREE and not self.gone & JOKER:
            return self.note("tricks.call-joker.may", 0)
        return super().demand()

    def breach(self, move: i64) -> str:
        card = self.spends(move)
        if self.is_showing():
            return "" if card & SUITED and not move & CALL else "tricks.down.show"
        if move & DOWN:
            return self._breach_down(card)
        if move & CALL:
            if self.led:
                return "tricks.call-trumps.not-leading" if card == JOKER else "tricks.call-joker.not-leading"
            if card != SPADE_THREE:
                return "tricks.call-joker.wrong-card"
            if self.gone & JOKER:
                return "tricks.call-joker.too-late"
        if self.is_first_lead() and card & (self.trumps | SPADES):
            if not self.hands[self.turn] & self.plain_suits() and not self.hidden(self.turn):
                return "tricks.down.instead"
            return "tricks.first-lead.spade" if card & SPADES else "tricks.first-lead.trump"
        return super().breach(card)

    def _breach_down(self, card: i64) -> str:
        if not self.is_first_lead():
            return "tricks.down.not-now"
        if card == JOKER:
            return "tricks.down.joker"
        if not card and not self.hidden(self.turn):
            return "tricks.down.which"
        if self.hands[self.turn] & self.plain_suits():
            return "tricks.down.needless"
        return ""
