"""Trains the actor on every move of a position at once, each played on with the same cards and stock.

Luck then cancels between the moves. PPO tries one move a position, and learns little where luck swamps skill.
"""

import torch
from torch import Tensor

from training.models import Optimizers, bits, owners_of, padded
from training.reinforcement import ANCHOR, Learner, log_softmax
from tutor.coach.network.playouts import Playout, Questions, opened, unfinished
from tutor.coach.players import Player
from tutor.coach.results import VALUE

HORIZON = 6  # choices, before the critic takes over


class ComparingLearner:
    def __init__(self, learner: Learner, plain: Player) -> None:
        self.learner = learner
        self.plain = plain
        self.model = learner.actor
        self.optimizers = Optimizers(self.model, muon_rate=0.003, adam_rate=0.0007)

    def round(self, softness: float) -> dict[str, float]:
        play = self.learner.play
        questions, _ = play.ask()
        owners = owners_of(questions.counts)
        values = self._values(questions, owners.tolist())
        scores = self.model(bits(questions.states), bits(questions.options), owners)
        tables = len(questions.counts)
        log_odds, levels = log_softmax(scores, owners, tables)
        gain = (log_odds.exp() * values).sum() / tables
        entropy = -(log_odds.exp() * log_odds).sum() / tables
        self.optimizers.step(-gain - softness * (entropy - ANCHOR * levels.square().mean()))
        questions.answer(scores.tolist(), play.rng)
        return {"entropy": entropy.item()}

    @torch.no_grad()
    def _values(self, questions: Questions, owners: list[int]) -> Tensor:
        """Of each move on offer, to its mover."""
        tables = [self.learner.play.tables[owner] for owner in owners]
        seats = [table.playout.position.turn for table in tables]
        trials = [table.playout.fork(table.playout.position) for table in tables]
        for trial, move in zip(trials, questions.all_moves(), strict=True):
            trial.play(move)
        self._play_on(trials)
        foretold = self._foretold(unfinished(trials, self.plain))
        unit = float(self.learner.units[VALUE])
        return torch.tensor(
            [
                foretold[trial][seat] if trial in foretold else table.judge.value(trial.position, seat) / unit
                for trial, table, seat in zip(trials, tables, seats, strict=True)
            ]
        )

    def _play_on(self, trials: list[Playout]) -> None:
        for _ in range(HORIZON):
            asked = Questions()
            asked.ask_all(trials, self.plain)
            trials = asked.playouts
            asked.answer(
                self.model(padded(bits(asked.states)), bits(asked.options), owners_of(asked.counts)).tolist()
            )

    def _foretold(self, trials: list[Playout]) -> dict[Playout, list[float]]:
        movers = padded(torch.tensor([trial.position.turn for trial in trials]))
        players = padded(torch.tensor([trial.position.players for trial in trials])).clamp(min=1)
        values = self.learner.values(padded(bits(opened(trials))), movers, players)
        return dict(zip(trials, values[:, :, VALUE].tolist(), strict=False))
