"""What a teacher would point at on a 打三家 table, where no principle says it all."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.core.notes import Note
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance
from tutor.games.dasanjia.rules.position import LEAD, NAMING, PASS, PLAYING
from tutor.games.dasanjia.rules.sets import rank_of
from tutor.rules.bits import size

NEARLY_OUT = 2  # cards
LETTING_IN = {"slips", "goes-out-on-it"}
MARKING = {"marked", "we-are-marked", "they-are-marked"}


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-dasanjia.point.{key}", **facts)


class Pointer:
    """Every point is a fact of the position. The cause that the playouts found says which one matters."""

    def __init__(self, glance: DasanjiaGlance, best: int, other: int, events: Sequence[Event]) -> None:
        self.glance = glance
        self.best = best
        self.other = other
        self.events = events
        self.names = {event.name for event in events}
        self.top = glance.position.names(glance.position.top)

    def point(self) -> Note | None:
        glance = self.glance
        is_slow = len(glance.small) > size(glance.big) + 1
        if glance.position.phase == NAMING and self.other == LEAD | glance.seat and is_slow:
            return _note("slow", small=len(glance.small), big=size(glance.big))
        if glance.position.phase != PLAYING:
            return None
        points = self._for_passing() if self.best == PASS else self._for_playing()
        return next(points, None)

    def fits(self, principle: str) -> bool:
        """Whether a principle that gives the best move is also what the position is about."""
        glance = self.glance
        if self.best == glance.going_out():
            return principle == "go-out"
        match principle:
            case "shed":
                return self.best == glance.sets[0] or not glance.splits(self.best)
            case "race":
                return bool(self.best & glance.big) or "take-lead" in self.names
            case "yield":
                return self._is_on_partner()
            case "cover":
                return not self._stops_last_card()
            case "hold":
                has_cheap_answer = any(not cards & glance.big for cards in glance.whole)
                is_ours = not glance.is_opponent(glance.heir)
                return not (has_cheap_answer or is_ours or self._looks_urgent())
            case "guo":
                return not (self._is_on_partner() and "leads" in self.names)
            case "last":
                return not self._is_on_partner()
            case "notch":
                return not (glance.splits(self.best) or self._stops_last_card())
        return True

    def _for_passing(self) -> Iterator[Note]:
        glance, owner = self.glance, self.glance.position.owner
        if not glance.counts[owner] and not glance.is_opponent(glance.heir):
            yield _note("inherits", owner=glance.who(owner), who=glance.who(glance.heir))
        if self._is_on_partner():
            yield _note("partners-cards", top=self.top, who=glance.who(owner))
        if self._looks_urgent():
            yield _note("looks-urgent", small=len(glance.small), **self._seat(self._shortest_opponent()))
        yield from self._of_cards()
        yield from self._of_table()
        if self.names & {"slips", "partner-slips"} and glance.to_speak(glance.partners):
            yield _note("room", top=self.top)
        if self.other == glance.sets[-1] and len(glance.sets) > 2:
            yield _note("highest", cards=glance.position.names(self.other))

    def _for_playing(self) -> Iterator[Note]:
        glance = self.glance
        is_dearer = self.other == PASS or rank_of(self.best) > rank_of(self.other)
        if not is_dearer:
            yield from self._of_cards()
        if self._is_on_partner() and self.other == PASS and glance.is_sure(self.best):
            yield _note("over-partner", top=self.top, cards=glance.position.names(self.best))
        yield from self._of_table()
        if is_dearer:
            yield from self._of_cards()
            if glance.counts[self._shortest_opponent()] <= NEARLY_OUT:
                yield _note("short", **self._seat(self._shortest_opponent()))
        yield from self._of_trick()

    def _of_trick(self) -> Iterator[Note]:
        glance, best, other = self.glance, self.best, self.other
        is_higher = other != PASS and size(best) == size(other) and rank_of(best) > rank_of(other)
        lets_next_in = any(each.name in LETTING_IN and each.seat == glance.next for each in self.events)
        if is_higher and glance.is_opponent(glance.next) and lets_next_in:
            yield _note("block", who=glance.who(glance.next))
        if other == PASS and glance.is_opponent(glance.heir) and not glance.to_speak(glance.partners):
            yield _note("last-word")
        big_sets = [same for same in glance.sets if same & glance.big]
        if glance.leads and size(best) > size(other) == 1 and {size(same) for same in big_sets} == {1}:
            yield _note("no-way-back")

    def _of_cards(self) -> Iterator[Note]:
        glance, other = self.glance, self.other
        cards = glance.position.names(other)
        spends_big = other & glance.big and not self.best & glance.big
        if spends_big and glance.follows and other == glance.big and len(glance.small) > 1:
            yield _note("only-big", cards=cards, small=len(glance.small))
        if "overtaken" in self.names and size(other) == 1:
            yield _note("outranked", cards=cards, higher=glance.higher(other))
        if spends_big and glance.follows and len(glance.small) > size(glance.big):
            yield _note("too-many", small=len(glance.small), big=size(glance.big))
        if spends_big and glance.follows and size(other) == 1 and glance.higher(other):
            yield _note("outranked", cards=cards, higher=glance.higher(other))
        if spends_big and glance.small and "breaks" not in self.names:
            yield _note("way-back" if glance.leads else "keep-big", cards=cards)

    def _of_table(self) -> Iterator[Note]:
        glance, out = self.glance, self.glance.position.finished
        for name in ("swept", "sweep"):
            if out and name in self.names:
                yield _note(name, out=out)
        for event in self.events:
            if event.name in ("goes-out-on-it", "out-next") and event.seat != glance.seat:
                yield _note("short", **self._seat(event.seat))
        if out and self.names & MARKING:
            wind = glance.headwind
            if wind == glance.seat:
                yield _note("own-wind", plays=len(glance.sets))
            elif glance.counts[wind] <= NEARLY_OUT + 1 or glance.is_partner(wind):
                yield _note("wind", then=glance.who(glance.next_headwind), **self._seat(wind))

    def _is_on_partner(self) -> bool:
        """A partner who is out may leave the lead to an opponent, and then his cards guard nothing."""
        glance = self.glance
        return glance.is_partner(glance.position.owner) and not glance.is_opponent(glance.heir)

    def _stops_last_card(self) -> bool:
        heir = self.glance.heir
        return self.glance.is_opponent(heir) and self.glance.counts[heir] == 1

    def _shortest_opponent(self) -> int:
        return self.glance.shortest(self.glance.opponents)

    def _looks_urgent(self) -> bool:
        """An opponent is nearly out, and a learner would spend a good card to stop him."""
        glance = self.glance
        is_short = glance.counts[self._shortest_opponent()] <= NEARLY_OUT
        # A single small play would go last, and give nothing away.
        keeps_small = sum(not same & self.other for same in glance.small) > 1
        return is_short and keeps_small and glance.is_opponent(glance.heir) and "breaks" not in self.names

    def _seat(self, seat: int) -> dict[str, Any]:
        return {"who": self.glance.who(seat), "left": self.glance.counts[seat]}
