"""What the trained 打三家 player looks at: its own cards, the cards still out, and the table.

Each fact is a small number, and each table is indexed by a few of them. The comment beside a fact gives
how many values it has.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import at_least, cap, few, one_if
from tutor.coach.policy import ROW, Policy
from tutor.games.dasanjia.rules.position import GIVING, LEAD, NAMING, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import LEFT, RIGHT, SEATS, nearest, side_of
from tutor.games.dasanjia.rules.sets import ALL_CARDS, EACH_RANK, TRIBUTE_CARDS, above, rank_counts, rank_of
from tutor.rules.bits import bit, highest, size
from tutor.rules.position import Position

PLAY_TABLES: Final = 26
OPENING_TABLES: Final = 4
TABLES: Final = PLAY_TABLES + OPENING_TABLES


def tally(ranks: i64) -> i64:
    """The sum of a number's four-bit fields, which must be under 16."""
    ranks += ranks >> 32
    ranks += ranks >> 16
    ranks += ranks >> 8
    return (ranks + (ranks >> 4)) & 15


def with_at_least(counts: i64, count: i64) -> i64:
    """A bit for each rank of which `rank_counts` found `count` cards or more."""
    return (counts + EACH_RANK * (8 - count)) >> 3 & EACH_RANK


def weakness(higher: i64, share: i64) -> i64:
    """From 0 for a card that nothing beats to 9 for one that nearly all cards beat.

    `share` is one unseen card's part of 8192, which saves a division.
    """
    return cap(higher, 3) + cap(at_least(higher - 2, 0) * share >> 10, 6)


def ranks_beaten_by(others: i64, most: i64) -> i64:
    """A mask of the ranks that at most `most` of the cards `others` beat."""
    counts = rank_counts(others)
    shift: i64 = 56
    while shift > 0:
        most -= counts >> shift & 15
        if most < 0:
            break
        shift -= 4
    return -bit(shift)


def shape(counts: i64, best: i64, high: i64, middle: i64) -> i64:
    """A hand as its low and middle singles, low and middle sets, high cards and unbeatable cards: 1296."""
    sets = with_at_least(counts, 2)
    singles = with_at_least(counts, 1) ^ sets
    code = cap(tally(singles & ~middle), 3) * 4 + cap(tally(singles & middle & ~high), 3)
    code = (code * 3 + cap(tally(sets & ~middle), 2)) * 3 + cap(tally(sets & middle & ~high), 2)
    return (code * 3 + cap(tally(counts & high & ~best), 2)) * 3 + cap(tally(counts & best), 2)


def danger(position: DasanjiaPosition, seat: i64) -> i64:
    """0 up to two 条, then 1 and 2."""
    return at_least(position.house.marks[seat] - 2, 0)


def others_cards(position: DasanjiaPosition) -> i64:
    cards = position.unseen
    for seat in range(SEATS):
        cards |= position.hands[seat]
    return cards & ~position.hands[position.turn]


@final
class DasanjiaPolicy(Policy):
    def describe(self, position: Position, moves: vec[i64], count: i64) -> None:
        assert isinstance(position, DasanjiaPosition)
        if position.phase == PLAYING:
            self.first, self.width = 0, PLAY_TABLES
            describe_plays(position, moves, count, self.rows)
        else:
            self.first, self.width = PLAY_TABLES, OPENING_TABLES
            describe_choices(position, moves, count, self.rows)


