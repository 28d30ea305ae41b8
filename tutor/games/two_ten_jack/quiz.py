"""2、10、J's questions."""

from functools import partial
from random import Random

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.kind import Kind
from tutor.games.two_ten_jack.rules.position import TwoTenJackPosition
from tutor.rules.deal import Deal
from tutor.rules.suits import ACES, HONOURS, JOKER, MINUS_CARDS, SPADE_ACE, SPADES, TWOS
from tutor.tricks.quiz import Table, following, pile_worth, taking, to_follow
from tutor.tricks.trump_quiz import trump_kinds

GAME = "two-ten-jack"


def _same_two(table: Table) -> Deal:
    """Two times in five, another card spoils it."""
    suit = table.rng.choice([SPADES, table.trumps])
    third = table.rng.choice([suit, suit, suit, table.suit, JOKER])
    return table.trick([suit & ~(TWOS | ACES), suit & TWOS, suit & ACES, third])


def _spade_thrown(table: Table) -> Deal:
    return table.trick([table.suit, SPADES & HONOURS, table.rng.choice([table.suit, table.trumps])])


def _almighty(table: Table) -> Deal:
    return table.trick([table.rng.choice([table.suit, SPADES & ~ACES]), SPADE_ACE, table.trumps])


def _plus_cards(table: Table) -> int:
    trumps = table.take(table.trumps & (HONOURS | TWOS), table.rng.randint(1, 2))
    return trumps | table.take((table.suit | table.others) & HONOURS, table.rng.randint(1, 2))


def _worth(deal: Deal, cards: int) -> int:
    assert isinstance(deal.position, TwoTenJackPosition)
    return deal.position.worth(cards)


def pile(rng: Random) -> Question:
    table = Table(GAME, rng, players=4)
    plus = _plus_cards(table)
    minus = table.take(MINUS_CARDS, rng.randint(1, 2))
    taken = table.fill(plus | minus, 8, ~(HONOURS | TWOS & (SPADES | table.trumps)))
    deal = table.finished([taken, table.left, 0, 0])
    wrong = {
        _worth(deal, taken & (table.trumps | SPADES)): Note("ask-two-ten-jack.pile.side-suits"),
        _worth(deal, plus): Note("ask-two-ten-jack.pile.minus"),
        _worth(deal, plus) - _worth(deal, minus): Note("ask-two-ten-jack.pile.minus"),
    }
    return pile_worth(table, deal, table.trumps_named(), wrong)


def reversal(rng: Random) -> Question:
    """All six minus cards fall to the learner, or to another seat; or one gets away."""
    table = Table(GAME, rng, players=4)
    case = rng.choice(["yours", "theirs", "five"])
    seat = rng.randrange(1, table.players)
    plus = _plus_cards(table)
    minus = table.take(MINUS_CARDS, 5 if case == "five" else 6)
    piles = [0] * table.players
    told = table.trumps_named()
    yours = plus
    if case == "theirs":
        piles[seat] = minus
        told.append(Note("ask-two-ten-jack.reversal.told", seat=Seat(seat)))
    else:
        yours |= minus
    piles[0] = table.fill(yours, 8, ~(HONOURS | TWOS))
    piles[seat] |= table.left
    deal = table.finished(piles)
    wrong = {-deal.position.score(0): Note(f"ask-two-ten-jack.reversal.{case}")}
    return pile_worth(table, deal, told, wrong)


KINDS = (
    *trump_kinds(GAME),
    taking("spade-thrown", "two-ten-jack.minus", GAME, _spade_thrown),
    taking("joker-passes", "two-ten-jack.pass", GAME, lambda table: table.trick([table.suit, JOKER])),
    following("joker-in-hand", "two-ten-jack.pass", GAME, partial(to_follow, joker=True)),
    taking("same-two", "two-ten-jack.same-two", GAME, _same_two),
    taking("almighty", "two-ten-jack.almighty", GAME, _almighty, {"almighty": True}),
    Kind("pile", "two-ten-jack.score", pile),
    Kind("reversal", "two-ten-jack.reversal", reversal),
)
