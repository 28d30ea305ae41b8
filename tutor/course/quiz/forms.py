"""Builds a question in each of the four forms. The learner is always seat 0."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Note, Seat
from tutor.course.exercise import Scenario
from tutor.course.prose import Prose
from tutor.course.question import Answer, Form, Question, playable_cards
from tutor.course.quiz.deck import each
from tutor.course.quiz.kind import Redeal, need
from tutor.rules.deal import Deal

YOU = Seat(0)
Notes = Sequence[Note]
Describe = Callable[[int], Note]  # a move as an option


def events(deal: Deal, *keys: str) -> list[Note]:
    """What the last move caused, of these events or rules."""
    return [note for note in deal.notes if note.key in keys or note.rule in keys]


def event(deal: Deal, *keys: str, **facts: Any) -> Note:
    """The first of those with these facts. If there is none, the position is no use."""
    for note in events(deal, *keys):
        if all(note.facts.get(name) == fact for name, fact in facts.items()):
            return note
    raise Redeal


def case_of(note: Note) -> str:
    """Which of its rule's cases an event is: the word after the rule in its key."""
    return note.key.split(".")[2]


def house_rules(deal: Deal) -> list[Note]:
    """A sentence on each house rule that is not at its default."""
    described = (deal.game.describe_rule(*rule) for rule in deal.changed_rules.items())
    return [Note("ask.told.house", name=name, value=value) for name, value in described]


def at_table(question: Question, start: Deal, sequel: Deal | None = None) -> Question:
    """The question, asked about the table `start`. Once it is answered the table shows `sequel`."""
    assert isinstance(question.prompt, tuple)
    prompt = (*house_rules(sequel or start), *question.prompt)
    return replace(question, prompt=prompt, scenario=Scenario("", start, (YOU,), open=False), sequel=sequel)


def with_cards(question: Question, cards: Sequence[Card]) -> Question:
    """The question, with some cards drawn under it instead of a table."""
    return replace(question, piles=[(cards, ())])


def _question(form: Form, prompt: Notes, answer: Answer, why: Notes, wrong: Mapping[Any, Note]) -> Question:
    question = Question("", "", form, tuple(prompt), answer, tuple(why))
    corrections = {}
    for key, note in wrong.items():
        given = key if isinstance(key, tuple) else (key,)
        if not question.is_right(given):
            corrections[given] = note
    return replace(question, corrections=corrections)


def pick_seats(prompt: Notes, seats: Iterable[int], why: Notes, wrong: Mapping[Any, Note]) -> Question:
    """`wrong` is keyed by a seat or a tuple of seats. An entry for the right answer is dropped."""
    return _question("seats", prompt, tuple(map(int, seats)), why, wrong)


def pick_cards(prompt: Notes, cards: Answer, why: Notes, wrong: Mapping[Any, Note]) -> Question:
    """`wrong` is keyed by tuples of cards."""
    return _question("cards", prompt, cards, why, wrong)


def number(prompt: Notes, answer: int, why: Notes, wrong: Mapping[int, Note]) -> Question:
    return _question("number", prompt, (answer,), why, wrong)


def choice(prompt: Notes, right: Note, why: Notes, wrong: Sequence[tuple[Note, Note]]) -> Question:
    """`wrong` pairs each wrong option with its correction."""
    options = [right, *(option for option, _ in wrong)]
    need(len(options) > 1 and all(options.count(option) == 1 for option in options))
    corrections = {index: correction for index, (_, correction) in enumerate(wrong, 1)}
    return replace(_question("choice", prompt, (0,), why, corrections), options=options)


def outcome(prompt: Notes, message: str, cases: Iterable[str], happened: str, why: Notes) -> Question:
    """A choice among a message's attributes. The correction for `case` is the attribute `case-not`."""
    wrong = [(Note(f"{message}.{case}"), Note(f"{message}.{case}-not")) for case in cases if case != happened]
    return choice(prompt, Note(f"{message}.{happened}"), why, wrong)


def _as_option(deal: Deal, move: int) -> Note:
    """With a verb, since a bare "3" would be taken for the key of the third option."""
    note = deal.game.describe_move(move)
    if note.key == "common.move.cards":
        return Note("ask.option.play", **note.facts)
    return note


def which_is_allowed(
    deal: Deal, told: Notes, moves: Sequence[int], describe: Describe | None = None
) -> Question:
    """Offers one of `moves` that is legal and up to three that are not, each with the rules' own refusal."""
    describe = describe or partial(_as_option, deal)
    legal = [move for move in moves if not deal.position.refusal(move)]
    wrong = [(describe(move), refusal) for move in moves if (refusal := deal.position.refusal(move))]
    need(legal and len(wrong) > 1)
    why = [deal.position.demand()]
    question = choice([*told, Note("ask.which.allowed")], describe(legal[0]), why, wrong[:3])
    return at_table(question, deal, deal.play_code(legal[0]))


def which_is_forbidden(deal: Deal, told: Notes, moves: Sequence[int], describe: Describe) -> Question:
    """Offers one of `moves` that is illegal and up to three that are legal."""
    demand = deal.position.demand()
    refused = [(move, refusal) for move in moves if (refusal := deal.position.refusal(move))]
    legal = [describe(move) for move in moves if not deal.position.refusal(move)]
    need(refused and len(legal) > 1)
    wrong = [(option, Note("ask.wrong.allowed", move=option, demand=demand)) for option in legal[:3]]
    move, refusal = refused[0]
    return at_table(choice([*told, Note("ask.which.forbidden")], describe(move), [refusal], wrong), deal)


class Playable(Question):
    """Any set of cards may be picked, so the correction is for the first card that is wrong."""

    def correction(self, given: Answer) -> Prose | None:
        extra = [card for card in given if card not in self.answer]
        missed = tuple(card for card in self.answer if given.count(card) < self.answer.count(card))
        if extra:
            return next((text for wrong, text in self.corrections.items() if wrong == (extra[0],)), None)
        if not missed:
            return None
        return Note("ask.wrong.missed", cards=missed)


def playable(deal: Deal, told: Notes, prompt: str = "ask.which.playable") -> Question:
    """Pick every card that some legal move uses."""
    position = deal.position
    cards = playable_cards(deal)
    need(cards)
    wrong = {}
    for card in each(position.hands[YOU] & ~position.usable()):
        names = position.names(card)
        # Where suits mean nothing a card is tried with its fellows, as many as the legal moves have.
        fellows = each(deal.game.pack.matching(names[0]) & position.hands[YOU])
        wanted = max(len(each(position.spends(move))) for move in position.moves())
        if refusal := position.refusal(sum(fellows[:wanted])):
            wrong[names] = refusal
    why = [position.demand()]
    return Playable(**vars(at_table(pick_cards([*told, Note(prompt)], cards, why, wrong), deal)))


def plays(deal: Deal, key: str = "ask.told.plays") -> Note:
    """The last move, told as something that is about to happen."""
    assert deal.before and deal.code is not None
    position = deal.before.position
    return Note(key, seat=Seat(position.turn), cards=position.names(position.spends(deal.code)))
