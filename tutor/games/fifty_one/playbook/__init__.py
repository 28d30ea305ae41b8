"""51's principles, in the order in which they apply."""

from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.core.notes import Seat
from tutor.games.fifty_one.playbook.glance import HIGH, best_suit, highs, holding, suited
from tutor.games.fifty_one.playbook.glance import FiftyOneGlance as Glance
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP_ALL, SWEEP
from tutor.games.fifty_one.rules.values import PERFECT
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, suit_name


def _last_turn(g: Glance) -> dict[str, Any]:
    return {"seat": Seat(g.position.caller), "total": g.now}


def _better_table(g: Glance) -> dict[str, Any]:
    return holding(suited(g.table) & HIGH) | {"own": highs(g.hand)}


def _high_card(g: Glance) -> dict[str, Any]:
    suit = best_suit(g.position.hand_after(g.building))
    return {"case": "joker" if g.table & JOKER else "card", "suit": suit_name(suit)}


def _shared_suit(g: Glance) -> dict[str, Any]:
    return holding(g.position.shown[g.sharer] & g.suit) | {"seat": Seat(g.sharer), "total": g.now}


def _poor_table(g: Glance) -> dict[str, Any]:
    case = "open" if g.adds_high else "made" if g.now else "building" if highs(g.hand) else "nothing"
    return {"case": case, "total": g.now, "suit": suit_name(g.suit)}


def _must_swap(g: Glance) -> dict[str, Any]:
    return {"case": "free" if g.is_free or g.is_last_turn else "swept" if g.position.swept else "first"}


PLAYBOOK = Playbook(
    "fifty-one",
    Glance,
    (
        Principle("stop", (lambda g: g.reach == PERFECT,), lambda g: g.raising, through=("stop",)),
        Principle(
            "last-turn",
            (lambda g: g.is_last_turn,),
            lambda g: g.raising or PASS,
            through=("completes", "raises", "lowers", "breaks", "stays-mixed"),
            facts=_last_turn,
        ),
        Principle(
            "call-high",
            (lambda g: g.now >= 49,),
            lambda g: g.if_legal(CALL),
            through=("call-holds", "forced-down", "overtaken"),
            facts=lambda g: {"total": g.now},
        ),
        Principle(
            "take-all",
            (lambda g: highs(g.table) >= 3, lambda g: highs(g.table) > g.built),
            lambda g: g.if_legal(SWAP_ALL),
            through=("builds", "completes", "raises", "misses"),
            facts=_better_table,
        ),
        Principle(
            "collect",
            (lambda g: g.adds_high,),
            lambda g: g.building,
            through=("builds", "completes", "raises", "misses", "joker-goes"),
            facts=_high_card,
        ),
        Principle(
            "call-shared",
            (lambda g: g.now >= 45, lambda g: g.sharer != NOBODY),
            lambda g: g.if_legal(CALL),
            through=("call-holds", "forced-down", "overtaken"),
            facts=_shared_suit,
        ),
        Principle(
            "sweep",
            (),
            lambda g: g.if_legal(SWEEP),
            through=("finds", "finds-higher", "call-beaten"),
            facts=_poor_table,
        ),
        Principle(
            "keep",
            (),
            lambda g: g.building,
            through=(
                "sets-back",
                "shortens",
                "idles",
                "lengthens",
                "lowers",
                "breaks",
                "completes",
                "raises",
            ),
            facts=_must_swap,
        ),
    ),
)
