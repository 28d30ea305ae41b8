"""Trains the actor by PPO, beside a critic that sees every hand and so gives a quiet baseline."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from training.models import Actor, Optimizers, Trunk, bits, owners_of
from training.recipes import Recipe
from tutor.coach.network.playouts import opened
from tutor.coach.results import KEPT, VALUE
from tutor.coach.self_play import SelfPlay, results

STEPS = 16  # moves at each table in a round
CLIP = 0.2
# Nothing else fixes the level of a position's scores. If it drifts, bfloat16 rounds their differences away.
ANCHOR = 1e-4


@dataclass
class Step:
    """One choice at every table."""

    open_hands: Tensor
    states: Tensor
    options: Tensor
    owners: Tensor
    movers: Tensor
    players: Tensor
    ended: Tensor  # the tables whose last deal ended just before this choice
    results: Tensor  # and how those deals ended
    chosen: Tensor
    log_odds: Tensor  # of the chosen options, when they were chosen


def log_softmax(scores: Tensor, owners: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Each option's log odds among those of its state, and each state's level of scores."""
    top = scores.new_full((count,), -torch.inf).scatter_reduce(0, owners, scores.detach(), "amax")
    totals = scores.new_zeros(count).index_add(0, owners, (scores - top[owners]).exp())
    levels = totals.log() + top
    return scores - levels.index_select(0, owners), levels


class Learner:
    def __init__(self, play: SelfPlay, seats: int, recipe: Recipe, unit: float) -> None:
        """`unit` is a telling difference between two results, in the game's own unit."""
        self.play = play
        self.seats = seats
        self.trace = recipe.trace
        self.units = torch.tensor([unit, 1, unit])
        self.questions, self.ended = play.ask()
        state_bits = bits(self.questions.states).shape[1]
        move_bits = bits(self.questions.options).shape[1]
        open_bits = bits(opened(self.questions.playouts)).shape[1]
        self.actor = Actor(state_bits, move_bits, recipe.width)
        self.critic = Trunk(open_bits, recipe.width, seats * KEPT)
        self.model = nn.ModuleDict({"actor": self.actor, "critic": self.critic})
        self.optimizers = Optimizers(
            self.model, muon_rate=0.004 * recipe.haste, adam_rate=0.0007 * recipe.haste
        )

    def round(self, softness: float) -> dict[str, float]:
        """Plays some moves at every table, and learns from them, latest first.

        In that order the critic's one look at a position both teaches it and judges the move before.
        `softness` is the gain, in units, for which a move's log odds rise by one.
        """
        steps = [self._step() for _ in range(STEPS)]
        with torch.no_grad():
            waiting = bits(opened(self.questions.playouts))
            onward = self.values(waiting, torch.tensor(self.play.movers()), torch.tensor(self.play.players()))
        ended, outcomes = self._outcomes()
        for step in reversed(steps):
            onward[ended] = outcomes
            values, figures = self._learn(step, onward, softness)
            onward = torch.lerp(values, onward, self.trace)
            ended, outcomes = step.ended, step.results
        return figures

    def _outcomes(self) -> tuple[Tensor, Tensor]:
        numbers = torch.tensor([number for number, _ in self.ended], dtype=torch.long)
        found = torch.tensor(results([table for _, table in self.ended], self.seats))
        return numbers, found.view(-1, self.seats, KEPT) / self.units

    @torch.no_grad()
    def _step(self) -> Step:
        questions = self.questions
        open_hands = bits(opened(questions.playouts))
        movers, players = torch.tensor(self.play.movers()), torch.tensor(self.play.players())
        states, options, owners = bits(questions.states), bits(questions.options), owners_of(questions.counts)
        log_odds, _ = log_softmax(self.actor(states, options, owners), owners, len(states))
        # The highest of these is a fair draw by the odds (the Gumbel trick).
        noisy = log_odds - torch.rand_like(log_odds).clamp_(1e-12, 1 - 1e-7).log_().neg_().log_()
        chosen = torch.tensor(questions.answer(noisy.tolist()))
        step = Step(
            open_hands, states, options, owners, movers, players, *self._outcomes(), chosen, log_odds[chosen]
        )
        self.questions, self.ended = self.play.ask()
        return step

    def values(self, open_hands: Tensor, movers: Tensor, players: Tensor) -> Tensor:
        """By table, seat and kind of result. The critic itself counts seats from the mover."""
        relative = self.critic(open_hands).float().view(-1, self.seats, KEPT)
        seats = torch.arange(self.seats)
        places = (seats - movers[:, None]) % players[:, None]
        present = seats < players[:, None]
        return relative.gather(1, places[:, :, None].expand(-1, -1, KEPT)) * present[:, :, None]

    def _learn(self, step: Step, returns: Tensor, softness: float) -> tuple[Tensor, dict[str, float]]:
        tables = len(step.states)
        values = self.values(step.open_hands, step.movers, step.players)
        surprises = returns - values
        error = surprises.square().sum() / step.players.sum()
        advantage = surprises.detach()[torch.arange(tables), step.movers, VALUE]

        scores = self.actor(step.states, step.options, step.owners)
        log_odds, levels = log_softmax(scores, step.owners, tables)
        ratio = (log_odds.index_select(0, step.chosen) - step.log_odds).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        entropy = -(log_odds.exp() * log_odds).sum() / tables
        self.optimizers.step(error - gain - softness * entropy + ANCHOR * levels.square().mean())
        figures = {"error": error.item(), "entropy": entropy.item(), "drift": (ratio - 1).abs().mean().item()}
        return values.detach(), figures
