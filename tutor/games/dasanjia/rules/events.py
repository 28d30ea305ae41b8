"""The notes on a deal of 打三家 that take some composing. Each is given what the rules have decided."""

from typing import Any

from mypy_extensions import i64

from tutor.core.notes import Note, Seat, seats
from tutor.games.dasanjia.rules.seating import side_of
from tutor.games.dasanjia.rules.sets import PACK, is_mixed
from tutor.rules.bits import indexes


def to_beat(seat: i64, top: i64, owner: i64, stuck: bool) -> Note:
    names = PACK.names(top)
    key = "dasanjia.beat.stuck" if stuck else "dasanjia.beat.demand"
    return Note(key, seat=Seat(seat), owner=Seat(owner), top=names, rank=names[0], count=len(names))


def played(seat: i64, cards: i64, top: i64, owner: i64) -> list[Note]:
    """`top` is the set that these cards beat, or 0 if they are led."""
    names = PACK.names(cards)
    play: dict[str, Any] = {"seat": Seat(seat), "cards": names, "count": len(names), "rank": names[0]}
    if top:
        note = Note("dasanjia.beat.played", routine=True, **play, top=PACK.names(top), owner=Seat(owner))
    else:
        note = Note("dasanjia.sets.led", routine=True, **play)
    if is_mixed(cards):
        return [note, Note("dasanjia.wild.made", **play)]
    return [note]


def went_out(finishers: list[int], was: tuple[i64, i64], now: tuple[i64, i64]) -> list[Note]:
    """The last of `finishers` has just gone out. `was` and `now` are 顶风 and 背风, before and after."""
    first = Seat(finishers[0])
    seat = Seat(finishers[-1])
    place = len(finishers)
    old_headwind, old_tailwind = was
    headwind, tailwind = Seat(now[0]), Seat(now[1])
    case = ("first", "second", "later", "later")[place - 1]
    notes = [Note(f"dasanjia.out.{case}", seat=seat, place=place)]
    if place == 1:
        notes.append(Note("dasanjia.wind.set", first=first, headwind=headwind, tailwind=tailwind))
    elif headwind != old_headwind:
        notes.append(Note("dasanjia.wind.head-moved", seat=seat, first=first, headwind=headwind))
    elif tailwind != old_tailwind:
        notes.append(Note("dasanjia.wind.tail-moved", seat=seat, first=first, tailwind=tailwind))
    return notes


def swept(finishers: list[int], losers: i64) -> list[Note]:
    return [
        Note("dasanjia.out.third", seat=Seat(finishers[-1]), place=len(finishers)),
        Note("dasanjia.sweep.done", winners=seats(finishers), losers=seats(indexes(losers))),
    ]


def marked(headwind: i64, tailwind: i64, first: i64, total: i64) -> list[Note]:
    who: dict[str, Any] = {"seat": Seat(headwind), "first": Seat(first)}
    note = Note("dasanjia.mark.given", **who, tailwind=Seat(tailwind), total=total)
    if side_of(first) == side_of(headwind):
        return [note, Note("dasanjia.mark.own-side", **who)]
    return [note]
