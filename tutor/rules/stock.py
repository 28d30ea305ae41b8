"""A face-down stock that is made anew from the set-aside cards, as in 第一张 and 51."""

from typing import Final

from librt.random import Random
from mypy_extensions import i64

from tutor.rules.bits import pick, size, zeros
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import Position
from tutor.rules.suits import ALL_CARDS

PACK_SIZE: Final = 53
# Of the "minimal standard" random number generator.
MODULUS: Final = (1 << 31) - 1
MULTIPLIER: Final = 48271


class Fate:
    """How a deal's reshuffles fall. No view holds the real one."""

    def __init__(self, written: list[list[int]], by_chance: bool) -> None:
        self.written = written  # the record's orders, top card first. Each may stop short
        self.by_chance = by_chance  # False at a real table, where the rest of the order is not known


NO_FATE: Final = Fate([], True)


class StockPosition(Position):
    def __init__(self, players: i64) -> None:
        super().__init__(BY_SUIT, players)
        self.in_play: i64 = ALL_CARDS  # a stripped position leaves the other cards out
        self.stock = zeros(PACK_SIZE)  # bottom card first; 0 where it is not known
        self.stock_size: i64 = 0
        self.pool: i64 = ALL_CARDS  # the cards that the stock was made from, as all can tell
        self.aside: i64 = 0  # the set-aside pile, which all saw face up
        self.forgotten: i64 = 0  # how many more are in that pile, but written as "?"
        self.buried: i64 = 0  # what `deal_unseen` took those to be
        self.fate = NO_FATE
        self.seed: i64 = 0
        self.shuffles: i64 = 0
        self.orders: list[list[int]] = []  # how each reshuffle fell; kept only while telling
        self.veiled = False  # a view, in which cards are unknown although a deal knows them

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, StockPosition)
        super().copy_from(other)
        self.in_play = other.in_play
        self.stock_size = other.stock_size
        for place in range(other.stock_size):
            self.stock[place] = other.stock[place]
        self.pool = other.pool
        self.aside = other.aside
        self.forgotten = other.forgotten
        self.buried = other.buried
        self.fate = other.fate
        self.seed = other.seed
        self.shuffles = other.shuffles
        self.orders = other.orders
        self.veiled = other.veiled

    def hide(self, watchers: i64) -> None:
        super().hide(watchers)
        for place in range(self.stock_size):
            self.unseen |= self.stock[place]
            self.stock[place] = 0
        self.unseen |= self.buried
        self.buried = 0
        self.fate = NO_FATE
        self.seed = 0
        self.orders = []
        self.veiled = True

    def deal_unseen(self, rng: Random) -> bool:
        if not self.deal_unseen_hands(rng):
            return False
        for place in range(self.stock_size):
            if not self.stock[place]:
                if not self.unseen & self.pool:
                    return False
                card = pick(self.unseen & self.pool, rng)
                self.stock[place] = card
                self.unseen ^= card
        self.buried |= self.unseen
        self.unseen = 0
        self.fate = NO_FATE
        self.seed = rng.randrange(MODULUS)
        self.veiled = False
        return True

    def deal_unseen_hands(self, rng: Random) -> bool:
        return super().deal_unseen(rng)

    def stock_cards(self) -> list[int]:
        return [self.stock[self.stock_size - 1 - depth] for depth in range(self.stock_size)]

    def aside_size(self) -> i64:
        return size(self.aside) + self.forgotten

    def take_top(self) -> i64:
        """The top card of the stock; 0 if it is not known."""
        self.stock_size -= 1
        return self.stock[self.stock_size]

    def take_aside(self) -> i64:
        """Empties the set-aside pile, and returns the known cards of it."""
        cards = self.aside | self.buried
        self.aside = self.buried = self.forgotten = 0
        return cards

    def reshuffle(self) -> None:
        """Makes the empty stock anew from the set-aside pile."""
        self.stock_size = self.aside_size()
        self.pool = ALL_CARDS if self.forgotten else self.aside
        cards = self.take_aside()
        place = self.stock_size
        if self.shuffles < len(self.fate.written):
            # After an undo the pile may differ from the record's, whose order then holds as far as it can.
            for listed in self.fate.written[self.shuffles]:
                card: i64 = listed
                stays_unknown = not card and not self.fate.by_chance
                if place and (card & cards or stays_unknown):
                    place -= 1
                    self.stock[place] = card
                    cards ^= card
        self.shuffles += 1
        # Not a library's generator: a saved deal must go on the same way whatever is installed.
        state = (self.seed ^ self.shuffles * 0x2545F491) % (MODULUS - 1) + 1
        while place:
            place -= 1
            rest: i64 = cards if self.fate.by_chance else 0
            state = state * MULTIPLIER % MODULUS
            skipped = state * size(rest) >> 31  # scales 31 random bits down to an index
            for _ in range(skipped):
                rest &= rest - 1
            self.stock[place] = rest & -rest
            cards ^= rest & -rest
        self.unseen |= cards
        if self.telling:
            self.orders = [*self.orders, self.stock_cards()]

    def fill_stock(self, cards: list[int]) -> None:
        """`cards` is top card first."""
        self.stock_size = len(cards)
        for depth, card in enumerate(cards):
            self.stock[self.stock_size - 1 - depth] = card
