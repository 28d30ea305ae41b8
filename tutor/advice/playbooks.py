"""`tutor.playbook`: a game's principles in words, and the move that they alone would make."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, overload

from tutor.advice.hints import movers_view
from tutor.coach.consequences import amount, in_unit
from tutor.coach.game_coach import coach_for
from tutor.coach.playbook import playbook_for
from tutor.coach.worths import Worth, worths_of
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.arguments import expect
from tutor.rules.deal import Deal, Move
from tutor.words import Words
from tutor.words.catalogue import has_key


@dataclass(frozen=True)
class Principle:
    id: str
    name: str
    maxim: str
    when: str
    play: str
    why: str
    worth: Worth | None
    group: str  # the heading that it stands under; empty in a playbook that has none


class Choice(NamedTuple):
    move: Move
    principle: str  # its id


class Playbook(Sequence[Principle]):
    """The principles, in the order in which they apply."""

    def __init__(self, game: str, words: Words) -> None:
        self._book = book = playbook_for(game)
        self.game = book.game
        self.unit = coach_for(self.game).unit  # of the worths
        self._words = words
        terms = f"playbook-{self.game}.terms"
        self.terms = words(terms) if has_key(terms) else ""  # what the conditions' words mean
        worths = worths_of(self.game)
        self.principles = tuple(
            Principle(
                each.id,
                words.say(book.name(each.id)),
                **{part: words.say(book.part(each.id, part)) for part in ("maxim", "when", "play", "why")},
                worth=worths.get(each.id),
                group=group,
            )
            for each, group in zip(book.principles, self._groups(), strict=True)
        )

    def _groups(self) -> Iterator[str]:
        """A principle whose words have a `.group` begins one, so that no grouping can upset the order."""
        group = ""
        for each in self._book.principles:
            heading = self._book.part(each.id, "group")
            if has_key(heading.key):
                group = self._words.say(heading)
            yield group

    def details(self, principle: Principle) -> list[str]:
        """Its condition, its move, why it works and, if that was measured, its worth."""
        parts = {"when": principle.when, "play": principle.play, "why": principle.why}
        lines = [self._words(f"playbook.{part}", text=text) for part, text in parts.items()]
        if worth := principle.worth:
            case = "unclear" if abs(worth.gain) <= worth.error else "gain" if worth.gain > 0 else "loss"
            gain, error = in_unit(abs(worth.gain), self.unit), amount(worth.error, self.unit)
            lines.append(self._words(f"playbook.worth.{case}", gain=gain, error=error))
        return lines

    def __str__(self) -> str:
        words = self._words
        parts = [
            f"{words('playbook.title')} · {words(f'common.game.{self.game}')}\n{words('playbook.order')}"
        ]
        parts += filter(None, [self.terms])
        for number, principle in enumerate(self, 1):
            if self.opens_group(principle):
                parts.append(f"[{principle.group}]")
            lines = [f"{number:>2}  {principle.name}  {principle.maxim}", *self.details(principle)]
            parts.append("\n    ".join(lines))
        return "\n\n".join(parts)

    def opens_group(self, principle: Principle) -> bool:
        return has_key(self._book.part(principle.id, "group").key)

    def as_json(self) -> dict[str, Any]:
        principles = [asdict(each) | {"worth": each.worth and each.worth._asdict()} for each in self]
        return {"game": self.game, "unit": self.unit, "terms": self.terms, "principles": principles}

    def choose(self, deal: Deal) -> Choice:
        expect("deal", deal, Deal)
        if deal.game.name != self.game:
            own, other = (Note(f"common.game.{name}") for name in (self.game, deal.game.name))
            raise TutorError(Note("advice.cannot.other-game", book=own, deal=other))
        move, principle = self._book.choose(movers_view(deal).position)
        return Choice(Move(deal.game.write_move(move)), principle)

    def __len__(self) -> int:
        return len(self.principles)

    def __iter__(self) -> Iterator[Principle]:
        return iter(self.principles)

    @overload
    def __getitem__(self, index: int) -> Principle: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Principle]: ...
    def __getitem__(self, index: Any) -> Any:
        return self.principles[index]
