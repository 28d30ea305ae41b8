"""A game's three networks. Importing this loads NumPy, which the app's own process never does.

The actor scores the mover's moves. The critic sees every hand, and foretells how the actor's play will
end. The reader turns the moves that a seat has made into the cards that it is likely to hold.
"""

from pathlib import Path

import numpy as np

from tutor.coach.network.features import CARD_BITS
from tutor.coach.network.layers import HEAD_SCALE, ONE, Layer, Trunk, relu, unpacked
from tutor.coach.network.playouts import Diary, Playout, Questions, opened
from tutor.coach.results import KEPT


class Networks:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self.actor = Trunk(arrays, "actor.trunk")
            self.actor_moves = Layer(arrays, "actor.move", takes_bits=True)
            self.critic = Trunk(arrays, "critic")
            self.units = arrays["units"]
            self.reads = "reader.move.steps" in arrays
            if self.reads:
                self.reader = Trunk(arrays, "reader.trunk", takes_bits=False)
                self.reader_moves = Layer(arrays, "reader.move", takes_bits=True)

    def scores(self, questions: Questions) -> list[float]:
        shifts, weights = np.hsplit(self.actor(unpacked(questions.states)), 2)
        owners = np.repeat(np.arange(len(questions.counts)), questions.counts)
        moves = self.actor_moves(unpacked(questions.options))
        moves += shifts[owners]
        sums = np.einsum("ij,ij->i", relu(moves), weights[owners])
        scores: list[float] = (sums * (HEAD_SCALE / ONE**2)).tolist()
        return scores

    def forecasts(self, playouts: list[Playout], seat: int) -> list[float]:
        """`KEPT` results for the seat, from each playout in turn."""
        results = self.critic(unpacked(opened(playouts))).reshape(len(playouts), -1, KEPT)
        players = playouts[0].position.players
        # The critic counts seats from the mover.
        places = [(seat - playout.position.turn) % players for playout in playouts]
        own = results[np.arange(len(playouts)), places]
        forecasts: list[float] = (own * (self.units / ONE)).ravel().tolist()
        return forecasts

    def read(self, diary: Diary, players: int) -> tuple[list[float], list[float]]:
        """For each seat: the log odds that each card adds to its hand, and its chance of being a beginner."""
        summed = np.zeros((players, len(self.reader_moves.bias)), np.float32)
        if diary.moves:
            np.add.at(summed, diary.seats, relu(self.reader_moves(unpacked(diary.rows))))
        outputs = self.reader(summed).astype(np.float64) / ONE
        beginners = 1 / (1 + np.exp(-outputs[:, CARD_BITS]))
        return outputs[:, :CARD_BITS].ravel().tolist(), beginners.tolist()
