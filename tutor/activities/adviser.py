"""The evaluations of this sitting, kept so that a review need not work them out again."""

lazy from tutor.advice.jobs import Viewpoint
lazy from tutor.coach.evaluation import Evaluation

REMEMBERED = 200  # evaluations: several deals' worth


class Adviser:
    def __init__(self) -> None:
        self._known: dict[Viewpoint, Evaluation] = {}

    def recall(self, point: Viewpoint) -> Evaluation | None:
        return self._known.get(point)

    def keep(self, point: Viewpoint, evaluation: Evaluation) -> None:
        self._known[point] = evaluation
        if len(self._known) > REMEMBERED:
            oldest = next(iter(self._known))
            del self._known[oldest]
