"""A set of drills that train one principle of a playbook."""

from itertools import islice
from random import Random

from tutor.course.drills.bank import Bank
from tutor.course.drills.drill import Drill
from tutor.progress.drilling import SET_LENGTH, Posed, Run, choices_of
from tutor.progress.store import Store


class PrincipleRun(Run):
    """Where the bank has too few, the game's other drills fill the set, as in a mixed run."""

    def __init__(self, store: Store, bank: Bank, game: str, principle: str, rng: Random) -> None:
        super().__init__(store, bank, choices_of(game, bank)[0], "set", rng)
        self.game = game
        self.principle = principle
        self.drills = self._chosen()

    @property
    def is_short(self) -> bool:
        return len(self.drills) < self.length

    def again(self) -> Run:
        return PrincipleRun(self.store, self.bank, self.game, self.principle, self.rng)

    def pose(self) -> Posed:
        if len(self.tries) < len(self.drills):
            return Posed(self.drills[len(self.tries)], "by-principle")
        return super().pose()

    def _chosen(self) -> list[Drill]:
        """New ones if there are enough, and the easiest first."""
        drills = [drill for theme in self.choice.themes for drill in self.bank.of(theme).values()]
        self.rng.shuffle(drills)
        drills.sort(key=lambda drill: drill.id in self.seen)
        # A drill's principle takes a moment to work out, so no more are looked at than are needed.
        fitting = (drill for drill in drills if drill.principle == self.principle)
        return sorted(islice(fitting, SET_LENGTH), key=lambda drill: drill.rating)
