"""The table as a whole. A game of sides has a `teamwork` module, which exports `TEAMWORK`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from tutor.core.notes import Note
from tutor.rules.position import Position
from tutor.rules.registry import has_part, module_for
from tutor.rules.view import View


class Teamwork(ABC):
    @abstractmethod
    def alert(self, view: View) -> Note | None:
        """What the viewer's side must not overlook. The note stays the same for as long as that does."""

    @abstractmethod
    def traits(self, before: Position, move: int, hand: int) -> Iterable[Note]:
        """What is true of the `hand` that a player has now, of the things that his `move` might betray."""


def teamwork_for(game: str) -> Teamwork | None:
    teamwork: Teamwork | None = module_for(game, "teamwork").TEAMWORK if has_part(game, "teamwork") else None
    return teamwork


def fresh_alert(view: View) -> Note | None:
    """The alert that holds now, unless the viewer has already made a choice with it before him."""
    teamwork = teamwork_for(view.game.name)
    alert = teamwork and teamwork.alert(view)
    if not teamwork or not alert:
        return None
    earlier = (past for past in view.history()[:-1] if past.to_move in view.seats)
    heard = any(teamwork.alert(past) == alert and len(past.position.moves()) > 1 for past in earlier)
    return None if heard else alert


def partners_of(view: View) -> list[int]:
    """Those whose hands are out of sight."""
    return [seat for seat in view.game.side(view.seat) if seat not in view.seats]


def partners_steps(view: View) -> list[int]:
    """For each move of a partner's so far, how many moves came before it."""
    partners = partners_of(view)
    return [step for step, past in enumerate(view.history()[:-1]) if past.to_move in partners]
