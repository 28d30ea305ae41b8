"""How well a hand explains the moves that its seat has made, if that seat plays much as the policy does."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.policy import Policy
from tutor.rules.bits import size, zeros
from tutor.rules.position import MOST_MOVES, Position
from tutor.rules.view import View

# People are not the policy: this share of moves is put down to whim, so no legal move rules a hand out.
WHIM: Final = 0.08
ILLEGAL: Final = 1e-12
LEAST: Final = 1e-300
MEMORY: Final = 4093  # hands remembered for each seat


@final
class Choice:
    """A move that a seat made, and the position in which it did."""

    def __init__(self, position: Position, known: i64, move: i64) -> None:
        self.position = position
        self.known = known  # what the seat then held, besides the cards that are still unseen
        self.move = move


def choices_made(view: View, seat: i64) -> list[Choice]:
    """A seat's moves, latest first, for as far back as it has held all its unseen cards."""
    known, hidden = view.position.hands[seat], view.position.hidden(seat)
    choices: list[Choice] = []
    spent: i64 = 0
    while hidden and view.before is not None and view.move is not None:
        position = view.before.position
        known &= ~(view.position.hands[seat] & ~position.hands[seat])
        if position.turn == seat:
            if view.position.counts[seat] > position.counts[seat] and not position.spends(view.move):
                known &= ~spent  # a draw that ends the drawing has found the card that is played next
            spent = position.spends(view.move)
            known |= spent
        if size(known) + hidden != position.counts[seat]:
            break
        if position.turn == seat:
            choices.append(Choice(position.copy(), known, view.move))
        view = view.before
    return choices


class Evidence:
    def __init__(self, view: View, policy: Policy, sharpness: float) -> None:
        self.known = view.position
        self.policy = policy
        self.sharpness = sharpness  # above 1, players keep to the policy's first choice more than it does
        players = self.known.players
        self.choices = [choices_made(view, seat) for seat in range(players)]
        self.moves = zeros(MOST_MOVES)
        self.hands_met = zeros(players * MEMORY)
        self.fits_met = vec[float]([0.0] * (players * MEMORY))

    def hand_key(self, cards: i64) -> i64:
        """The same for hands that are played alike."""
        return cards

    def move_key(self, move: i64) -> i64:
        """The same for a legal move and for any way in which a record may have it."""
        return move

    def fit(self, seat: i64, cards: i64) -> float:
        """The log of the chance that a seat with these unseen cards would have played as it did."""
        if seat == self.known.players or not cards:
            return 0.0
        key = self.hand_key(cards)
        slot = seat * MEMORY + key % MEMORY
        if self.hands_met[slot] != key:
            self.hands_met[slot], self.fits_met[slot] = key, math.log(self._replay(seat, cards) + LEAST)
        return self.fits_met[slot]

    def _replay(self, seat: i64, cards: i64) -> float:
        policy, moves = self.policy, self.moves
        chance = 1.0
        for choice in self.choices[seat]:
            position, made = choice.position, self.move_key(choice.move)
            position.unseen |= position.hands[seat]
            position.hands[seat] = choice.known | cards
            count = position.legal(moves)
            index = count - 1
            while index >= 0 and self.move_key(moves[index]) != made:
                index -= 1
            if index < 0:
                chance *= ILLEGAL
            elif count > 1:
                policy.soften(count, policy.rate(position, moves, count), self.sharpness)
                chance *= (1 - WHIM) * policy.odds[index] + WHIM / float(count)
        return chance
