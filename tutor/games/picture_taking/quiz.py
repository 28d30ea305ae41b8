"""拿画牌's questions."""

from functools import partial
from random import Random

from tutor.core.notes import Note
from tutor.course.question import Question
from tutor.course.quiz.deck import each
from tutor.course.quiz.kind import Kind, need
from tutor.games.picture_taking.rules.position import PictureTakingPosition, in_sets
from tutor.rules.deal import Deal
from tutor.rules.suits import ACES, JOKER, PICTURES, SPADE_ACE, SPADES
from tutor.tricks.quiz import Table, following, pile_worth, taking, to_follow
from tutor.tricks.trump_quiz import trump_kinds

GAME = "picture-taking"


def _spade_on_trump(table: Table) -> Deal:
    led = table.rng.choice([table.suit, table.trumps])
    return table.trick([led, SPADES, table.trumps, table.rng.choice([led, SPADES])])


def _ace_alone(table: Table) -> Deal:
    return table.trick([table.suit, SPADE_ACE, table.trumps, SPADES])


def pile(with_set: bool, rng: Random) -> Question:
    table = Table(GAME, rng, players=4)
    taken = table.take(PICTURES & table.suit, 3 * with_set) | table.take(PICTURES, rng.randint(1, 3))
    taken = table.fill(taken | table.take(ACES), 8, ~PICTURES)
    need(bool(in_sets(taken)) == with_set)
    deal = table.finished([taken, table.left, 0, 0])
    assert isinstance(deal.position, PictureTakingPosition)
    singly = sum(map(deal.position.worth, each(taken)))
    wrong = {singly: Note("ask-picture-taking.pile.set")}
    if with_set:
        wrong[singly + 50] = Note("ask-picture-taking.pile.instead")
    else:
        wrong[singly + 15] = Note("ask-picture-taking.pile.no-set")
    return pile_worth(table, deal, [], wrong)


KINDS = (
    *trump_kinds(GAME),
    taking("spades", "picture-taking.spades", GAME, _spade_on_trump),
    taking("spade-ace", "picture-taking.spade-ace", GAME, _ace_alone, {"top_spades": "ace"}),
    taking("joker", "picture-taking.joker", GAME, lambda table: table.trick([table.suit, JOKER, SPADES])),
    following("joker-in-hand", "picture-taking.joker", GAME, partial(to_follow, joker=True)),
    Kind("pile", "picture-taking.score", partial(pile, False)),
    Kind("pile-with-set", "picture-taking.set", partial(pile, True)),
)
