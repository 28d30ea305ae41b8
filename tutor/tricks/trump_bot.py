"""The plain player of 拿画牌 and 2、10、J. It weighs what a trick is worth against the card that it costs."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note
from tutor.rules.bits import size, zeros
from tutor.rules.position import MOST_MOVES
from tutor.rules.suits import JOKER, bottom, suit_of
from tutor.rules.view import View
from tutor.tricks.bot import ONLY, outstanding, reason
from tutor.tricks.rules.position import CALL, DOWN
from tutor.tricks.rules.trumps import TrumpPosition

# A card's chance of taking the trick, in tenths.
SURE: Final = 10
LIKELY: Final = 6
DOUBTFUL: Final = 2
LOST: Final = 0

GOOD_DRAW: Final = 7  # a card with this much use is worth a trick


class Player:
    """A game's sense of value, in its own points."""

    def value(self, position: TrumpPosition, cards: i64) -> i64:
        """What taking some cards would do for the mover."""
        raise NotImplementedError

    def use(self, position: TrumpPosition, card: i64) -> i64:
        """What it is worth to have a card in hand for later tricks."""
        raise NotImplementedError

    def motive(self, position: TrumpPosition, card: i64, chance: i64) -> str:
        """The key of a reason that is particular to the game; empty if the shared ones will do."""
        raise NotImplementedError

    def suggest(self, view: View) -> tuple[int, Note]:
        position = view.position
        assert isinstance(position, TrumpPosition)
        moves = zeros(MOST_MOVES)
        move, key = self.decide(position, moves, position.legal(moves))
        return move, reason(position, move, key)

    def decide(self, position: TrumpPosition, moves: vec[i64], count: i64) -> tuple[i64, str]:
        if count == 1:
            return moves[0], ONLY
        best: i64 = 0
        best_chance: i64 = LOST
        most: i64 = -100_000
        can_win = False
        # The taker draws the card that shows, and the others draw cards of about average use.
        draw = self.use(position, position.stock_top()) - 3 if position.stock_top() else 0
        for index in range(count):
            move = moves[index]
            card = position.spends(move)
            chance = chance_of(position, move)
            can_win = can_win or chance != LOST
            won = self.value(position, position.table | card) + draw
            if chance != LOST:
                won += self.additions(position, demanded(position, move))
            given = self.value(position, card) // (position.players - 1)
            merit = chance * won - (SURE - chance) * given - SURE * self.use(position, card)
            if merit > most:
                best, best_chance, most = move, chance, merit
        return best, self.explain(position, best, best_chance, can_win)

    def additions(self, position: TrumpPosition, led: i64) -> i64:
        """What the later players would add to the mover's trick, each giving his worst known card."""
        total: i64 = 0
        seat = position.turn
        for _ in range(position.waiting - 1):
            seat = position.left_of(seat)
            known = position.shown[seat]
            worst: i64 = 100 if size(known) == position.counts[seat] else 0
            cards = known & (led | JOKER) if known & led else known
            while cards:
                worst = min(worst, self.value(position, bottom(cards)))
                cards &= cards - 1
            total += worst
        return total

    def explain(self, position: TrumpPosition, move: i64, chance: i64, can_win: bool) -> str:
        card = position.spends(move)
        if move & DOWN:
            return "plain-tricks.down"
        if move & CALL:
            return "plain-tricks.call-joker"
        if card == JOKER and not position.led:
            return "plain-tricks.call-trumps"
        if motive := self.motive(position, card, chance):
            return motive
        if chance == LOST:
            return "plain-tricks.let-go" if can_win else "plain-tricks.cannot-win"
        if chance != DOUBTFUL and self.value(position, position.table | card) > 0:
            return "plain-tricks.sure-points" if chance == SURE else "plain-tricks.try-points"
        if (
            chance != DOUBTFUL
            and position.stock_top()
            and self.use(position, position.stock_top()) >= GOOD_DRAW
        ):
            return "plain-tricks.sure-draw" if chance == SURE else "plain-tricks.try-draw"
        return "plain-tricks.sure" if chance == SURE else "plain-tricks.spare"


def demanded(position: TrumpPosition, move: i64) -> i64:
    """What the later players must follow with, once a move is made."""
    if position.led:
        return position.led
    return JOKER if move & CALL else position.trumps if move == JOKER else suit_of(position.spends(move))


def chance_of(position: TrumpPosition, move: i64) -> i64:
    if move & DOWN or position.calling:
        return LOST
    if move & CALL or (move == JOKER and not position.led):
        return SURE
    led = demanded(position, move)
    cards = position.table | move
    unknown = outstanding(position) & ~position.stock_top()
    for seat in range(position.players):
        unknown &= ~position.shown[seat]
    certain: i64 = 0  # the cards that later players are known to be able to play
    possible: i64 = 0
    seat = position.turn
    for _ in range(position.waiting - 1):
        seat = position.left_of(seat)
        known = position.shown[seat]
        maybe = unknown & ~position.barred[seat] if size(known) < position.counts[seat] else 0
        allowed = led | JOKER if known & led else -1
        certain |= known & (led | JOKER if maybe & led else allowed)
        possible |= (known | maybe) & allowed
    if position.contest(cards, led)[0] != move:
        # A 2 that is on top only by 同2 may yet be toppled, but that is not worth playing for.
        return LOST
    if holds(position, cards, move, possible, led):
        return SURE
    if not holds(position, cards, move, certain, led):
        return DOUBTFUL
    return LIKELY if not possible & led & ~(move - 1) or not move & led else DOUBTFUL


def holds(position: TrumpPosition, cards: i64, card: i64, threats: i64, led: i64) -> bool:
    # Tried twice, since 同2 lets a card win only if all the rest follow suit.
    with_all = position.contest(cards | threats, led)[0]
    return with_all == card and position.contest(cards | threats & led, led)[0] == card
