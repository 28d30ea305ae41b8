"""Trains a game's policy by self-play and writes its weights. Run it with the compiled wheel installed.

python benchmarks/train.py dasanjia
"""

import argparse
import random
import time
from pathlib import Path

from librt.random import Random

from tutor.coach.game_coach import coach_for
from tutor.coach.policy import blank_weights, write_weights
from tutor.coach.training import Trainer
from tutor.rules.deal import shuffled
from tutor.rules.registry import NAMES, find_game

WEIGHTS = Path(__file__).parent.parent / "assets" / "weights"
DEALS = {"dasanjia": 3_000_000, "fifty-one": 50_000, "page-one": 1_500_000}
SOFTNESS = {"dasanjia": (0.085, 0.035)}
OPENINGS = 5000
IMITATED = 1000


def openings(name, seed):
    """How deals open in whole matches: tallies, tribute, house rules and players, with the cards hidden."""
    game, coach, rng = find_game(name), coach_for(name), random.Random(f"training/{seed}")
    plain, found = coach.plain(), []
    while len(found) < OPENINGS:
        rules = {
            rule: values[0] if rng.random() < 0.85 else rng.choice(values[1:])
            for rule, values in game.house_rules.items()
        }
        players = rng.choice([game.usual_players, rng.choice(game.players)])
        earlier = []
        while not (earlier and game.verdict(rules, earlier)) and len(earlier) < 30:
            position = shuffled(game, players, rules, rng, earlier).position.copy()
            opening = position.copy()
            opening.hide(0)
            found.append((opening, coach.judge(opening)))
            plain.finish(position)
            earlier.append(position)
    rng.shuffle(found)
    return found


def train(name, deals, seed, rate, first_softness, last_softness):
    coach, pool = coach_for(name), openings(name, seed)
    policy = coach.learner(blank_weights(coach.tables))
    trainer = Trainer(policy, coach.plain(), Random(seed), 5 * coach.mistake)
    trainer.rate = rate
    for opening, _ in pool[:IMITATED]:
        trainer.imitate(opening)
    for done in range(deals):
        share = done / deals
        # Explore widely at first; settle down in the second half.
        trainer.softness = first_softness * (last_softness / first_softness) ** share
        trainer.rate = rate * min(1, 2 * (1 - share))
        trainer.practise(*pool[done % len(pool)])
    return policy.weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.3)
    parser.add_argument("--softness", type=float, nargs=2, metavar=("FIRST", "LAST"))
    parser.add_argument("--out", type=Path)
    asked = parser.parse_args()
    deals, out = asked.deals or DEALS.get(asked.game, 250_000), asked.out or WEIGHTS / f"{asked.game}.bin"
    softness = asked.softness or SOFTNESS.get(asked.game, (0.06, 0.025))
    write_weights(out, train(asked.game, deals, asked.seed, asked.rate, *softness))
    print(f"{out}: {deals:,} deals, {time.process_time():.0f} s of CPU, {out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
