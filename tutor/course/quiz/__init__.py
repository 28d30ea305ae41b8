"""Questions made from positions. Each game has a module here that exports its `KINDS`."""

from collections.abc import Sequence

from tutor.course.quiz.kind import Kind
from tutor.games import module_for


def kinds_of(game: str) -> Sequence[Kind]:
    kinds: Sequence[Kind] = module_for(game, __name__).KINDS
    return kinds
