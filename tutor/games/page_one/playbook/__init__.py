"""第一张's principles, in the order in which they apply."""

from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.core.notes import Seat
from tutor.games.page_one.playbook.glance import PageOneGlance as Glance
from tutor.games.page_one.playbook.glance import highest_of, lowest_of
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import ACES, JOKER, KINGS, suit_name, suit_of

TOP_CARDS = KINGS | ACES | JOKER
FINISH = ("lead-out", "run-out", "take-lead", "keep-lead", "finishes")
BLOCK = ("forces-draw", "out-on-it")


def _names_suit(g: Glance) -> bool:
    return g.names_suit


def _caller_is_winning(g: Glance) -> bool:
    return g.position.owner != NOBODY and g.position.has_called(g.position.owner)


def _blocker(g: Glance) -> int:
    return highest_of(g.cards & g.lacks(g.rival))


def _void(g: Glance) -> dict[str, Any]:
    return {"seat": Seat(g.rival), "suit": suit_name(_blocker(g))}


def _seen(g: Glance) -> dict[str, Any]:
    suit = suit_of(highest_of(g.most_seen))
    return {"seat": Seat(g.rival), "suit": suit_name(suit), "count": g.seen(suit)}


def _length(g: Glance) -> dict[str, Any]:
    suit = suit_of(lowest_of(g.longest))
    return {"suit": suit_name(suit), "count": size(g.hand & suit)}


def _holder(g: Glance) -> dict[str, Any]:
    return {"seat": Seat(g.position.owner), "best": g.position.names(g.position.best)}


def _trick(g: Glance) -> dict[str, Any]:
    position = g.position
    if g.names_suit:
        return {"case": "lead", "count": g.count}
    return _holder(g) | {
        "case": "can" if g.winners else "cannot" if g.cards else "joker" if g.playable else "void",
        "count": g.count,
        "suit": suit_name(position.suit),
    }


PLAYBOOK = Playbook(
    "page-one",
    Glance,
    (
        Principle(
            "block", (_names_suit, lambda g: g.is_threatened), lambda g: g.play(_blocker(g)), BLOCK, _void
        ),
        Principle(
            "count",
            (_names_suit, lambda g: g.is_threatened),
            lambda g: g.play(highest_of(g.most_seen)),
            through=BLOCK,
            facts=_seen,
        ),
        Principle(
            "two",
            (lambda g: g.count == 2,),
            lambda g: g.play(highest_of(g.winners | g.hand & JOKER)),
            through=FINISH,
        ),
        Principle(
            "three",
            (_names_suit, lambda g: g.count == 3, lambda g: bool(g.hand & TOP_CARDS)),
            lambda g: g.play(highest_of(g.hand ^ highest_of(g.hand))),
            through=(*FINISH, "regains"),
            facts=lambda g: {"cards": g.position.names(highest_of(g.hand))},
        ),
        Principle(
            "long-suit",
            (_names_suit,),
            lambda g: g.play(lowest_of(g.longest)),
            through=("runs-short", "draws-next", "regains", "finishes"),
            facts=_length,
        ),
        Principle(
            "overtake",
            (_caller_is_winning,),
            lambda g: g.play(lowest_of(g.winners | g.hand & JOKER)),
            through=("leads-out", "leads", "take-lead"),
            facts=_holder,
        ),
        Principle(
            "race",
            (lambda g: g.count <= 3,),
            lambda g: g.play(lowest_of(g.winners)),
            through=(*FINISH, "regains"),
            facts=_trick,
        ),
        Principle(
            "low",
            (),
            lambda g: g.play(lowest_of(g.playable)) or g.draw(),
            through=("regains", "finishes", "draws-now", "out-now"),
            facts=_trick,
        ),
    ),
)
