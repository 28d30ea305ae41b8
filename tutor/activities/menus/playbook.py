"""The card of a game's principles."""

from tutor.activities import places
from tutor.activities.cycling import cycle_from
from tutor.activities.learner import Learner
from tutor.coach.playbook import playbook_for
from tutor.rules.registry import NAMES


class PlaybookCard:
    def __init__(self, learner: Learner, game: str) -> None:
        self.game = game if game in NAMES else learner.last_game  # a course that is no game has none

    @property
    def principles(self) -> list[str]:
        return [principle.id for principle in playbook_for(self.game).principles]

    def turn(self, step: int) -> None:
        self.game = cycle_from(self.game, NAMES, step)

    def drill(self, principle: str) -> places.Place:
        return places.PrincipleDrills(self.game, principle)
