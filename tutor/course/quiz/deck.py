"""Stacks a pack, so that a rare rule comes up on purpose. Sets of cards are bit masks, as in `Pack`."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from tutor.course.quiz.kind import need
from tutor.notation.cards import write_cards
from tutor.rules.bits import indexes, size
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

ANY = -1  # every bit is set


class Deck:
    def __init__(self, game: str, rng: Random) -> None:
        self.game = find_game(game)
        self.rng = rng
        self.left = self.game.pack.all

    def take(self, among: int = ANY, count: int = 1) -> int:
        """Takes some of the cards `among` out of the pack, at random."""
        choices = indexes(self.left & among)
        need(len(choices) >= count)
        cards = sum(1 << index for index in self.rng.sample(choices, count))
        self.left ^= cards
        return cards

    def fill(self, hand: int, count: int, among: int = ANY) -> int:
        """A hand made up to `count` cards."""
        return hand | self.take(among, max(0, count - size(hand)))

    def hands(
        self, out: Collection[int], sizes: tuple[int, int], holding: Mapping[int, int] = frozendict()
    ) -> list[int]:
        """A hand for each seat, of a size within `sizes`. Those that are `out` have none."""
        hands = [0] * self.game.usual_players
        for seat in range(len(hands)):
            if seat not in out:
                hands[seat] = self.fill(holding.get(seat, 0), self.rng.randint(*sizes))
        return hands

    def write(self, cards: int) -> str:
        return write_cards(self.game.pack.cards(cards))

    def shuffled(self, cards: int) -> str:
        return write_cards(self.rng.sample(self.game.pack.cards(cards), size(cards)))

    def deal(self, hands: Sequence[int], **keys: Any) -> Deal:
        return Deal.start({"game": self.game.name, "hands": list(map(self.write, hands)), **keys})


def each(cards: int) -> list[int]:
    return [1 << index for index in indexes(cards)]


def played(deal: Deal, *moves: int) -> Deal:
    for move in moves:
        deal = deal.play_code(move)
    return deal
