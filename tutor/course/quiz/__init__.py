"""Questions made from positions. Each game has a module here that exports its `KINDS`."""

from collections.abc import Sequence

from tutor.course.quiz.kind import Kind
from tutor.rules.registry import module_for


def kinds_of(game: str) -> Sequence[Kind]:
    kinds: Sequence[Kind] = module_for(game, "quiz").KINDS
    return kinds
