"""Questions on 小王砸大王 and tribute. Most are asked at the table of the deal just ended."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from tutor.core.notes import Note, Seat, seats
from tutor.course.question import Question
from tutor.course.quiz.deck import Deck
from tutor.course.quiz.forms import (
    YOU,
    at_table,
    case_of,
    choice,
    event,
    events,
    pick_cards,
    pick_seats,
    playable,
    with_cards,
)
from tutor.course.quiz.kind import Kind, need
from tutor.games.dasanjia.quiz.endings import finishers, going_out
from tutor.games.dasanjia.rules.game import HAND
from tutor.games.dasanjia.rules.opening import is_sweep
from tutor.games.dasanjia.rules.position import GIVING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS, owers
from tutor.games.dasanjia.rules.sets import BIG, LITTLE, PACK, TRIBUTE_CARDS, of_rank
from tutor.rules.deal import Deal

GAME = "dasanjia"


def smash(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    little, big, first = seats(rng.sample(range(SEATS), 3))
    jokers = {little: deck.take(of_rank(LITTLE)), big: deck.take(of_rank(BIG))}
    deal = deck.deal(
        [deck.fill(jokers.get(Seat(seat), 0), HAND) for seat in range(SEATS)], dealt_first=int(first)
    )
    laid = event(deal, "dasanjia.smash")
    wrong = [
        (Note("ask.option.seats", seats=big), Note("ask-dasanjia.smash.not-big")),
        (Note("ask.option.seats", seats=first), Note("ask-dasanjia.smash.not-first")),
    ]
    prompt = [Note("ask-dasanjia.smash.ask", little=little, big=big, first=first)]
    return choice(prompt, Note("ask.option.seats", seats=laid.facts["leader"]), [laid], wrong)


def _with_tribute(rng: Random, order: list[int], held: Sequence[int]) -> Deal:
    """The next deal, in which each ower holds one of the counts `held` of 贡牌."""
    deck = Deck(GAME, rng)
    hands = {
        seat: deck.fill(deck.take(TRIBUTE_CARDS, rng.choice(held)), HAND, ~TRIBUTE_CARDS)
        for seat in owers(order)
    }
    return deck.deal([deck.fill(hands.get(seat, 0), HAND) for seat in range(SEATS)], previous=order)


def _any_order(rng: Random) -> list[int]:
    return finishers(rng, 4, sweep=rng.random() < 0.25)


def _payments(deal: Deal) -> list[Note]:
    payments = events(deal, "dasanjia.tribute.paid", "dasanjia.tribute.none")
    told = [Note(f"ask-dasanjia.told.{case_of(note)}", **note.facts) for note in payments]
    return [Note("ask-dasanjia.told.next-deal"), *told]


def who_owes(rng: Random) -> Question:
    order = _any_order(rng)
    owed = event(_with_tribute(rng, order, [1]), "dasanjia.tribute")
    wrong = {seat: Note("ask-dasanjia.owes.out", seat=Seat(seat)) for seat in order}
    wrong |= dict.fromkeys(owers(order), Note("ask-dasanjia.owes.more"))
    question = pick_seats([Note("ask-dasanjia.owes.ask")], owed.facts["owers"], [owed], wrong)
    return at_table(question, going_out(rng, order)[1])


def _you_owe(rng: Random, held: Sequence[int]) -> tuple[Deal, Deal]:
    """The hands as dealt, and after tribute."""
    order = rng.sample(range(1, SEATS), 4)
    need(not is_sweep(order[:3]))
    paid = _with_tribute(rng, order, held)
    return Deal.start({"game": GAME, "hands": paid.setup.data["hands"], "lead": 0}), paid


def tribute_card(rng: Random) -> Question:
    dealt, sequel = _you_owe(rng, [2, 3])
    paid = event(sequel, "dasanjia.tribute.paid", seat=YOU)
    hand = dealt.position.hands[YOU]
    wrong = {(card,): Note("ask-dasanjia.pay.not-tribute", cards=card) for card in PACK.names(hand)}
    wrong |= {
        (card,): Note("ask-dasanjia.pay.lower", cards=card) for card in PACK.names(hand & TRIBUTE_CARDS)
    }
    question = pick_cards([Note("ask-dasanjia.pay.pick")], paid.facts["cards"], [paid], wrong)
    return replace(at_table(question, dealt, sequel), show_turn=False)


def no_tribute(rng: Random) -> Question:
    dealt, sequel = _you_owe(rng, [0, 0, 1])
    ruling = event(sequel, "dasanjia.tribute", seat=YOU)
    hand = dealt.position.hands[YOU]
    lowest, *_, highest = PACK.names(hand & ~TRIBUTE_CARDS)
    pay = partial(Note, "ask-dasanjia.pay.card")
    nothing = Note("ask-dasanjia.pay.nothing")
    wrong = [
        (pay(cards=card), Note("ask-dasanjia.pay.not-tribute", cards=card)) for card in (lowest, highest)
    ]
    right = nothing
    if "cards" in ruling.facts:
        right = pay(cards=ruling.facts["cards"])
        wrong.append((nothing, Note("ask-dasanjia.pay.must", cards=ruling.facts["cards"])))
    question = choice([Note("ask-dasanjia.pay.ask")], right, [ruling], wrong)
    return with_cards(question, rng.sample(PACK.cards(hand), HAND))


def who_receives(rng: Random) -> Question:
    order = _any_order(rng)
    deal = _with_tribute(rng, order, [0, 1, 1, 2])
    need(events(deal, "dasanjia.eat"))
    eaten = rng.choice([note for note in events(deal, "dasanjia.eat") if "seat" in note.facts])
    wrong = {seat: Note("ask-dasanjia.eat.nothing", seat=Seat(seat)) for seat in range(SEATS)}
    wrong |= {note.facts["seat"]: note for note in events(deal, "dasanjia.eat") if "seat" in note.facts}
    prompt = [
        *_payments(deal),
        Note("ask-dasanjia.eat.ask", payer=eaten.facts["payer"], cards=eaten.facts["cards"]),
    ]
    why = [*events(deal, "dasanjia.eat.tie"), eaten]
    return at_table(pick_seats(prompt, [eaten.facts["seat"]], why, wrong), going_out(rng, order)[1])


def give_back(rng: Random) -> Question:
    order = [0, *rng.sample(range(1, SEATS), 3)]
    need(not is_sweep(order[:3]))
    deal = _with_tribute(rng, order, [1])
    return playable(deal, [event(deal, "dasanjia.eat", seat=YOU)], "ask-dasanjia.give.ask")


def first_lead(rng: Random) -> Question:
    order = finishers(rng, 4)
    deal = opened = _with_tribute(rng, order, [0, 0, 1, 1, 1])
    while isinstance(deal.position, DasanjiaPosition) and deal.position.phase == GIVING:
        deal = deal.play_code(deal.position.moves()[0])
    ruling = event(deal, "dasanjia.first-lead")
    asked = "leader" if "leader" in ruling.facts else "seat"
    wrong: dict[Any, Note] = {seat: Note("ask-dasanjia.first-lead.out", seat=Seat(seat)) for seat in order}
    case = "lower" if events(opened, "dasanjia.eat") else "further"
    wrong |= {seat: Note(f"ask-dasanjia.first-lead.{case}", seat=Seat(seat)) for seat in owers(order)}
    prompt = [*_payments(opened), Note(f"ask-dasanjia.first-lead.ask-{asked}")]
    why = [*events(opened, "dasanjia.eat.tie"), ruling]
    return at_table(pick_seats(prompt, [ruling.facts[asked]], why, wrong), going_out(rng, order)[1])


KINDS = (
    Kind("smash", "dasanjia.smash", smash),
    Kind("who-owes", "dasanjia.tribute", who_owes),
    Kind("tribute-card", "dasanjia.tribute", tribute_card),
    Kind("no-tribute", "dasanjia.tribute", no_tribute),
    Kind("who-receives", "dasanjia.eat", who_receives),
    Kind("give-back", "dasanjia.give", give_back),
    Kind("first-lead", "dasanjia.first-lead", first_lead),
)
