"""Mines rules that a person could follow. Run it with the compiled wheel installed.

    python -m training.principles dasanjia --rules 16

Each round plays by the rules so far, tries every kind of move at each decision, and fits the rules anew.
"""

import argparse
from importlib import import_module

from training.principles.decisions import Collector
from training.principles.rules import Fitter, Rule, playable
from tutor.coach.game_coach import coach_for
from tutor.rules.registry import NAMES

TOLL = 0.01  # in mistakes a deal: what a cue must earn
STRAYS = (0.6, 0.2, 0.1)  # by round: the share of moves that the policy makes, so that good play is met too


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--rules", type=int, default=8, help="in all, with the defaults")
    parser.add_argument("--decisions", type=int, default=60_000, help="in each round")
    parser.add_argument("--horizon", type=int, default=4, help="choices, before the critic takes over")
    asked = parser.parse_args()
    vocabulary = import_module(f"training.principles.vocabularies.{asked.game.replace('-', '_')}")
    rules = [Rule(kind) for kind in vocabulary.DEFAULTS]
    defaults = len(rules)
    cues, kinds = list(vocabulary.CUES.values()), list(vocabulary.KINDS.values())
    for seed, strays in enumerate(STRAYS):
        collector = Collector(playable(asked.game, vocabulary, rules), seed, asked.horizon, strays)
        decisions = collector.collect(asked.decisions, cues, kinds)
        fitter = Fitter(vocabulary, decisions, TOLL * coach_for(asked.game).mistake)
        rules = fitter.refitted(rules, defaults)
        for _ in range(asked.rules - len(rules)):
            rules = fitter.grown(rules, defaults)
        rules = fitter.refitted(rules, defaults)
        print(fitter.report(rules), flush=True)


if __name__ == "__main__":
    main()
