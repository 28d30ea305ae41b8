"""打三家's principles, in the order in which they apply."""

from typing import Any

from tutor.coach.playbook import Playbook, Principle
from tutor.games.dasanjia.playbook import cues, plays
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import GIVING, SHOULDERING
from tutor.rules.bits import size

# The events by which principles work.
SHEDDING = ("stuck",)
BLOCKING = ("slips", "opponent-slips", "goes-out-on-it")
TAKING = ("take-lead", "opponent-leads", "leads", "inherits", "run-out", "out-next")
SAVING = ("overtaken", "regains", "breaks")


def _facts(glance: Glance, seat: int) -> dict[str, Any]:
    """What any principle's situation may speak of. `seat` is the one that it is about."""
    position = glance.position
    return {
        "who": glance.who(seat),
        "left": glance.counts[seat],
        "top": position.names(position.top),
        "big": size(glance.big),
        "small": len(glance.small),
        "low": len(glance.low),
        "leads": glance.leads,
    }


def _of_self(glance: Glance) -> dict[str, Any]:
    return _facts(glance, glance.seat)


def _of_owner(glance: Glance) -> dict[str, Any]:
    return _facts(glance, glance.position.owner)


def _of_next(glance: Glance) -> dict[str, Any]:
    return _facts(glance, glance.next)


def _of_headwind(glance: Glance) -> dict[str, Any]:
    return _facts(glance, glance.headwind)


def _of_shortest_opponent(glance: Glance) -> dict[str, Any]:
    return _facts(glance, glance.shortest(glance.opponents))


def _of_fitting_opponent(glance: Glance) -> dict[str, Any]:
    count = size(glance.sets[0])
    return _facts(glance, next(seat for seat in glance.opponents if glance.counts[seat] == count))


def _of_ward(glance: Glance) -> dict[str, Any]:
    return _facts(glance, cues.ward(glance)) | {"declared": glance.position.phase == SHOULDERING}


def _of_tribute(glance: Glance) -> dict[str, Any]:
    gives = glance.position.phase == GIVING
    return _facts(glance, glance.payer if gives else glance.seat) | {"gives": gives}


def _of_cost(glance: Glance) -> dict[str, Any]:
    cost = "big" if glance.whole else "split" if glance.plays else "wild" if glance.moves[1:] else "none"
    return _of_owner(glance) | {"cost": cost}


PRINCIPLES: tuple[Principle[Glance], ...] = (
    Principle("ting", (cues.partner_on_the_brink, cues.can_afford_a_mark), plays.keep_the_mark, (), _of_ward),
    Principle(
        "wait",
        (cues.partner_is_headwind, cues.one_partner_left, cues.headwind_is_shorter_than_opponents),
        plays.let_go,
        ("goes-out-on-it", "out-next", "slips", "leads"),
        _of_headwind,
    ),
    Principle(
        "go-out", (), Glance.going_out, ("out-next", "goes-out-on-it", "breaks", *SHEDDING, *TAKING), _of_self
    ),
    Principle("run-out", (cues.all_but_one_are_sure,), plays.run_out, ("keep-lead", *TAKING), _of_self),
    Principle(
        "kang",
        (cues.next_could_go_out, cues.top_is_below_jack, cues.one_lone_card_at_most),
        plays.block,
        BLOCKING,
        _of_next,
    ),
    Principle("dian", (), plays.slip, SHEDDING, _of_owner),
    Principle(
        "guo",
        (cues.four_low_plays, cues.top_is_below_ace, cues.partner_to_speak),
        plays.let_go,
        ("slips", "partner-slips"),
        _of_owner,
    ),
    Principle(
        "race",
        (cues.opponent_would_lead, cues.big_card_for_every_small_play),
        plays.cheapest,
        TAKING,
        _of_owner,
    ),
    Principle(
        "yield",
        (cues.on_partners_cards, cues.not_headwind, cues.three_plays),
        plays.let_go,
        ("leads", "inherits", "out-next", *SAVING),
        _of_owner,
    ),
    Principle(
        "cover", (), plays.cheapest_small, (*SHEDDING, "opponent-slips", "slips", "forced-high"), _of_owner
    ),
    Principle(
        "notch",
        (cues.opponent_would_lead, cues.beats_by_one_rank, cues.one_big_card_short_at_most),
        plays.cheapest,
        ("forced-high", *TAKING),
        _of_owner,
    ),
    Principle(
        "last",
        (cues.no_opponent_to_speak, cues.on_a_single, cues.one_big_card_short_at_most),
        plays.cheapest,
        TAKING,
        _of_owner,
    ),
    Principle("hold", (), plays.let_go, SAVING, _of_cost),
    Principle(
        "triple", (cues.two_low_plays_at_most,), plays.lowest_triple, ("keep-lead", *BLOCKING), _of_self
    ),
    Principle(
        "pairs",
        (cues.has_no_big_card, cues.one_lone_card_at_most),
        plays.lowest_pair,
        ("keep-lead", "opponent-leads", *SHEDDING),
        _of_self,
    ),
    Principle(
        "singles",
        (cues.has_top_card, cues.big_card_for_every_low_play, cues.next_cannot_go_out),
        plays.single_above_lowest,
        ("keep-lead", "opponent-leads", "run-out", *BLOCKING),
        _of_self,
    ),
    Principle(
        "kang-lead",
        (cues.opponent_has_one_card, cues.lowest_is_single, cues.has_big_card),
        plays.second_lowest,
        BLOCKING,
        _of_shortest_opponent,
    ),
    Principle(
        "dodge",
        (cues.someone_is_out, cues.lowest_fits_an_opponent),
        plays.size_that_no_opponent_has,
        ("goes-out-on-it",),
        _of_fitting_opponent,
    ),
    Principle("shed", (), plays.lowest, (*SHEDDING, *SAVING), _of_self),
    Principle("give", (), plays.after_tribute, ("breaks", "arms", *SHEDDING), _of_tribute),
)

PLAYBOOK = Playbook("dasanjia", Glance, PRINCIPLES)
