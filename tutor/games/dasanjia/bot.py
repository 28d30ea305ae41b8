"""The plain 打三家 player: shed the lowest rank, keep sets whole, and leave a partner's high cards alone."""

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.rules.position import (
    GIVING,
    LEAD,
    NAMING,
    PASS,
    SHOULDERING,
    TAKE,
    DasanjiaPosition,
)
from tutor.games.dasanjia.rules.sets import ACE, is_mixed, of_rank, rank_of
from tutor.rules.bits import size, zeros
from tutor.rules.position import MOST_MOVES
from tutor.rules.view import View


def choose(position: DasanjiaPosition, moves: vec[i64], count: i64) -> i64:
    """One of the first `count` of `moves`, which are the legal ones, lowest rank first."""
    seat = position.turn
    if position.phase == SHOULDERING:
        return TAKE
    if position.phase == NAMING:
        return LEAD | seat
    for index in range(count):
        move = moves[index]
        if position.phase != GIVING and size(move) == position.counts[seat]:
            return move
    if position.top_rank >= ACE and (position.owner - seat) % 2 == 0:
        return PASS
    for index in range(count):
        cards = position.spends(moves[index])
        if cards and not is_mixed(cards) and cards == position.hands[seat] & of_rank(rank_of(cards)):
            return moves[index]
    return PASS if position.top else moves[0]


def suggest(view: View) -> tuple[int, Note]:
    position = view.position
    assert isinstance(position, DasanjiaPosition)
    moves = zeros(MOST_MOVES)
    count = position.legal(moves)
    move = choose(position, moves, count)
    cards = position.names(position.spends(move))
    if position.phase == SHOULDERING:
        return move, Note("plain-dasanjia.take", partner=Seat(position.headwind()))
    if position.phase == NAMING:
        return move, Note("plain-dasanjia.lead-yourself")
    if position.phase == GIVING:
        return move, Note("plain-dasanjia.give", cards=cards)
    if move == PASS:
        if count == 1:
            return move, position.demand()
        spared = position.top_rank >= ACE and (position.owner - position.turn) % 2 == 0
        case = "spare-partner" if spared else "keep-sets"
        return move, Note(
            f"plain-dasanjia.{case}", owner=Seat(position.owner), top=position.names(position.top)
        )
    case = "go-out" if len(cards) == position.counts[position.turn] else "follow" if position.top else "lead"
    return move, Note(f"plain-dasanjia.{case}", cards=cards)
