"""The questions that 拿画牌 and 2、10、J share: trumps, the stock, the first lead and the two calls."""

from functools import partial
from random import Random

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.deck import each
from tutor.course.quiz.forms import at_table, event, pick_seats, playable, plays, which_is_allowed
from tutor.course.quiz.kind import Kind
from tutor.rules.deal import Deal
from tutor.rules.suits import JOKER, SPADE_THREE, SPADES, SUITED, name_of
from tutor.tricks.quiz import Table, common_kinds, following, taking
from tutor.tricks.rules.position import DOWN
from tutor.tricks.rules.trump_game import HAND_WITH_STOCK


def _opening(table: Table, hand: int) -> Deal:
    others = [table.fill(0, HAND_WITH_STOCK) for _ in range(table.players - 1)]
    return table.lay_out([hand, *others], 0, opening=True)


def first_lead(game: str, rng: Random) -> Question:
    table = Table(game, rng)
    hand = table.take(table.suit) | table.take(table.trumps | SPADES) | table.take(JOKER, rng.random() < 0.3)
    deal = _opening(table, table.fill(hand, HAND_WITH_STOCK, SUITED))
    return playable(deal, [*table.trumps_named(), Note("ask.told.first-lead")])


def _up_or_down(move: int) -> Note:
    return Note("ask.option.down" if move & DOWN else "ask.option.up", cards=name_of(move & ~DOWN))


def face_down(game: str, rng: Random) -> Question:
    table = Table(game, rng)
    trump = table.take(table.trumps)
    spade = table.take(SPADES)
    hand = trump | spade | table.take(table.suit, rng.random() < 0.35)
    hand = table.fill(hand, HAND_WITH_STOCK, table.trumps | SPADES)
    moves = [rng.choice([trump, spade]) | DOWN, trump, spade, *each(hand & table.suit)]
    return which_is_allowed(
        _opening(table, hand), [*table.trumps_named(), Note("ask.told.first-lead")], moves, _up_or_down
    )


def who_draws(game: str, rng: Random) -> Question:
    table = Table(game, rng)
    sequel = table.trick([table.suit])
    assert sequel.before
    top = sequel.before.stock[:1]
    took = event(sequel, "tricks.highest.took")
    drew = event(sequel, "tricks.stock.drew", cards=top)
    wrong = {seat: Note("ask.stock.later", seat=Seat(seat)) for seat in range(table.players)}
    prompt = [*table.trumps_named(), plays(sequel, "ask.told.plays-last"), Note("ask.stock.ask", cards=top)]
    question = pick_seats(prompt, [drew.facts["seat"]], [took, Note("ask.stock.why"), drew], wrong)
    return at_table(question, sequel.before, sequel)


def _trumped(table: Table) -> Deal:
    return table.trick([table.suit, table.trumps, table.rng.choice([table.trumps, table.others, table.suit])])


def _trumps_called(table: Table) -> Deal:
    hand = table.take(table.trumps, table.rng.choice([0, 1, 1, 2]))
    hand = table.fill(hand, HAND_WITH_STOCK, SUITED & ~table.trumps)
    return table.trick([JOKER], hand)


def _joker_called(table: Table) -> Deal:
    hand = table.take(SPADES & ~SPADE_THREE) | table.take(JOKER, table.rng.random() < 0.6)
    hand = table.fill(hand, HAND_WITH_STOCK, SUITED & ~SPADE_THREE)
    return table.trick([SPADE_THREE], hand, call=True)


def _call_answered(table: Table) -> Deal:
    return table.trick([SPADE_THREE, table.rng.choice([JOKER, SPADES]), table.trumps], call=True)


def trump_kinds(game: str) -> tuple[Kind, ...]:
    return (
        *common_kinds(game),
        taking("highest", "tricks.highest", game, lambda table: table.trick([table.suit, table.others])),
        taking("trumps", "tricks.trumps", game, _trumped),
        Kind("who-draws", "tricks.stock", partial(who_draws, game)),
        Kind("first-lead", "tricks.first-lead", partial(first_lead, game)),
        Kind("face-down", "tricks.down", partial(face_down, game)),
        following("trumps-called", "tricks.call-trumps", game, _trumps_called),
        taking("joker-led", "tricks.call-trumps", game, lambda table: table.trick([JOKER, SPADES])),
        following("joker-called", "tricks.call-joker", game, _joker_called),
        taking("call-answered", "tricks.call-joker", game, _call_answered),
    )
