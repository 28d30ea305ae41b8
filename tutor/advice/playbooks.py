"""`tutor.playbook`: a game's principles in words, and the move that they alone would make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, overload

from tutor.advice.hints import movers_view
from tutor.coach.playbook import playbook_for
from tutor.coach.worths import Worth, worths_of
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.notation.arguments import expect
from tutor.rules.deal import Deal, Move
from tutor.words import Words


@dataclass(frozen=True)
class Principle:
    id: str
    name: str
    maxim: str
    when: str
    play: str
    why: str
    worth: Worth | None


class Choice(NamedTuple):
    move: Move
    principle: str  # its id


class Playbook(Sequence[Principle]):
    """The principles, in the order in which they apply."""

    def __init__(self, game: str, words: Words) -> None:
        self._book = book = playbook_for(game)
        self.game = book.game
        worths = worths_of(self.game)
        self.principles = tuple(
            Principle(
                each.id,
                words.say(book.name(each.id)),
                *(words.say(book.part(each.id, part)) for part in ("maxim", "when", "play", "why")),
                worth=worths.get(each.id),
            )
            for each in book.principles
        )

    def choose(self, deal: Deal) -> Choice:
        expect("deal", deal, Deal)
        if deal.game.name != self.game:
            names = {"book": self.game, "deal": deal.game.name}
            raise TutorError(
                Note(
                    "advice.cannot.other-game",
                    **{key: Note(f"common.game.{name}") for key, name in names.items()},
                )
            )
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
