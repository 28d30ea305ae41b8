"""The coach names each move's tactic. These say when that makes a fair drill of it, or of its opposite."""

from collections.abc import Iterator

from tutor.course.drills.mining.recipe import Case
from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.coach.tactics import given_room, kept_back, names_for
from tutor.games.dasanjia.drills.themes import payer_of
from tutor.games.dasanjia.rules.position import PASS
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, rank_of
from tutor.rules.bits import size

SHORT = 2  # a hand is short if one more play of the trick's size would leave it this many cards at most
JACK = ACE - 3
FAR = 3  # ranks; a lone card this far above a set may be too good to give to an opponent
WARD = 4  # the partner whom the learner can shield


def named(table: Reading, *tactics: str) -> list[int]:
    return [move for move in table.moves if any(name in tactics for name in names_for(table, move))]


def besides(table: Reading, moves: list[int]) -> list[int]:
    return [move for move in table.moves if move not in moves]


def anything_but(table: Reading, rule: str, tactic: list[int]) -> Case:
    """The opposite case in which the tactic's moves tempt, and any other move may be the answer."""
    others = besides(table, tactic)
    return Case(rule, opposite=True, needs=others, allows=others, baits=tactic)


def is_short(table: Reading, seat: int, cards: int) -> bool:
    return table.count(seat) <= size(cards) + SHORT


def slipping(table: Reading) -> Iterator[Case]:
    # A drill's slip is plainly a small card: no higher than a jack, and not the best in the hand.
    for slip in named(table, "dian"):
        if rank_of(slip) > JACK or slip == ranks_in(table.hand)[-1]:
            continue
        small = [play for play in table.plays if rank_of(play) < ACE]
        # Beginners hold back on a partner's card, and the wary block a short hand that needs no blocking.
        baits = []
        if table.is_partner(table.position.owner):
            baits.append(PASS)
        if is_short(table, table.next, slip):
            baits += named(table, "kang")
        yield Case("dasanjia.slip", False, [slip], small, baits)
        yield anything_but(table, "dasanjia.slip", [slip])


def blocking(table: Reading) -> Iterator[Case]:
    blocks = named(table, "kang", "kang-lead")
    rule = "dasanjia.block" if table.position.top else "dasanjia.block-lead"
    cheap = [kept_back(table, block) for block in blocks]
    # A sure winner that leaves one last play is a way out, whoever plays next.
    true_blocks = [
        block
        for block in blocks
        if is_short(table, table.next, block)
        and not (table.is_unbeatable(block) and len(ranks_in(table.hand & ~block)) == 1)
    ]
    if true_blocks:
        yield Case(rule, False, true_blocks, [*blocks, *named(table, "outsize")], cheap)
    if blocks:
        yield Case(rule, True, cheap, besides(table, [*blocks, PASS]), blocks)


def making_room(table: Reading) -> Iterator[Case]:
    if named(table, "guo") and any(is_short(table, seat, table.position.top) for seat in given_room(table)):
        yield Case("dasanjia.make-room", False, [PASS], [PASS], table.plays)
        yield Case("dasanjia.make-room", True, table.plays, table.plays, [PASS])


def feeding(table: Reading) -> Iterator[Case]:
    if feeds := named(table, "feed"):
        same_size = [play for play in table.plays if size(play) in map(size, feeds)]
        yield Case("dasanjia.feed", False, feeds, same_size)
        yield anything_but(table, "dasanjia.feed", feeds)


def escaping(table: Reading) -> Iterator[Case]:
    if escapes := named(table, "escape"):
        yield Case("dasanjia.escape", False, escapes, escapes)
        yield anything_but(table, "dasanjia.escape", escapes)


def shouldering(table: Reading) -> Iterator[Case]:
    stays = named(table, "ting")
    if stays:
        # Unless it turns down going out, a pass might be right for some other reason.
        yield Case(
            "dasanjia.shoulder", False, stays, stays, table.plays, paired=table.hand not in table.plays
        )
    if table.position.finished and table.count((table.seat + WARD) % SEATS):
        leaving = [
            play for play in table.plays if play not in stays and (table.position.top or table.goes_out(play))
        ]
        yield Case("dasanjia.shoulder", True, leaving, leaving, besides(table, leaving), paired=not stays)


def giving(table: Reading) -> Iterator[Case]:
    gifts = {table.position.spends(move): move for move in table.moves}
    low = sorted(card for card in gifts if not card & TRIBUTE_CARDS)
    spare = next(filter(table.is_whole, low), 0)
    # Were the lone card also the lowest, there would be nothing to weigh.
    if spare and spare != low[0]:
        yield Case("dasanjia.spare", False, [gifts[spare]], [gifts[card] for card in low], [gifts[low[0]]])
        far_lower = [gifts[card] for card in low if rank_of(card) <= rank_of(spare) - FAR]
        if far_lower and not table.is_partner(payer_of(table.position)):
            lower = [gifts[card] for card in low if card < spare]
            yield Case("dasanjia.spare", True, far_lower, lower, [gifts[spare]])
