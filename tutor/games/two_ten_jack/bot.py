"""The plain 2、10、J player: win plus cards, hand minus cards to others, and watch for the reversal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note
from tutor.rules.bits import lowest, size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, MINUS_CARDS, SPADES
from tutor.rules.view import View
from tutor.tricks.rules.trumps import TrumpPosition
from tutor.tricks.trump_bot import LIKELY, LOST, Player

NEARLY_ALL: Final = 4  # minus cards, with which the other two are worth going after


def collector(position: TrumpPosition) -> i64:
    """The seat that has taken every minus card so far, once that is nearly all of them."""
    found: i64 = NOBODY
    for seat in range(position.players):
        if position.taken[seat] & MINUS_CARDS:
            if found != NOBODY or size(position.taken[seat] & MINUS_CARDS) < NEARLY_ALL:
                return NOBODY
            found = seat
    return found


@final
class TwoTenJackPlayer(Player):
    def value(self, position: TrumpPosition, cards: i64) -> i64:
        worth = position.worth(cards)
        seat = collector(position) if cards & position.scoring() else NOBODY
        if seat == NOBODY:
            return worth
        missing = MINUS_CARDS & ~position.taken[seat]
        if not missing:
            return -worth
        if seat == position.turn:
            return 25 * size(cards & missing) - position.worth(cards & ~missing)
        if cards & missing == missing:
            # Taking this trick stops the reversal, which would turn the mover's own points over too.
            return worth + 20 + 2 * position.points(position.turn)
        return worth

    def use(self, position: TrumpPosition, card: i64) -> i64:
        if card == JOKER:
            return 4
        rank = lowest(card) % 13
        if card & position.trumps:
            return 2 + rank // 3 + self.value(position, card) // 3
        return self.value(position, card) // 3 - rank // 6 if card & SPADES else rank // 6

    def motive(self, position: TrumpPosition, card: i64, chance: i64) -> str:
        trick = position.table | card
        seat = collector(position)
        if seat != NOBODY and chance >= LIKELY and trick & MINUS_CARDS and self.value(position, trick) > 0:
            return "plain-two-ten-jack.chase" if seat == position.turn else "plain-two-ten-jack.block"
        if chance == LOST and card == JOKER:
            return "plain-two-ten-jack.pass"
        if chance < LIKELY and self.value(position, card) < 0 and position.worth(card) < 0:
            return "plain-two-ten-jack.dump" if chance == LOST else "plain-two-ten-jack.float"
        if chance == LOST and self.value(position, position.table) < 0:
            return "plain-two-ten-jack.duck"
        return ""


PLAYER: Final = TwoTenJackPlayer()


def choose(position: TrumpPosition, moves: vec[i64], count: i64) -> i64:
    return PLAYER.decide(position, moves, count)[0]


def suggest(view: View) -> tuple[int, Note]:
    return PLAYER.suggest(view)
