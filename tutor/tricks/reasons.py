"""What the trick games' reasons share: a playout is told as this trick, and what the kept cards do later."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tutor.coach.evaluation import Event
from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note, Seat
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import SUITED, suit_name, suit_of
from tutor.rules.view import View
from tutor.tricks.glance import TrickGlance
from tutor.tricks.playouts import Trick, tricks_of
from tutor.tricks.rules.position import CALL, DOWN, TrickPosition

# The events that the last card of a trick leaves in no doubt.
SETTLED_NOW = ("takes-stake", "takes-own", "wins-stake", "banks", "gives", "unloads", "draws", "draws-minus")


def note(key: str, **facts: Any) -> Note:
    return Note(f"advice-tricks.{key}", **facts)


def good(name: str, weight: float, cards: int = 0, seat: int = NOBODY) -> Event:
    return Event(f"advice-tricks.event.{name}", True, seat, cards, weight)


def bad(name: str, weight: float, cards: int = 0, seat: int = NOBODY) -> Event:
    return good(name, weight, cards, seat)._replace(good=False)


def ending(event: Event) -> Event:
    return event._replace(settles=1)


class TrickReasons[G: TrickGlance](Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.glance: G = playbook_for(view.game.name).glance(view.position)
        self.position = self.glance.position
        self.scoring = self.position.scoring()

    @abstractmethod
    def name_for(self, move: int) -> str:
        """The tactic's key within the catalogue."""

    @abstractmethod
    def in_this_trick(self, trick: Trick) -> Iterator[Event]: ...

    @abstractmethod
    def of_kept_card(self, trick: Trick) -> Iterator[Event]:
        """What a card that is now in the hand does in a later trick."""

    @abstractmethod
    def in_sequel(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        """What this trick leads to."""

    @abstractmethod
    def behind(self, event: Event) -> Note | None:
        """What there is to see in the position that brings an event about."""

    def tactic(self, move: int) -> str:
        return f"advice-tricks.{self.name_for(move)}"

    def events(self, layout: Position, moves: Sequence[int]) -> Iterable[Event]:
        assert isinstance(layout, TrickPosition)
        now, *later = tricks_of(layout, moves)
        yield from self.in_this_trick(now)
        yield from self.in_sequel(now, later)
        for trick in later:
            if trick.card & self.hand:
                yield from self.of_kept_card(trick)

    def weight(self, event: Event, best: int, other: int) -> float:
        """What becomes of a card that both moves keep is a side effect, and no reason."""
        is_kept = event.name.startswith(("kept-", "keeps-"))
        return 0 if is_kept and not event.cards & (best | other) else event.weight

    def alike(self, move: int, other: int) -> bool:
        cards = move | other
        if move == other or cards & ~suit_of(move):
            return move == other
        is_between = self.glance.out & abs(move - other)
        is_split = cards & self.glance.under and cards & ~self.glance.under
        return not (is_split or is_between) and self.position.worth(move) == self.position.worth(other)

    def special(self, events: Sequence[Event]) -> Note | None:
        return next(filter(None, map(self.behind, events)), None)

    def facts(self) -> dict[str, Any]:
        return self.glance.scene()

    def tell(self, event: Event, how: Note) -> Note:
        if self.glance.is_last and event.name in SETTLED_NOW:
            how = Note("advice.how.surely")
        facts: dict[str, Any] = self.facts() | {"cards": self.names(event.cards), "seat": Seat(event.seat)}
        if event.cards & SUITED:
            facts["suit"] = suit_name(event.cards)
        return Note(event.key, how=how, **facts)

    def sight(self, case: str, card: int = 0, **facts: Any) -> Note:
        return note(f"special.{case}", **self.facts() | self.glance.about(card) | facts)

    def doing(self, move: int) -> Note:
        cards = self.names(self.position.spends(move))
        if move & (CALL | DOWN):
            return note("doing.call" if move & CALL else "doing.down", cards=cards)
        if move | CALL in self.glance.moves:
            return note("doing.no-call", cards=cards)
        return super().doing(move)
