"""What a hand should play for, read from how its playouts end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.plan.futures import Future, share
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance
from tutor.games.dasanjia.rules.position import SHOULDERING

CONTENDER = 0.3  # a chance of 大贡 that is about twice an even share
OUTSIDER = 0.15
AT_STAKE = 0.15  # a chance of 三家 that is worth playing for, or against
LIKELY_MARKED = 0.25  # below this, 顶风 is as good as out, and the next in line is the one to watch
HURRIED = ("race", "open", "escape", "sweep")


class Role(NamedTuple):
    name: str
    notes: tuple[Note, ...]


def role_of(glance: DasanjiaGlance, futures: Sequence[Future], stays_in: bool) -> Role:
    """`stays_in` says that the hint turns down a chance to go out. No role may then urge it."""
    role = _role_in(glance, futures)
    return Role("stay", (_note("role.wait"),)) if stays_in and role.name in HURRIED else role


def _role_in(glance: DasanjiaGlance, futures: Sequence[Future]) -> Role:
    if glance.position.phase == SHOULDERING:
        return Role("settle", (_note("role.settle"),))
    if not glance.position.finished:
        return _in_the_race(glance, futures)
    return _near_a_sweep(glance, futures) or _in_the_wind(glance, futures)


def _note(key: str, **facts: Any) -> Note:
    return Note(f"plan-dasanjia.{key}", **facts)


def _role(name: str, chance: float, case: str = "", **facts: Any) -> Role:
    tenths = round(10 * chance)
    odds = _note(f"odds.{'slim' if tenths == 0 else 'great' if tenths == 10 else 'tenths'}", tenths=tenths)
    return Role(name, (_note(f"role.{case or name}", odds=odds, **facts),))


def _in_the_race(glance: DasanjiaGlance, futures: Sequence[Future]) -> Role:
    def chance(seat: int) -> float:
        return share(future.end.out[0] == seat for future in futures)

    own, partner = chance(glance.seat), max(glance.partners, key=chance)
    if own >= max(CONTENDER, chance(partner)):
        return _role("race", own)
    if chance(partner) >= CONTENDER:
        return _role("support", chance(partner), "support-one", seat=Seat(partner))
    return _role("support" if own < OUTSIDER else "open", own)


def _near_a_sweep(glance: DasanjiaGlance, futures: Sequence[Future]) -> Role | None:
    chance = share(future.end.is_swept() for future in futures)
    if glance.position.finished != 2 or chance < AT_STAKE:
        return None
    if not glance.partners:
        return _role("sweep", chance)
    return _role("stop-sweep", chance, seat=Seat(glance.opponents[0]))


def _in_the_wind(glance: DasanjiaGlance, futures: Sequence[Future]) -> Role:
    def chance(seat: int) -> float:
        return share(future.end.marked >> seat & 1 == 1 for future in futures)

    seat = wind = glance.headwind
    # Whoever has the wind on our own side must still get out, however good his chances.
    if glance.is_opponent(wind) and chance(wind) < LIKELY_MARKED:
        seat = max((wind, glance.seat, *glance.partners, *glance.opponents), key=chance)
    who = glance.who(seat)
    lead_in = _note("wind.now", who=who)
    if seat != wind:
        lead_in = _note("wind.coming", who=who, wind=glance.who(wind))
    if glance.is_opponent(seat):
        role = _role("hold", chance(seat))
    elif chance(seat) >= 0.5 and _stays_in(seat, futures):
        role = _role("stay", chance(seat), "stay" if seat == glance.seat else "partner-stays")
    else:
        role = _role("escape" if seat == glance.seat else "help", 1 - chance(seat))
    return role._replace(notes=(lead_in, *role.notes))


def _stays_in(seat: int, futures: Sequence[Future]) -> bool:
    """Whether he mostly keeps the 条 on purpose, as in 挺条."""
    chances = [future for future in futures if seat in future.could_go_out]
    kept = [future for future in chances if seat in future.stayed_in and future.end.counts[seat]]
    return 2 * len(kept) > len(chances) >= len(futures) / 10
