"""How well a learner would score without thinking."""

from collections.abc import Callable, Sequence

from tutor.course.drills.drill import Drill
from tutor.rules.bits import lowest, size
from tutor.rules.position import Position

Habit = Callable[[Position], int]


def _plays(position: Position) -> list[int]:
    """The moves that play cards, from the lowest. Of one rank, the largest set alone."""
    cards = sorted(
        (move for move in position.moves() if position.spends(move)),
        key=lambda move: (lowest(position.spends(move)), size(position.spends(move))),
    )
    by_rank = {position.names(position.spends(move))[0]: move for move in cards}
    return list(by_rank.values())


def _pass(position: Position) -> int:
    """Where a pass is not allowed, the lowest play."""
    return next((move for move in position.moves() if not position.spends(move)), _plays(position)[0])


HABITS: dict[str, Habit] = {
    "low": lambda position: _plays(position)[0],
    "second lowest": lambda position: _plays(position)[:2][-1],
    "high": lambda position: _plays(position)[-1],
    "pass": _pass,
}


def habit_scores(drills: Sequence[Drill]) -> dict[str, float]:
    """The share that each habit gets right, and that a random legal move would."""
    right = dict.fromkeys([*HABITS, "random"], 0.0)
    for drill in drills:
        deal = drill.deal()
        for name, habit in HABITS.items():
            right[name] += deal.game.write_move(habit(deal.position)) in drill.answers
        right["random"] += len(drill.answers) / len(drill.figures)
    return {name: count / len(drills) for name, count in right.items()}
