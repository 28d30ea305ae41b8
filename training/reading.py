"""Trains the reader, on the trained actor's deals, to tell a real layout from one with two cards swapped.

That is the very choice that the chain of beliefs will make with its weights.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.models import Actor, Optimizers, Trunk, bits, in_bfloat16, owners_of, padded
from tutor.coach.network.features import CARD_BITS
from tutor.coach.network.layers import unpacked
from tutor.coach.network.playouts import Playout
from tutor.coach.self_play import SelfPlay, false_swaps

SUMMED = 64  # numbers that stand for all of a seat's moves
SWAPS = 96  # tried on each layout
SHARE = 6  # one table in this many is looked at after each move, as the same deal teaches little twice
LOOSENESS = 1.5  # people vary more than the trained actor does
BEGINNER_WEIGHT = 0.3


class Reader(nn.Module):
    def __init__(self, move_bits: int, width: int) -> None:
        super().__init__()
        self.move = nn.Linear(move_bits, SUMMED)
        self.trunk = Trunk(SUMMED, width, CARD_BITS + 1)

    def forward(self, moves: Tensor, movers: Tensor, seats: int) -> Tensor:
        with in_bfloat16():
            signals = self.move(padded(moves).bfloat16())[: len(moves)].relu_()
        summed = torch.zeros(seats, SUMMED).index_add(0, movers, signals.float())
        return self.trunk(padded(summed))[:seats].float()


class ReadingLearner:
    def __init__(self, play: SelfPlay, actor: Actor, width: int) -> None:
        self.play = play
        self.actor = actor
        self.moves = 0
        moves, *_ = self._batch()
        self.model = Reader(moves.shape[1], width)
        self.optimizers = Optimizers(self.model, muon_rate=0.008, adam_rate=0.003)

    def round(self) -> dict[str, float]:
        moves, movers, swaps, beginners = self._batch()
        outputs = self.model(moves, movers, len(beginners))
        is_seat = beginners >= 0
        # Cards that are in no hand have no weights.
        weights = (outputs[:, :CARD_BITS] * is_seat[:, None]).flatten()
        changes = weights.index_select(0, swaps).view(-1, 4)
        gains = changes[:, 2:].sum(1) - changes[:, :2].sum(1)
        cards = functional.softplus(gains).mean()
        players = functional.binary_cross_entropy_with_logits(outputs[is_seat, CARD_BITS], beginners[is_seat])
        self.optimizers.step(cards + BEGINNER_WEIGHT * players)
        return {"cards": cards.item(), "players": players.item()}

    @torch.no_grad()
    def _play_on(self) -> list[Playout]:
        questions, _ = self.play.ask()
        scores = self.actor(bits(questions.states), bits(questions.options), owners_of(questions.counts))
        questions.answer((scores / LOOSENESS).tolist(), self.play.rng)
        self.moves += 1
        return questions.playouts[self.moves % SHARE :: SHARE]

    def _batch(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Each layout has a row for each of its seats, and one more for the cards that are in no hand."""
        moves, movers, swaps = [], [], []
        beginners: list[float] = []
        for playout in self._play_on():
            diary, first = playout.diary, len(beginners)
            if diary and diary.moves and not playout.is_over():
                moves.append(unpacked(diary.rows))
                movers.append(np.array(diary.seats) + first)
                swaps.append(np.array(false_swaps(playout, SWAPS, self.play.rng), int) + first * CARD_BITS)
                beginners += [playout.beginners >> seat & 1 for seat in range(playout.position.players)]
                beginners.append(-1.0)
        joined = (torch.from_numpy(np.concatenate(parts)) for parts in (moves, movers, swaps))
        return *joined, torch.tensor(beginners)
