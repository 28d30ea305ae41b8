"""A theme of drills, as the learner meets it. Its `mining.recipe.Recipe` says how they are found."""

from dataclasses import dataclass

from tutor.core.notes import Note
from tutor.course.drills.drill import Drill
from tutor.rules.view import View


@dataclass(frozen=True)
class Theme:
    name: str
    game: str
    rule: str  # the skill that it tests, under which its rating is kept

    def goal(self, drill: Drill) -> Note:
        return Note("drill.goal.best")

    def footnotes(self, drill: Drill) -> list[Note]:
        """What the learner must know to read the moves' figures."""
        return []

    def background(self, view: View) -> list[Note]:
        """What happened before the decision that bears on it, and is not on the table."""
        return []
