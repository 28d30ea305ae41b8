"""Goes through a theme's drills one by one. With a log, it can be stopped and taken up again."""

from collections.abc import Callable
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from tutor.course.drills.bank import Bank
from tutor.course.drills.drill import Drill
from tutor.course.drills.mining.verify import without_strays

AT_A_TIME = 20  # drills between savings
HOLDS = "holds"


class Finding(NamedTuple):
    fault: str | None
    renewed: Drill | None  # what a renewal puts in the drill's place; None retires it


class Log:
    """What has been found of each drill, a line for each. Without a path it is kept for this run alone."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self.found = {id: found for id, _, found in (line.partition(": ") for line in lines)}

    def add(self, found: dict[str, str]) -> None:
        self.found |= found
        if self.path:
            with self.path.open("a", encoding="utf-8") as file:
                file.writelines(f"{id}: {each}\n" for id, each in found.items())


def audit(bank: Bank, theme: str, examine: Callable[[Drill], Finding], log: Log, renew: bool) -> bool:
    """Examines the drills that the log does not name. True if no faulty one is left in the bank."""
    drills = dict(bank.of(theme))
    logged = {id for id in drills if log.found.get(id) == HOLDS or (id in log.found and not renew)}
    faults = {id: log.found[id] for id in logged if log.found[id] != HOLDS}
    for id in sorted(faults):
        print(f"{id}: {faults[id]}")
    count = len(drills)
    for batch in batched(
        [drill for drill in drills.values() if drill.id not in logged], AT_A_TIME, strict=False
    ):
        found = {}
        for drill in batch:
            fault, renewed = examine(drill)
            found[drill.id] = fault or HOLDS
            if fault:
                faults[drill.id] = fault
                fate = "; mended" if renewed else "; retired"
                print(f"{drill.id}: {fault}{fate if renew else ''}", flush=True)
            if renew and renewed:
                drills[drill.id] = renewed
                found[drill.id] = HOLDS
            elif renew:
                del drills[drill.id]
        # The bank is saved first, so that the log never names work that was lost.
        if renew:
            bank.replace(theme, without_strays(list(drills.values())))
        log.add(found)
    print(f"{theme}: {count - len(faults)} of {count} hold; {len(logged)} were in the log", flush=True)
    return renew or not faults
