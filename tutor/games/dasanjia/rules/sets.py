"""打三家's cards and sets. Each rank has four bits, from the 4s up to 大王."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.cards import BIG_JOKER, LITTLE_JOKER, RANKS, SUITS, Card
from tutor.core.notes import Note
from tutor.rules.bits import bit, highest, lowest, size
from tutor.rules.pack import Pack

ACE: Final = 10
TWO: Final = 11
THREE: Final = 12
LITTLE: Final = 13
BIG: Final = 14
RANK_COUNT: Final = 15
LARGEST_SET: Final = 4

# One hexadecimal digit is one rank. A joker has only the first of its four bits.
ALL_CARDS: Final = 0x11F_FFFF_FFFF_FFFF
JOKERS: Final = 0x110_0000_0000_0000
TRIBUTE_CARDS: Final = 0x11F_F000_0000_0000  # 贡牌: the 2s, the 3s and the jokers. With 配牌 they are wild
EACH_RANK: Final = 0x111_1111_1111_1111

_SUITED = [Card(rank, suit) for rank in (*RANKS[2:], *RANKS[:2]) for suit in SUITS]
PACK: Final = Pack(
    dict(enumerate(_SUITED)) | {4 * LITTLE: LITTLE_JOKER, 4 * BIG: BIG_JOKER}, suits_matter=False
)


def of_rank(rank: i64) -> i64:
    return bit(4 * rank) * 0b1111


def above(rank: i64) -> i64:
    """Every card that outranks `rank`. Rank -1 is below them all."""
    return ALL_CARDS & -bit(4 * rank + 4)  # the negative of a bit has that bit and all higher ones


def rank_of(cards: i64) -> i64:
    """A set has the rank of its lowest card. That holds with 配牌 too, since wild cards are the highest."""
    return lowest(cards) >> 2


def rank_counts(cards: i64) -> i64:
    """How many cards there are of each rank, in that rank's four bits."""
    # Adds the bits in pairs, and then the pairs in fours.
    cards -= (cards >> 1) & 0x5555555555555555
    return (cards & 0x3333333333333333) + ((cards >> 2) & 0x3333333333333333)


def one_of(cards: i64, shown: i64) -> i64:
    """One of some cards of a rank: one that all have seen if possible, so that suits give nothing away."""
    if cards & shown:
        cards &= shown
    return cards & -cards


def list_sets(hand: i64, shown: i64, count: i64, beaten: i64, moves: vec[i64], found: i64) -> i64:
    """Adds each set of `count` cards (any size, if 0) above rank `beaten` to the `found` moves so far."""
    hand &= above(beaten)
    while hand:
        same = hand & of_rank(rank_of(hand))
        hand ^= same
        cards: i64 = 0
        taken: i64 = 0
        while same and (taken < count or not count):
            card = one_of(same, shown)
            same ^= card
            cards |= card
            taken += 1
            if taken == count or not count:
                moves[found] = cards
                found += 1
    return found


def list_wild_sets(hand: i64, shown: i64, count: i64, beaten: i64, moves: vec[i64], found: i64) -> i64:
    """As `list_sets`, for the sets in which higher 会 join cards of one rank."""
    hand &= above(beaten)
    while hand:
        same = hand & of_rank(rank_of(hand))
        hand ^= same
        cards: i64 = 0
        while same:
            cards |= one_of(same, shown)
            same &= ~cards
            found = _join_wilds(cards, hand & TRIBUTE_CARDS, shown, count, moves, found)
    return found


def _join_wilds(cards: i64, wilds: i64, shown: i64, count: i64, moves: vec[i64], found: i64) -> i64:
    joined = size(cards) + 1
    if joined > (count or LARGEST_SET):
        return found
    while wilds:
        same = wilds & of_rank(rank_of(wilds))
        card = one_of(same, shown)
        if joined == count or not count:
            moves[found] = cards | card
            found += 1
        found = _join_wilds(cards | card, wilds ^ card, shown, count, moves, found)
        wilds ^= same
    return found


def is_mixed(cards: i64) -> bool:
    return rank_of(cards) != highest(cards) >> 2


def not_a_set(cards: i64, wild: bool) -> Note | None:
    """Why some cards cannot be played together; None if they can."""
    names = PACK.names(cards)
    natural = cards & ~TRIBUTE_CARDS if wild else cards
    if not natural or not is_mixed(natural):
        if size(cards) > LARGEST_SET:
            return Note("dasanjia.wild.too-many", cards=names)
        return None
    if cards == JOKERS:
        return Note("dasanjia.sets.jokers")
    if _is_run(cards):
        return Note("dasanjia.sets.run", cards=names)
    if wild and cards != natural:
        return Note("dasanjia.wild.mixed", cards=names, natural=PACK.names(natural))
    return Note("dasanjia.sets.mixed", cards=names)


def _is_run(cards: i64) -> bool:
    """Whether the cards are a 顺子 or linked sets, as other climbing games allow."""
    low, high = rank_of(cards), highest(cards) >> 2
    counts = {size(cards & of_rank(rank)) for rank in range(low, high + 1)}
    return len(counts) == 1 and size(cards) >= 3 and high < LITTLE


def fails_to_beat(cards: i64, top: i64) -> Note | None:
    """Why a set cannot go on the one on the table; None if it can."""
    names = PACK.names(cards)
    beaten = PACK.names(top)
    rank = rank_of(cards)
    top_rank = rank_of(top)
    if size(cards) != size(top):
        case = "bomb" if size(cards) == LARGEST_SET else "count"
        return Note(f"dasanjia.beat.{case}", cards=names, top=beaten, count=size(cards), wanted=size(top))
    if rank > top_rank:
        return None
    if is_mixed(cards) or is_mixed(top):
        return Note("dasanjia.wild.low", cards=names, top=beaten, rank=names[0], top_rank=beaten[0])
    if rank == top_rank:
        return Note("dasanjia.beat.equal", cards=names, top=beaten)
    if top_rank in (TWO, THREE):
        return Note("dasanjia.ranks.surprise", cards=names, top=beaten, rank=names[0], top_rank=beaten[0])
    return Note("dasanjia.beat.low", cards=names, top=beaten, rank=names[0], top_rank=beaten[0])
