"""A question, written in a lesson or made from a position. Lessons and quizzes both ask these."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tutor.core.cards import Card
from tutor.course.exercise import Scenario
from tutor.course.prose import Prose
from tutor.rules.deal import Deal

Form = Literal["choice", "seats", "cards", "number"]
# Indexes into the options, seats, cards, or one number.
Answer = tuple[int, ...] | tuple[Card, ...]


@dataclass(frozen=True, eq=False)
class Question:
    name: str
    rule: str  # the skill that it tests
    form: Form
    prompt: Prose
    answer: Answer
    why: Prose
    options: Sequence[Prose] = ()  # for a choice. The screen shuffles them
    corrections: Mapping[Answer, Prose] = field(default_factory=dict)  # for likely wrong answers
    hint: Prose | None = None
    scenario: Scenario | None = None  # the table that it is asked about
    sequel: Deal | None = None  # what the table shows once it is answered
    show_turn: bool = True  # off where the sign at the seat to move would give the answer away
    piles: Sequence[tuple[Sequence[Card], Prose]] = ()  # drawn under the prompt, each with its caption
    from_lesson: bool = False  # in a quiz: it is one of a lesson's own, and not made afresh

    def is_right(self, given: Answer) -> bool:
        return Counter(given) == Counter(self.answer)

    def correction(self, given: Answer) -> Prose | None:
        return next(
            (text for wrong, text in self.corrections.items() if Counter(wrong) == Counter(given)), None
        )


def playable_cards(deal: Deal) -> tuple[Card, ...]:
    """Each card in the mover's hand that is part of some legal move."""
    return deal.game.pack.names(deal.position.usable())
