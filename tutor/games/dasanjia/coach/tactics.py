"""Names what a move does, from the mover's view alone. A name says nothing of whether the move is good."""

from collections.abc import Iterator
from typing import Literal

from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.rules.position import GIVING, NAMING, PASS, SHOULDERING, TAKE
from tutor.games.dasanjia.rules.sets import ACE, is_mixed, rank_of
from tutor.rules.bits import size
from tutor.rules.view import View

Tactic = Literal[
    "forced",  # the only legal move
    "give",  # 还牌: giving a card back after tribute
    "name",  # naming who leads
    "ting",  # 挺条: taking a partner's 条, or staying in so that 顶风 cannot reach him
    "decline",  # leaving a partner his 条
    "go-out",  # playing the last cards
    "escape",  # as 顶风: going out, or a play that leaves one more to make or that cannot be beaten
    "feed",  # leading the lowest set of the size with which a partner could go out
    "kang",  # 扛牌: following above a cheaper answer, to shut out cards of the opponent who plays next
    "kang-lead",  # 扛牌 on lead: the same, keeping a lower lead of that size back
    "outsize",  # leading more cards than the opponent who plays next has left
    "control",  # a set that no opponent can beat
    "dian",  # 垫牌: following with the lowest answer that breaks no set, when it is below an ace
    "guo",  # 过牌: passing though able to play, so that a partner yet to play has room
    "yield",  # passing on a partner's play
    "keep",  # passing, or playing higher, rather than break up a set
    "hold",  # any other pass by choice
    "wild",  # 配牌: making a set with 会
    "split",  # breaking up a set
    "shed",  # leading all of the lowest rank
    "beat",  # any other answer
    "lead",  # any other lead
]


def tactic(view: View, move: int) -> Tactic:
    """The name that says most about a legal move of the seat whose turn it is."""
    return tactics(view, move)[0]


def tactics(view: View, move: int) -> list[Tactic]:
    """Every name that fits a legal move, the most telling first. There is always one."""
    return names_for(Reading(view), move)


def names_for(table: Reading, move: int) -> list[Tactic]:
    phase = table.position.phase
    if phase == SHOULDERING:
        return ["ting" if move == TAKE else "decline"]
    if phase in (GIVING, NAMING):
        return ["give" if phase == GIVING else "name"]
    if move != PASS and table.goes_out(move):
        return ["escape", "go-out"] if table.position.headwind() == table.seat else ["go-out"]
    if len(table.moves) == 1:
        return ["forced"]
    if move == PASS:
        return list(_passing(table)) or ["hold"]
    return list(_playing(table, move)) or ["beat" if table.position.top else "lead"]


def _passing(table: Reading) -> Iterator[Tactic]:
    position = table.position
    if table.ward() is not None:
        yield "ting"
    keeps = all(table.splits(play) for play in table.plays)
    partners = given_room(table)
    last_play = any(table.count(seat) == position.top_count for seat in partners)
    could_slip = any(rank_of(play) < ACE and not table.splits(play) for play in table.plays)
    if last_play or (partners and could_slip):
        yield "guo"
    if table.is_partner(position.owner):
        yield "yield"
    if keeps:
        yield "keep"


def _playing(table: Reading, cards: int) -> Iterator[Tactic]:
    position, following = table.position, bool(table.position.top)
    unbeatable = table.is_unbeatable(cards)
    if table.ward() is not None and table.hand in table.plays:
        yield "ting"
    if not following and fed(table, cards) is not None:
        yield "feed"
    # Against a long hand, a top card is played for the lead rather than to block.
    for_the_lead = unbeatable and table.count(table.next) > size(cards) + 1
    escapes = position.headwind() == table.seat and (unbeatable or len(ranks_in(table.hand & ~cards)) == 1)
    if for_the_lead and following:
        yield from ("escape", "control") if escapes else ("control",)
    if kept_back(table, cards):
        yield "kang" if following else "kang-lead"
    if escapes and not (for_the_lead and following):
        yield "escape"
    if not following and table.next in table.opponents and table.count(table.next) < size(cards):
        yield "outsize"
    if unbeatable and not (for_the_lead and following):
        yield "control"
    lower = table.lower(cards)
    cheapest = all(table.splits(play) for play in lower)
    if following and cheapest and table.is_whole(cards):
        if rank_of(cards) < ACE:
            yield "dian"
        if lower:
            yield "keep"
    if is_mixed(cards):
        yield "wild"
    if table.splits(cards):
        yield "split"
    if not following and cards == ranks_in(table.hand)[0]:
        yield "shed"


def kept_back(table: Reading, cards: int) -> int:
    """For a 扛牌, the cheaper play that would leave the next opponent more answers. Otherwise 0."""
    if table.next not in table.opponents:
        return 0
    cheaper = [play for play in table.lower(cards) if not table.splits(play)]
    if cheaper and len(table.answers(table.next, cheaper[0])) > len(table.answers(table.next, cards)):
        return cheaper[0]
    return 0


def fed(table: Reading, cards: int) -> int | None:
    """The first partner who might go out on a lead, if the hand has no lower one of that size."""
    if table.lower(cards):
        return None
    hungry = (seat for seat in table.partners if table.count(seat) == size(cards))
    return next((seat for seat in hungry if table.answers(seat, cards)), None)


def given_room(table: Reading) -> list[int]:
    """The partners yet to play who might beat the set on the table, but have fewer answers to the mover's."""
    top, cheapest = table.position.top, min(table.plays, key=rank_of)
    return [
        seat
        for seat in table.partners
        if table.yet_to_answer(seat) and len(table.answers(seat, top)) > len(table.answers(seat, cheapest))
    ]
