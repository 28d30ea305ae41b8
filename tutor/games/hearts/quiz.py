"""红心's questions."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.forms import YOU, event, events, house_rules, number, with_cards
from tutor.course.quiz.kind import Kind
from tutor.games.hearts.rules import GAME as RULES
from tutor.rules.deal import Deal
from tutor.rules.suits import HEARTS, QUEENS, SPADES
from tutor.tricks.quiz import Table, common_kinds, taking

GAME = "hearts"
ALL_HEARTS = 13


def _heart_thrown(table: Table) -> Deal:
    return table.trick([table.suit, table.others & HEARTS or table.others, table.others])


def payment(rng: Random) -> Question:
    table = Table(GAME, rng, players=4)
    hearts = rng.randint(1, 5)
    queen = table.take(SPADES & QUEENS, rng.randrange(2))
    taken = table.fill(table.take(HEARTS, hearts) | queen, 8, ~HEARTS)
    counters = rng.choice([2, 3, 9, 14, 20])
    deal = table.finished([taken, table.left, 0, 0], counters=[counters, 20, 20, 20])
    paid = event(deal, "hearts.score", seat=YOU)
    wrong = {hearts: Note("ask-hearts.pay.too-many")}
    if taken & SPADES & QUEENS:
        wrong[hearts + 13] = Note("ask-hearts.pay.queen")
    question = number([Note("ask-hearts.pay.ask", counters=counters)], paid.facts["paid"], [paid], wrong)
    return with_cards(question, table.game.pack.cards(taken)[::-1])


def _settled(rng: Random, takers: Sequence[int], settle: str) -> tuple[Deal, list[Note]]:
    """A deal whose hearts fell to one of the numbers `takers` of seats, and the sentences that say how."""
    table = Table(GAME, rng, {"settle": settle}, players=4)
    cuts = [0, *sorted(rng.sample(range(1, ALL_HEARTS), rng.choice(takers) - 1)), ALL_HEARTS]
    counts = sorted(high - low for low, high in pairwise(cuts))
    fewest, *others = [0] * (table.players - len(counts)) + counts
    counts = [fewest, *rng.sample(others, len(others))]
    pool = rng.choice([0, 1, 2, 13, 14])
    deal = table.finished([table.take(HEARTS, count) for count in counts], pool=pool)
    each = tuple(
        Note("ask-hearts.pool.took", seat=Seat(seat), count=count) for seat, count in enumerate(counts)
    )
    return deal, [*house_rules(deal), Note("ask-hearts.pool.told", pool=pool, each=each)]


def share(takers: Sequence[int], settle: str, rng: Random) -> Question:
    deal, told = _settled(rng, takers, settle)
    pool = event(deal, "hearts.pool.paid").facts["pool"]
    wrong = {pool: Note("ask-hearts.pool.not-all")}
    if sharing := events(deal, "hearts.pool.clear", "hearts.pool.fewest"):
        count = sharing[0].facts["count"]
        wrong[ALL_HEARTS // count] = Note("ask-hearts.pool.carried")
        rounded_up = math.ceil(pool / count)
        wrong[rounded_up] = Note("ask-hearts.pool.rounded")
    elif events(deal, "hearts.pool.all-hearts"):
        wrong[pool // (deal.players - 1)] = Note("ask-hearts.pool.all-hearts")
    else:
        wrong[pool] = Note("ask-hearts.pool.not-clear")
    answer = event(deal, "hearts.score", seat=YOU).facts["share"]
    return number([*told, Note("ask-hearts.pool.ask-share")], answer, _settlement(deal), wrong)


def carried_over(rng: Random) -> Question:
    deal, told = _settled(rng, [1, 2, 4], "clear")
    left = RULES.carried([deal.position])["pool"]
    wrong = {0: Note("ask-hearts.pool.not-empty"), ALL_HEARTS: Note("ask-hearts.pool.carried")}
    if events(deal, "hearts.pool.clear"):
        wrong = {0: wrong[0], event(deal, "hearts.pool.paid").facts["pool"]: Note("ask-hearts.pool.shared")}
    return number([*told, Note("ask-hearts.pool.ask-left")], left, _settlement(deal), wrong)


def _settlement(deal: Deal) -> list[Note]:
    return [note for note in events(deal, "hearts.pool") if note.key != "hearts.pool.waiting"]


KINDS = (
    *common_kinds(GAME),
    taking("highest", "tricks.highest", GAME, _heart_thrown),
    Kind("payment", "hearts.score", payment),
    Kind("share", "hearts.pool", partial(share, [1, 2, 2, 2, 3, 4], "clear")),
    Kind("share-of-fewest", "hearts.pool", partial(share, [4], "fewest")),
    Kind("carried-over", "hearts.pool", carried_over),
)
