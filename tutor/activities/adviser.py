"""The evaluations of this sitting, kept so that a review need not work them out again."""

lazy from tutor.advice.jobs import Viewpoint
lazy from tutor.coach.citing import principle_at
lazy from tutor.coach.evaluation import Evaluation
lazy from tutor.rules.view import View

REMEMBERED = 200  # evaluations: several deals' worth


class Adviser:
    def __init__(self) -> None:
        self._known: dict[Viewpoint, Evaluation] = {}
        self._last_said: dict[str, tuple[View, Evaluation, int]] = {}  # by game

    def recall(self, point: Viewpoint) -> Evaluation | None:
        return self._known.get(point)

    def keep(self, point: Viewpoint, evaluation: Evaluation) -> None:
        self._known[point] = evaluation
        if len(self._known) > REMEMBERED:
            oldest = next(iter(self._known))
            del self._known[oldest]

    def has_said(self, view: View, evaluation: Evaluation, move: int) -> None:
        """Notes that the learner has been given the reason for a move, or against it."""
        self._last_said[view.game.name] = view, evaluation, move

    def last_principle(self, game: str) -> str | None:
        said = self._last_said.get(game)
        return principle_at(*said) if said else None
