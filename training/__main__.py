"""Trains a game's networks and writes its weights. Run it with the compiled wheel installed.

    python -m training dasanjia

It saves its state as it goes, and the same command carries on from there.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn

from training.comparing import ComparingLearner
from training.models import Optimizers
from training.openings import openings
from training.reading import ReadingLearner
from training.recipes import RECIPES
from training.reinforcement import Learner
from tutor.coach.game_coach import coach_for
from tutor.coach.network.layers import quantised
from tutor.coach.self_play import SelfPlay
from tutor.rules.registry import find_game

ROOT = Path(__file__).parent.parent
SAVE_EVERY = 50  # rounds
WARMING = 4  # rounds over which the pace rises at first
MISTAKES_A_UNIT = 3


def run(
    model: nn.Module,
    optimizers: Optimizers,
    rounds: int,
    state: Path,
    do: Callable[[float], dict[str, float]],
) -> None:
    """Does the rounds that are left. The pace holds for the first third, and then falls to nothing."""
    done = 0
    if state.exists():
        saved = torch.load(state)
        done = saved["round"]
        model.load_state_dict(saved["model"])
        for optimizer, its in zip(optimizers.each, saved["optimizers"], strict=True):
            optimizer.load_state_dict(its)
    for number in range(done + 1, rounds + 1):
        pace = min(1, 1.5 * (1 - (number - 1) / rounds))
        optimizers.set_pace(min(pace, number / WARMING))
        figures = do(pace)
        if number % SAVE_EVERY == 0 or number == rounds:
            states = [optimizer.state_dict() for optimizer in optimizers.each]
            unfinished = state.with_suffix(".part")
            torch.save({"round": number, "model": model.state_dict(), "optimizers": states}, unfinished)
            unfinished.replace(state)
            shown = ", ".join(f"{name} {figure:.3f}" for name, figure in figures.items())
            print(f"{state.stem} {number}/{rounds}, {time.process_time():.0f} s: {shown}", flush=True)


def write_weights(path: Path, models: nn.ModuleDict, units: torch.Tensor) -> None:
    arrays = {"units": units.numpy()}
    for name, layer in models.named_modules():
        if isinstance(layer, nn.Linear):
            bias = torch.zeros(layer.out_features) if layer.bias is None else layer.bias
            arrays |= quantised(name, layer.weight.detach().numpy(), bias.detach().numpy())
    np.savez_compressed(path, **arrays)
    print(f"{path}: {path.stat().st_size:,} bytes")


def train(name: str, seed: int, folder: Path, out: Path) -> None:
    game, coach, recipe = find_game(name), coach_for(name), RECIPES[name]
    torch.manual_seed(seed)
    pool = openings(game, seed)

    play = SelfPlay(pool, coach.features(), coach.plain(), recipe.tables, seed)
    learner = Learner(play, game.players[-1], recipe, MISTAKES_A_UNIT * coach.mistake)
    first, last = recipe.softness
    state = folder / f"{name}-{seed}-play.pt"
    run(
        learner.model,
        learner.optimizers,
        recipe.rounds,
        state,
        lambda pace: learner.round(last + (first - last) * pace),
    )
    models = nn.ModuleDict(learner.model)

    if recipe.reading_rounds:
        torch.manual_seed(seed)
        play = SelfPlay(pool, coach.features(), coach.plain(), recipe.tables // 2, seed + 1, diaries=True)
        reading = ReadingLearner(play, learner.actor, recipe.width // 2)
        state = folder / f"{name}-{seed}-reading.pt"
        run(reading.model, reading.optimizers, recipe.reading_rounds, state, lambda _: reading.round())
        models["reader"] = reading.model
    if recipe.comparing_rounds:
        comparing = ComparingLearner(learner, coach.plain())
        state = folder / f"{name}-{seed}-comparing.pt"
        run(
            comparing.model,
            comparing.optimizers,
            recipe.comparing_rounds,
            state,
            lambda _: comparing.round(last),
        )
    write_weights(out, models, learner.units)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--state", type=Path, default=ROOT / "build" / "training", help="a folder")
    parser.add_argument("--out", type=Path, help="instead of the game's file in assets/weights")
    asked = parser.parse_args()
    asked.state.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(asked.game, asked.seed, asked.state, asked.out or ROOT / "assets" / "weights" / f"{asked.game}.npz")


if __name__ == "__main__":
    main()
