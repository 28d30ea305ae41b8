"""Choosing what to drill, and starting a run."""

from typing import NamedTuple

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.course.drills.bank import shipped_bank
from tutor.progress.drilling import Choice, Mode, Run, choices_of, rating_of
from tutor.rules.registry import NAMES


class Offer(NamedTuple):
    game: str
    choice: Choice

    @property
    def theme(self) -> str:
        """The name that its `drill.theme.` catalogue key ends in."""
        return "mix" if self.choice.mixed else self.choice.name

    @property
    def is_general(self) -> bool:
        """Whether it is the one theme of a game that has no named tactics."""
        return self.theme == self.game


class DrillSetup:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.bank = shipped_bank()
        self.offers = [Offer(game, choice) for game in NAMES for choice in choices_of(game, self.bank)]

    def index_of(self, name: str) -> int:
        """Where a game or a theme stands in `offers`; the top if it is not there."""
        return next((index for index, offer in enumerate(self.offers) if offer.choice.name == name), 0)

    def rating(self, choice: Choice) -> float | None:
        """A mix has none, nor has a theme that was never tried."""
        rating, tries = rating_of(self.learner.store, choice.themes[0])
        if choice.mixed or not tries:
            return None
        return rating

    def start(self, choice: Choice, mode: Mode) -> places.DrillRun:
        return places.DrillRun(Run(self.learner.store, self.bank, choice, mode, self.learner.rng))


def another_run(run: Run) -> places.DrillRun:
    return places.DrillRun(run.again())


def rating_changes(run: Run) -> dict[str, tuple[float, float]]:
    """For each theme whose rating a run has moved: what it was before, and what it is now."""
    changes = {}
    for theme, before in run.ratings_before.items():
        now = rating_of(run.store, theme).rating
        if now != before:
            changes[theme] = (before, now)
    return changes
