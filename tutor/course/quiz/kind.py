"""A kind of question: it stages a position, and lets the rules say what the answer is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from tutor.course.question import Question

MOST_TRIES = 500


class Redeal(Exception):
    """The cards did not fall as this kind of question needs."""


def need(condition: object) -> None:
    if not condition:
        raise Redeal


@dataclass(frozen=True)
class Kind:
    name: str
    rule: str  # the skill that it tests
    make: Callable[[Random], Question]
    needs: tuple[str, ...] = ()  # rules that it uses, and that the course teaches later

    def ask(self, rng: Random) -> Question:
        for _ in range(MOST_TRIES):
            try:
                return replace(self.make(rng), name=self.name, rule=self.rule)
            except Redeal:
                continue
        raise LookupError(f"no position suits the question {self.name}")
