"""Measures each principle of a game's playbook, and writes its worth to assets/playbooks.

    python -m training.principles.worths dasanjia

Wherever a principle decides, its move is played out beside the move that the later principles would make,
on the same cards. Where there is none later, the other move is drawn at random, fouls aside.
"""

import argparse
import json
import math
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from training.principles.decisions import TABLES, Collector
from tutor.coach.game_coach import coach_for
from tutor.coach.playbook import Glance, Playbook, playbook_for
from tutor.coach.players import LONGEST_DEAL
from tutor.coach.worths import Worth
from tutor.rules.registry import NAMES, find_game

FOLDER = Path(__file__).parents[2] / "assets" / "playbooks"
SEED = 1000  # not one of the miner's


def measured(book: Playbook[Any], count: int, abreast: int) -> dict[str, Worth]:
    rng = Random(SEED)

    def at_random(glance: Glance) -> int:
        lapses = coach_for(book.game).lapses(glance.position)
        return rng.choice([move for move in glance.moves if move not in lapses])

    rules = [*(principle.move for principle in book.principles), at_random]

    @lru_cache(maxsize=1)
    def compared(glance: Glance) -> dict[int, int]:
        """By place, the first two moves. Nothing else is worth playing out, nor they if they are the same."""
        offers = ((place, move) for place, rule in enumerate(rules) if (move := rule(glance)) is not None)
        pair = dict(islice(offers, 2))
        return pair if len(set(pair.values())) > 1 else {}

    def offer(place: int, glance: Glance) -> int | None:
        return compared(glance).get(place)

    # A pass looks cheap if a stronger partner makes up for it, so a side goes on by the playbook.
    has_partners = len(find_game(book.game).side(0)) > 1
    kinds = [partial(offer, place) for place in range(len(rules))]
    found = Collector(book, SEED, LONGEST_DEAL, sticks=has_partners).collect(count, [], kinds, abreast)
    first, second = np.argsort(found.moves < 0, axis=1, kind="stable")[:, :2].T
    rows = np.arange(len(first))
    gains = found.gains[rows, first] - found.gains[rows, second]
    differs = found.moves[rows, first] != found.moves[rows, second]
    worths = {}
    for place, principle in enumerate(book.principles):
        own = gains[differs & (first == place)].astype(float)
        if len(own) > 1:
            error = 1.96 * own.std(ddof=1) / math.sqrt(len(own))
            worths[principle.id] = Worth(
                *(round(float(each), 3) for each in (len(own) / found.deals, own.mean(), error))
            )
    return worths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--decisions", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=TABLES, help="more pay where a few deals run long")
    asked = parser.parse_args()
    worths = measured(playbook_for(asked.game), asked.decisions, asked.tables)
    for id, worth in worths.items():
        print(f"{id:20} {worth.uses:6.2f} a deal  {worth.gain:+.3f} ± {worth.error:.3f}")
    FOLDER.mkdir(exist_ok=True)
    text = json.dumps({id: worth._asdict() for id, worth in worths.items()}, indent=1)
    (FOLDER / f"{asked.game}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