def describe_plays(position: DasanjiaPosition, moves: vec[i64], count: i64, rows: vec[i64]) -> None:
    seat, counts, house = position.turn, position.counts, position.house
    hand, others = position.hands[seat], others_cards(position)
    total, theirs = size(others), rank_counts(others)
    share = 8192 // total
    best, high = ranks_beaten_by(others, 0), ranks_beaten_by(others, 1 + total // 8)
    middle = ranks_beaten_by(others, total // 2) | high

    # Once round the table, in turn order.
    holding: i64 = 0  # 32
    short: i64 = 0  # 243: each seat as out, nearly out or not
    first_out: i64 = 0  # 6: how far on 大贡 sits
    owner_at: i64 = 0  # 6
    least_foe: i64 = 9
    least_friend: i64 = 9
    most_friend: i64 = 0
    most_foe: i64 = 0
    foes_to_come: i64 = 0  # 4: those who may still answer the top cards
    friends_to_come: i64 = 0  # 3
    foes_shown: i64 = 0
    friends_shown: i64 = 0
    other = seat
    for distance in range(1, SEATS):
        other += house.step
        if other >= SEATS:
            other -= SEATS
        held = counts[other]
        holding = holding * 2 + cap(held, 1)
        short = short * 3 + cap(held + 1, 4) // 2
        if other == position.owner:
            owner_at = distance
        if not held:
            if other == position.out[0]:
                first_out = distance
        elif distance & 1:
            least_foe, most_foe = cap(least_foe, held), at_least(most_foe, held)
            foes_shown |= position.shown[other]
            foes_to_come += one_if(not owner_at)
        else:
            least_friend, most_friend = cap(least_friend, held), at_least(most_friend, held)
            friends_shown |= position.shown[other]
            friends_to_come += one_if(not owner_at)

    following = cap(owner_at, 1)
    whose = following + (owner_at & 1)  # 3: on lead, a partner's cards, an opponent's
    owner_has = following * few(counts[at_least(position.owner, 0)])  # 6
    after = position.next_player(seat)
    then = position.next_player(after)
    next_one = ((after ^ seat) & 1) * 5 + few(counts[after]) - 1  # 10
    next_but_one = ((then ^ seat) & 1) * 5 + few(counts[then]) - 1  # 10
    foe, friend = few(least_foe) - 1, few(least_friend) - 1  # 5 each
    reverse = one_if(house.step != LEFT)
    seating = (first_out * 32 + holding) * 2 + reverse  # 384

    wind: i64 = 0  # 7: who is 顶风, and whose side is next in line
    wind_has: i64 = 0  # 6
    at_risk = danger(position, nearest(seat, RIGHT, side_of(seat)))  # 3: the seat that my play may expose
    wind_risk: i64 = 0  # 3
    sweep: i64 = 0  # 5: neither side can 打三家, or we or they need two more or one more
    if position.finished:
        headwind = position.headwind()
        heir = nearest(headwind, RIGHT, position.holding)
        wind = 1 + 2 * (one_if(headwind != seat) + ((headwind ^ seat) & 1)) + ((heir ^ seat) & 1)
        wind_has, wind_risk, at_risk = (
            few(counts[headwind]),
            danger(position, headwind),
            danger(position, heir),
        )
        losers = side_of(position.out[0] + 1)
        if position.holding & losers == losers:
            sweep = position.finished + 2 * (losers >> seat & 1)
    risks = (danger(position, seat) * 3 + wind_risk) * 3 + at_risk  # 27
    owner_risk = following * danger(position, at_least(position.owner, 0))  # 3
    inherits = one_if(house.partner_inherits)
    top_weak = following * weakness(size(others & above(position.top_rank)), share)  # 10
    their_wilds = one_if(house.wild) * size(others & TRIBUTE_CARDS)
    held_ranks = with_at_least(rank_counts(hand), 1)

    for index in range(count):
        cards = moves[index]
        rest = rank_counts(hand ^ cards)
        ranks = with_at_least(rest, 1)
        left, groups = tally(rest), cap(tally(ranks), 6)  # 10, 7
        rank = rank_of(cards) if cards else position.top_rank  # 15
        many = size(cards) if cards else position.top_count
        over = above(rank)
        beaters = size(others & over)
        weak = weakness(beaters, share)  # 10
        if many > 1:
            wilds = cap(their_wilds // 2, many - 1)
            weak = cap(tally(with_at_least(theirs, many - wilds) & over), 9)
        plays = one_if(cards != 0)
        multiple = one_if(many > 1)
        breaks = plays * cap(rest >> 4 * rank & 15, 1)
        joined = cap(size(cards & over), 2)  # 3: the 会 used
        lower = cap(tally(ranks & ~over), 3)  # 4: my ranks below it
        higher = cap(tally(ranks & over), 3)  # 4
        skipped = cap(tally(held_ranks & above(position.top_rank) & ~over) - plays, 2)  # 3: cheaper ranks
        grade = cap(weak, 1) + one_if(weak > 2) + one_if(weak > 5)
        move = (plays * 2 + multiple) * 10 + weak  # 40
        kind = plays * (1 + multiple * 4 + grade)  # 9
        act = plays * (1 + cap(left, 1) * (1 + grade))  # 6
        did = plays * (1 + following * (1 + one_if(weak < 2)))  # 4

        bottom: i64 = 0  # 10 each: how weak the lowest, second lowest and highest ranks left are
        second: i64 = 0
        summit: i64 = 0
        if ranks:
            bottom = weakness(size(others & above(rank_of(ranks))), share)
            summit = weakness(size(others & above(highest(ranks) >> 2)), share)
            if groups > 1:
                second = weakness(size(others & above(rank_of(ranks & ranks - 1))), share)
        sets = cap(tally(with_at_least(rest, 2)), 2)  # 3
        losing = tally(ranks & ~high)
        need = at_least(cap(losing - tally(rest & high) + 2, 6), 0)  # 7: low ranks less high cards
        known = cap(foes_shown & over, 1) + 2 * cap(friends_shown & over, 1)  # 4
        stage = cap(groups, 4)  # 5

        at = index * ROW
        rows[at] = (((rank * 4 + many - 1) * 2 + plays) * 3 + whose) * 6 + breaks * 3 + joined
        rows[at + 1] = shape(rest, best, high, middle) * 4 + did
        rows[at + 2] = ((move * 3 + whose) * 10 + next_one) * 3 + skipped
        rows[at + 3] = ((move * 6 + owner_at) * 6 + owner_has) * 2 + inherits
        rows[at + 4] = ((move * 7 + groups) * 7 + need) * 3 + whose
        rows[at + 5] = (seating * 6 + act) * 3 + whose
        rows[at + 6] = (((stage * 10 + bottom) * 10 + summit) * 4 + did) * 3 + sets
        rows[at + 7] = (((stage * 10 + second) * 10 + bottom) * 9) + kind
        rows[at + 8] = (((kind * 4 + lower) * 4 + higher) * 3 + whose) * 10 + next_one
        rows[at + 9] = ((kind * 10 + next_one) * 10 + next_but_one) * 6 + owner_at
        rows[at + 10] = (((many - 1) * 6 + act) * 25 + foe * 5 + friend) * 9 + whose * 3 + cap(lower, 2)
        rows[at + 11] = (((kind * 7 + wind) * 6 + wind_has) * 3 + whose) * 5 + sweep
        rows[at + 12] = (((act * 7 + wind) * 5 + sweep) * 7 + groups) * 3 + whose
        rows[at + 13] = ((act * 27 + risks) * 7 + wind) * 3 + whose
        rows[at + 14] = ((move * 10 + top_weak) * 3 + whose) * 6 + skipped * 2 + breaks
        rows[at + 15] = (
            (((kind * 4 + foes_to_come) * 3 + friends_to_come) * 3 + whose) * 24 + owner_has * 4 + known
        )
        rows[at + 16] = (short * 9 + kind) * 3 + whose
        rows[at + 17] = (((kind * 10 + cap(left, 9)) * 7 + groups) * 2 + breaks) * 6 + few(total // 5)
        rows[at + 18] = ((move * 10 + summit) * 5 + stage) * 3 + whose
        rows[at + 19] = ((act * 6 + owner_at) * 32 + holding) * 6 + owner_has
        rows[at + 20] = (((kind * 7 + need) * 5 + foe) * 5 + friend) * 3 + whose
        rows[at + 21] = (((act * 6 + few(most_friend)) * 6 + few(most_foe)) * 7 + need) * 5 + sweep
        rows[at + 22] = (
            (((kind * 3 + owner_risk) * 3 + whose) * 3 + danger(position, after)) * 30
            + next_one * 3
            + risks // 9
        )
        rows[at + 23] = (seating * 4 + did) * 5 + stage
        rows[at + 24] = (((kind * 10 + bottom) * 5 + stage) * 3 + whose) * 5 + foe
        rows[at + 25] = (((many - 1) * 2 + plays) * 10 + next_one) * 90 + (wind * 4 + lower) * 3 + whose


def describe_choices(position: DasanjiaPosition, moves: vec[i64], count: i64, rows: vec[i64]) -> None:
    """Giving back, naming the leader and taking a 条."""
    seat, house = position.turn, position.house
    hand, others = position.hands[seat], others_cards(position)
    best, high = ranks_beaten_by(others, 0), ranks_beaten_by(others, 6)
    middle = ranks_beaten_by(others, 22)
    for index in range(count):
        at = index * ROW
        if position.phase == GIVING:
            card = moves[index] & ALL_CARDS
            payer: i64 = house.exchanges[position.given][1]
            distance = (payer - seat) * house.step % SEATS
            rank, rest = rank_of(card), rank_counts(hand ^ card)
            kept = rest >> 4 * rank & 15
            lower = cap(tally(with_at_least(rest, 1) & ~above(rank - 1)), 3)
            rows[at] = ((rank * 4 + kept) * 2 + distance % 2) * 3 + position.given
            rows[at + 1] = shape(rest, best, high, middle) * 2 + distance % 2
            rows[at + 2] = (lower * 4 + kept) * 6 + distance
            rows[at + 3] = ((rank * 2 + distance % 2) * 3 + danger(position, payer)) * 3 + danger(
                position, seat
            )
        elif position.phase == NAMING:
            leader = moves[index] ^ LEAD
            distance = (leader - seat) * house.step % SEATS
            known = position.shown[leader]
            rows[at] = 4096 + distance * 3 + danger(position, leader)
            rows[at + 1] = 4096 + shape(rank_counts(hand), best, high, middle) * 2 + cap(distance, 1)
            rows[at + 2] = 4096 + (rank_of(known) + 1) * 2 + cap(distance, 1)
            rows[at + 3] = 4096 + cap(size(position.barred[leader]), 10) * 2 + cap(distance, 1)
        else:
            for column in range(OPENING_TABLES):
                rows[at + column] = 8000 + index
