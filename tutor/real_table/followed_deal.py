"""A deal that is followed as it happens: all that the learner has entered, each step of it undoable."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.real_table import real_game_for
from tutor.real_table.real_game import Question
from tutor.rules.deal import Deal
from tutor.rules.records import from_keys, to_keys

SKIP = ""


class _Step(NamedTuple):
    entry: str
    deal: Deal
    asking: Question | None = None  # about a move that cannot be made until it is answered
    skipped: tuple[Note, ...] = ()


class FollowedDeal:
    def __init__(self, start: Deal, you: int = 0, seed: int = 0, entries: Iterable[str] = ()) -> None:
        """`seed` tells this deal from others in the history."""
        self.you = you
        self.seed = seed
        self.part = real_game_for(start.game.name)
        self._steps = [_Step("", start)]
        for entry in entries:
            self.enter(entry)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> FollowedDeal | None:
        try:
            start = from_keys(saved["start"])
            you = saved["you"]
            fits = you in range(start.players)
            if not fits:
                return None
            return cls(start, you, int(saved["seed"]), saved["entries"])
        except KeyError, TypeError, ValueError:
            return None

    def saved(self) -> dict[str, Any]:
        first, *later = self._steps
        entries = [step.entry for step in later]
        return {"start": to_keys(first.deal), "you": self.you, "seed": self.seed, "entries": entries}

    @property
    def deal(self) -> Deal:
        return self._steps[-1].deal

    @property
    def question(self) -> Question | None:
        return self._question(self._steps[-1])

    @property
    def begun(self) -> bool:
        return len(self._steps) > 1

    def undo(self) -> None:
        if self.begun:
            self._steps.pop()

    def enter(self, text: str) -> None:
        """A move; or, while there is a question, its cards or `SKIP`. Anything else raises `TutorError`."""
        step = self._steps[-1]
        question = self.question
        if question is None:
            made = self.part.play(step.deal, text, self.you)
            if isinstance(made, Deal):
                step = _Step(text, made)
            else:
                step = _Step(text, step.deal, asking=made, skipped=step.skipped)
        elif text == SKIP and question.optional:
            step = _Step(text, step.deal, None, (*step.skipped, question.note))
        else:
            cards = step.deal.game.pack.read(text)
            # Several single cards, such as a round of draws, may be given at once.
            while len(cards) > 1 and question.wanted == 1 and not question.known:
                first = _Step(text, _answer(step.deal, question, cards[:1]), None, step.skipped)
                following = self._question(first)
                if following is None:
                    break
                step = first
                question = following
                cards = cards[1:]
            step = _Step(text, _answer(step.deal, question, cards), None, step.skipped)
        self._steps.append(step)

    def _question(self, step: _Step) -> Question | None:
        waiting = self.part.questions(step.deal, self.you)
        return step.asking or next((each for each in waiting if each.note not in step.skipped), None)


def _answer(deal: Deal, question: Question, cards: list[Card]) -> Deal:
    pack = deal.game.pack
    named = 0
    for card in cards:
        if pack.matching(card) & named:
            raise TutorError(Note("stock.record.named-twice", card=card))
        if not pack.matching(card) & (question.among | question.known):
            raise TutorError(Note("real.wrong.seen", card=card))
        named |= pack.matching(card)
    new = list(pack.cards(named & ~question.known))
    if len(new) != question.wanted:
        raise TutorError(Note("real.wrong.count", wanted=question.wanted, count=len(new)))
    return question.answer(new)
