"""Mines, verifies and describes the drill bank."""

import argparse
import math
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from tutor.course.drills.bank import Bank, shipped_bank
from tutor.course.drills.drill import LEARNER, Drill
from tutor.course.drills.mining.audit import Finding, Log, audit
from tutor.course.drills.mining.habits import habit_scores
from tutor.course.drills.mining.miner import Miner
from tutor.course.drills.mining.recipe import STAGES, Recipe, all_recipes
from tutor.course.drills.mining.verify import disputed, flaw, proved_again, renewed


def mine(bank: Bank, recipe: Recipe, arguments: argparse.Namespace) -> int:
    miner = Miner(bank, recipe, arguments.seed)
    start = process_time()
    miner.run(arguments.seconds)
    missing = miner.missing().items()
    short = ", ".join(f"{number} {sort}{' opposite' * opposite}" for (sort, opposite), number in missing)
    print(
        f"{recipe.name}: {len(bank.of(recipe.name))} drills after {process_time() - start:.0f} s;"
        f" still wanted: {short or 'none'}",
        flush=True,
    )
    return 0


def agree(bank: Bank, recipe: Recipe, arguments: argparse.Namespace) -> int:
    """Only whether the hint agrees, which is all that a change in the search can upset."""

    def examine(drill: Drill) -> Finding:
        fault = disputed(drill)
        return Finding(fault, None if fault else drill)

    return int(not audit(bank, recipe.name, examine, Log(arguments.log), arguments.renew))


def verify(bank: Bank, recipe: Recipe, arguments: argparse.Namespace) -> int:
    miner = Miner(bank, recipe, arguments.seed)

    def examine(drill: Drill) -> Finding:
        fault = flaw(drill, recipe) or disputed(drill)
        if not fault and (proof := proved_again(drill, recipe, arguments.seed)):
            return Finding(None, renewed(drill, recipe, proof))
        # An open drill's answers are exact, so there are no others to find.
        mended = miner.mended(drill) if arguments.renew and not drill.open else None
        return Finding(fault or "its answers cannot be proved again", mended)

    return int(not audit(bank, recipe.name, examine, Log(arguments.log), arguments.renew))


def report(bank: Bank, recipe: Recipe, arguments: argparse.Namespace) -> int:
    """A row of the table in docs/maintainers/drills.md."""
    if drills := list(bank.of(recipe.name).values()):
        stages = Counter(recipe.stage(drill.deal().view(LEARNER)) for drill in drills)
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
        print(f"| `{recipe.name}` | {' | '.join(map(str, cells))} |")
    return 0


JOBS = {"mine": mine, "agree": agree, "verify": verify, "report": report}


def main(argv: list[str] | None = None) -> int:
    recipes = all_recipes()
    parser = argparse.ArgumentParser(prog="python -m tutor.course.drills", description=__doc__)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("themes", nargs="*", metavar="THEME", help=f"of {', '.join(recipes)}; all by default")
    parser.add_argument("--bank", type=Path, help="a folder, instead of the shipped bank")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=math.inf, help="of CPU, to mine each theme")
    parser.add_argument(
        "--renew", action="store_true", help="mend or retire what fails, and update the figures of the rest"
    )
    parser.add_argument("--log", type=Path, help="a file of what has been checked, from which to resume")
    arguments = parser.parse_intermixed_args(argv)
    if unknown := set(arguments.themes) - set(recipes):
        parser.error(f"no such theme: {', '.join(sorted(unknown))}")
    bank = Bank(arguments.bank) if arguments.bank else shipped_bank()
    return max(JOBS[arguments.job](bank, recipes[name], arguments) for name in arguments.themes or recipes)


if __name__ == "__main__":
    sys.exit(main())
