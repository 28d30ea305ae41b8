"""The networks as PyTorch trains them. `tutor.coach.network.networks` runs the same sums on NumPy."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.coach.network.features import Rows
from tutor.coach.network.layers import HEAD_SCALE, unpacked

DEPTH = 2
HEAD = 64
# PyTorch builds a new kernel for each new number of rows, so the numbers are rounded up to this.
PADDING = 512


def bits(rows: Rows) -> Tensor:
    return torch.from_numpy(unpacked(rows))


def padded(rows: Tensor) -> Tensor:
    spare = -len(rows) % PADDING
    return torch.cat([rows, rows.new_zeros(spare, *rows.shape[1:])])


def in_bfloat16() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, cache_enabled=False)


class Trunk(nn.Module):
    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(inputs, width)
        self.hidden = nn.ModuleList(nn.Linear(width, width) for _ in range(DEPTH))
        self.last = nn.Linear(width, outputs)

    def forward(self, inputs: Tensor) -> Tensor:
        with in_bfloat16():
            signal = self.first(inputs.bfloat16()).relu_()
            for layer in self.hidden:
                signal = signal + layer(signal).relu_()
            return self.last(signal)


class Actor(nn.Module):
    """Scores each move. The position sets the biases and output weights of a small network over moves."""

    def __init__(self, state_bits: int, move_bits: int, width: int) -> None:
        super().__init__()
        self.trunk = Trunk(state_bits, width, 2 * HEAD)
        self.move = nn.Linear(move_bits, HEAD, bias=False)

    def forward(self, states: Tensor, options: Tensor, owners: Tensor) -> Tensor:
        """`owners` gives the state that each option belongs to."""
        shift, weights = functional.embedding(owners, self.trunk(states)).chunk(2, 1)
        with in_bfloat16():
            moves = self.move(padded(options).bfloat16())[: len(options)]
        return ((moves + shift).relu_() * weights).sum(1, dtype=torch.float32) * HEAD_SCALE


def owners_of(counts: list[int]) -> Tensor:
    return torch.from_numpy(np.repeat(np.arange(len(counts)), counts))


class Optimizers:
    """Muon for the matrices inside a network, and Adam for its ends and biases."""

    def __init__(self, model: nn.Module, muon_rate: float, adam_rate: float) -> None:
        inner, outer = [], []
        for name, parameter in model.named_parameters():
            is_inner = name.endswith("weight") and ("first" in name or "hidden" in name)
            (inner if is_inner else outer).append(parameter)
        self.rates = (muon_rate, adam_rate)
        self.each = (
            torch.optim.Muon(inner, muon_rate, weight_decay=0.01, momentum=0.9, ns_steps=4),
            torch.optim.Adam(outer, adam_rate, betas=(0.9, 0.99), fused=True),
        )

    def set_pace(self, pace: float) -> None:
        for optimizer, rate in zip(self.each, self.rates, strict=True):
            optimizer.param_groups[0]["lr"] = rate * pace

    def step(self, loss: Tensor) -> None:
        loss.backward()
        for optimizer in self.each:
            optimizer.step()
            optimizer.zero_grad()
