"""What the rules and the coach have to say, as data. `tutor.words` makes sentences of it."""

from collections.abc import Iterable
from functools import partial
from typing import Any


class Seat(int):
    """A seat number that is to be spoken as a player's name."""

    __slots__ = ()


def seats(numbers: Iterable[int]) -> tuple[Seat, ...]:
    return tuple(map(Seat, numbers))


class Note:
    """An event, a refusal or a reason.

    The key is `catalogue.rule.case`, such as `dasanjia.beat.low`. Its first two parts name the
    rule, which is how a note finds the lesson that teaches it. A fact is a number, a text, a `Seat`,
    a `Card`, another `Note`, or a tuple of one of these.
    """

    __slots__ = ("facts", "key", "only", "routine")

    def __init__(self, key: str, /, *, routine: bool = False, only: int | None = None, **facts: Any) -> None:
        self.key = key
        self.facts = facts
        self.routine = routine  # the table shows it anyway, so it need not be announced
        self.only = only  # the one seat that may hear it

    @property
    def rule(self) -> str:
        return ".".join(self.key.split(".")[:2])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and (self.key, self.facts) == (other.key, other.facts)

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Note, self.key, routine=self.routine, only=self.only, **self.facts), ()

    def __repr__(self) -> str:
        return f"Note({self.key!r}, {self.facts!r})"
