"""How a position is shown to a network: as a row of bits. Each game says which."""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le
from librt.vecs import vec
from mypy_extensions import i32, i64

from tutor.rules.bits import bit
from tutor.rules.position import Position

WORD: Final = 32
CARD_BITS: Final = 60  # room for any pack


@final
class Rows:
    """Rows of bits, one after another, packed for NumPy. No field may be wider than 30 bits."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.packed = BytesWriter()
        self.pending: i64 = 0
        self.filled: i64 = 0

    def mask(self, bits: i64, width: i64) -> None:
        self.pending |= bits << self.filled
        self.filled += width
        if self.filled >= WORD:
            self._write_word()

    def cards(self, cards: i64) -> None:
        self.mask(cards & bit(CARD_BITS // 2) - 1, CARD_BITS // 2)
        self.mask(cards >> CARD_BITS // 2 & bit(CARD_BITS // 2) - 1, CARD_BITS // 2)

    def flag(self, test: bool) -> None:
        self.mask(test, 1)

    def level(self, amount: i64, width: i64) -> None:
        """As many bits as `amount`, so that near amounts look alike."""
        self.mask(bit(amount if amount < width else width) - 1, width)

    def one_of(self, index: i64, width: i64) -> None:
        """One bit, or none for an index out of range."""
        self.mask(bit(index) if 0 <= index < width else index & 0, width)

    def blank(self, width: i64) -> None:
        self.filled += width
        while self.filled >= WORD:
            self._write_word()

    def end_row(self) -> None:
        if self.filled:
            self.blank(WORD - self.filled)
        self.count += 1

    def _write_word(self) -> None:
        # Only signed words can be written, so the top bit is turned into the sign.
        write_i32_le(self.packed, i32((self.pending & 0x7FFF_FFFF) - (self.pending & 0x8000_0000)))
        self.pending >>= WORD
        self.filled -= WORD


class Features:
    """What a game shows its networks. Only `describe_open` may read what the mover cannot know.

    A `memory` holds whatever the game wants kept of the moves so far. It starts as zeros.
    A game that has no networks yet uses this class as it is.
    """

    def memory_size(self) -> i64:
        return 0

    def remember(self, position: Position, move: i64, memory: vec[i64]) -> None:
        """Takes note of a move that is about to be made, as every seat sees it."""

    def sensible(self, position: Position, moves: vec[i64]) -> i64:
        """As `Position.legal`, without the moves that can never be right."""
        return position.legal(moves)

    def likeness(self, cards: i64) -> i64:
        """The same number for hands, or moves, that differ only in what the game ignores."""
        return cards

    def may_hold(self, known: Position, seat: i64, hand: i64) -> bool:
        """Whether a whole hand fits what is known of its seat, beyond the cards that are barred from it."""
        return True

    def describe(
        self, position: Position, memory: vec[i64], moves: vec[i64], count: i64, state: Rows, options: Rows
    ) -> None:
        """For the actor: a row in `state` for the position, and one in `options` for each of the moves."""

    def describe_open(self, position: Position, beginners: i64, rows: Rows) -> None:
        """For the critic: a row with every hand in it. `beginners` is a mask of seats."""

    def describe_seen(self, position: Position, move: i64, rows: Rows) -> None:
        """For the reader: a row for a move that is about to be made, as every seat sees it."""
