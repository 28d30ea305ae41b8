"""What an exercise asks for, tested against the rules' own events."""

from collections.abc import Sequence
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.errors import IllegalMove, RecordError
from tutor.notation.cards import read_cards
from tutor.notation.fields import Fields
from tutor.rules.deal import Deal
from tutor.words.catalogue import has_key


class Condition:
    """`{event = "tricks.highest.took", seat = 0}`, `{move = ["7", "9"]}` or `{score = 0, seat = 0}`."""

    def __init__(self, fields: Fields, key: str) -> None:
        self.event = fields.get("event", str, "")
        self.moves = fields.each("move", str)
        self.wanted = {key: value for key, value in fields.data.items() if key not in ("event", "move")}
        if self.event:
            if not has_key(self.event):
                raise RecordError(Note("check.goal.event", key="event", event=self.event))
        elif self.moves:
            fields.allow(("move", "seat"))
        else:
            fields.allow(("event", "move", "score", "seat"))
            if "score" not in fields or "seat" not in fields:
                raise RecordError(Note("check.goal.empty", key=key))

    def met(self, steps: Sequence[Deal]) -> bool:
        """Whether it came about in any of these steps of a deal."""
        if self.event:
            return bool(self.notes(steps))
        if self.moves:
            return any(self._is_listed(step) for step in steps)
        if not steps or steps[-1].to_move is not None:
            return False
        # The position's own count, so that a lesson with "?" cards can still set a goal on those it shows.
        end = steps[-1].position
        return any(
            _fits(seat, self.wanted["seat"]) and _fits(end.score(seat), self.wanted["score"])
            for seat in range(end.players)
        )

    def notes(self, steps: Sequence[Deal]) -> list[Note]:
        return [
            note
            for step in steps
            for note in step.position.notes
            if self.event in (note.key, note.rule)
            and all(
                name in note.facts and _fits(note.facts[name], value) for name, value in self.wanted.items()
            )
        ]

    def _is_listed(self, step: Deal) -> bool:
        return (
            step.before is not None
            and _fits(step.before.to_move, self.wanted.get("seat", step.before.to_move))
            and any(step.move in (move, as_recorded(step.before, move)) for move in self.moves)
        )


def as_recorded(deal: Deal, move: str) -> str:
    """A lesson's move in the notation of records: `7 7` for `一对7`. Unchanged if it means none here."""
    try:
        if deal.to_move is not None:
            return deal.game.write_move(deal.read_move(move))
        return move
    except IllegalMove:
        return move


def read_conditions(fields: Fields, key: str) -> list[Condition]:
    """One table or a list of them."""
    if isinstance(fields.data.get(key), dict):
        return [Condition(Fields(fields.data[key]), key)]
    return [Condition(Fields(table), key) for table in fields.each(key, dict)]


def _fits(fact: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_fits(fact, choice) for choice in wanted)
    if isinstance(wanted, dict):
        bounds = Fields(wanted)
        bounds.allow(("min", "max"))
        return isinstance(fact, int) and bounds.get("min", int, fact) <= fact <= bounds.get("max", int, fact)
    facts = as_tuple(fact)
    if isinstance(wanted, str) and facts and isinstance(facts[0], Card):
        return sorted(facts) == sorted(read_cards(wanted))
    return wanted in facts


def as_tuple(fact: Any) -> tuple[Any, ...]:
    if isinstance(fact, tuple) and not isinstance(fact, Card):
        return fact
    return (fact,)
