"""51's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.games.fifty_one.playbook.glance import FiftyOneGlance as Glance
from tutor.games.fifty_one.rules.position import CALL, PASS, SWEEP


def _if_legal(glance: Glance, move: int) -> int | None:
    return move if move in glance.moves else None


PLAYBOOK = Playbook(
    "fifty-one",
    Glance,
    (
        Principle("raise", (), lambda g: g.raising, through=("stop", "scores")),
        Principle("stand", (), lambda g: _if_legal(g, PASS)),
        Principle("call", (), lambda g: _if_legal(g, CALL), through=("call-holds", "breaks")),
        Principle("collect", (), lambda g: g.building, through=("builds",)),
        Principle("sweep", (), lambda g: _if_legal(g, SWEEP), through=("finds",)),
        Principle("wait", (), lambda g: max(g.swaps, key=g.points_after)),
    ),
)
