"""Mines, verifies and describes the drill bank."""

import argparse
import math
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from tutor.course.drills.bank import Bank, shipped_bank
from tutor.course.drills.drill import LEARNER
from tutor.course.drills.habits import habit_scores
from tutor.course.drills.miner import Miner
from tutor.course.drills.theme import STAGES, Theme
from tutor.course.drills.themes import all_themes
from tutor.course.drills.verify import flaw, proved_again, renewed, without_strays


def mine(bank: Bank, theme: Theme, arguments: argparse.Namespace) -> int:
    miner, start = Miner(bank, theme, arguments.seed), process_time()
    miner.run(arguments.seconds)
    short = ", ".join(
        f"{number} {kind}{' opposite' * opposite}" for (kind, opposite), number in miner.missing().items()
    )
    print(
        f"{theme.name}: {len(bank.of(theme.name))} drills after {process_time() - start:.0f} s;"
        f" still wanted: {short or 'none'}",
        flush=True,
    )
    return 0


def verify(bank: Bank, theme: Theme, arguments: argparse.Namespace) -> int:
    drills, sound = list(bank.of(theme.name).values()), []
    for drill in drills:
        fault = flaw(drill, theme)
        if not fault and (proof := proved_again(drill, theme, arguments.seed)):
            sound.append(renewed(drill, theme, proof))
        else:
            print(f"{drill.id}: {fault or 'its answers cannot be proved again'}")
    print(f"{theme.name}: {len(sound)} of {len(drills)} hold", flush=True)
    if arguments.renew and drills:
        bank.replace(theme.name, without_strays(sound))
    return int(len(sound) < len(drills) and not arguments.renew)


def report(bank: Bank, theme: Theme, arguments: argparse.Namespace) -> int:
    """A row of the table in docs/drills.md."""
    if drills := list(bank.of(theme.name).values()):
        stages = Counter(theme.stage(drill.deal().view(LEARNER)) for drill in drills)
        levels = Counter(drill.level for drill in drills)
        cells = [
            len(drills),
            sum(drill.opposite for drill in drills),
            sum(drill.open for drill in drills),
            sum(bool(drill.twin) for drill in drills) // 2,
            " / ".join(str(stages[stage]) for stage in STAGES),
            " / ".join(str(levels[level]) for level in (1, 2, 3)),
            *(f"{share:.0%}" for share in habit_scores(drills).values()),
        ]
        print(f"| `{theme.name}` | {' | '.join(map(str, cells))} |")
    return 0


JOBS = {"mine": mine, "verify": verify, "report": report}


def main(argv: list[str] | None = None) -> int:
    themes = all_themes()
    parser = argparse.ArgumentParser(prog="python -m tutor.course.drills", description=__doc__)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("themes", nargs="*", metavar="THEME", help=f"of {', '.join(themes)}; all by default")
    parser.add_argument("--bank", type=Path, help="a folder, instead of the shipped bank")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=math.inf, help="of CPU, to mine each theme")
    parser.add_argument(
        "--renew", action="store_true", help="drop what fails, and update the figures of the rest"
    )
    arguments = parser.parse_intermixed_args(argv)
    if unknown := set(arguments.themes) - set(themes):
        parser.error(f"no such theme: {', '.join(sorted(unknown))}")
    bank = Bank(arguments.bank) if arguments.bank else shipped_bank()
    return max(JOBS[arguments.job](bank, themes[name], arguments) for name in arguments.themes or themes)


if __name__ == "__main__":
    sys.exit(main())
