"""How a deal of 打三家 begins: 小王砸大王, tribute, or a position in mid-deal."""

from tutor.core.notes import Note, Seat, seats
from tutor.errors import RecordError
from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS, owers
from tutor.games.dasanjia.rules.sets import (
    BIG,
    JOKERS,
    LITTLE,
    TRIBUTE_CARDS,
    above,
    of_rank,
    one_of,
    rank_of,
)
from tutor.rules.bits import highest, size


def why_dealt_first(seat: int, previous: list[int]) -> Note:
    if not previous:
        case = "random"
    elif is_sweep(previous):
        case = "loser"
    else:
        case = "marked"
    return Note(f"dasanjia.dealing.{case}", seat=Seat(seat))


def open_first_deal(position: DasanjiaPosition, smash: bool) -> None:
    leader = _holder(position, LITTLE)
    big = _holder(position, BIG)
    if leader is None or (smash and position.unseen & JOKERS):
        raise RecordError(Note("dasanjia.record.no-joker", key="hands"))
    if smash:
        for seat in range(SEATS):
            jokers = position.hands[seat] & JOKERS
            position.remove(seat, jokers, size(jokers))
            if not position.counts[seat]:
                raise RecordError(Note("dasanjia.record.only-jokers", key="hands", seat=Seat(seat)))
        position.tell(_smashed(leader, big))
    else:
        position.shown[leader] |= of_rank(LITTLE) & JOKERS
        position.tell(Note("dasanjia.smash.kept", leader=Seat(leader)))
    position.begin_tricks(leader)


def _smashed(leader: int, big: int | None) -> Note:
    """`leader` held 小王, and `big` held 大王 if anyone did."""
    if big is None:
        return Note("dasanjia.smash.alone", leader=Seat(leader), seat=Seat(leader))
    case = "both" if big == leader else "laid"
    return Note(f"dasanjia.smash.{case}", leader=Seat(leader), seat=Seat(big))


def _holder(position: DasanjiaPosition, rank: int) -> int | None:
    return next((seat for seat in range(SEATS) if position.hands[seat] & of_rank(rank)), None)


def is_sweep(finishers: list[int]) -> bool:
    """打三家: the first three out are of one side."""
    return len(finishers) >= 3 and len({seat % 2 for seat in finishers[:3]}) == 1


def who_owes(finishers: list[int]) -> Note:
    case = "owed-by-three" if is_sweep(finishers) else "owed"
    return Note(f"dasanjia.tribute.{case}", owers=seats(owers(finishers)), first=Seat(finishers[0]))


def open_with_tribute(position: DasanjiaPosition, previous: list[int], paid: list[int] | None) -> None:
    """`paid` lists the owers who paid, which a hand with unseen cards does not tell."""
    if len(previous) != (3 if is_sweep(previous) else 4):
        raise RecordError(Note("dasanjia.record.previous", key="previous"))
    owing = owers(previous)
    holding = [seat for seat in owing if position.hands[seat] & TRIBUTE_CARDS]
    if paid is not None and sorted(paid) != sorted(holding):
        raise RecordError(Note("dasanjia.record.paid", key="paid", holding=str(sorted(holding))))
    if paid is None and (unseen := list(filter(position.hidden, owing))):
        raise RecordError(Note("dasanjia.record.unseen-payer", key="hands", seat=Seat(unseen[0])))
    house = position.house
    house.owing = sum(1 << seat for seat in owing)
    house.first_owing = owing[0]
    position.round = 0
    position.tell(who_owes(previous))
    payments = [(payer, card) for payer in owing if (card := _pay(position, payer))]
    _hand_over(position, payments, previous)
    position.continue_tribute()


def _hand_over(position: DasanjiaPosition, payments: list[tuple[int, int]], previous: list[int]) -> None:
    """The highest card that was paid goes to 大贡, the next to the second out, and so on."""
    # The sort is stable, so of equal cards the one from nearer 大贡's right stays ahead.
    payments.sort(key=lambda payment: -rank_of(payment[1]))
    for place, (payer, card) in enumerate(payments):
        receiver = previous[place]
        names = position.names(card)
        if tied := [other for other, its in payments[place + 1 :] if rank_of(its) == rank_of(card)]:
            first = Seat(previous[0])
            position.tell(
                Note("dasanjia.eat.tie", payer=Seat(payer), others=seats(tied), cards=names, first=first)
            )
        position.add_openly(receiver, card)
        position.house.exchanges.append((receiver, payer))
        case = "only" if len(payments) == 1 else ("first", "second", "third")[place]
        position.tell(Note(f"dasanjia.eat.{case}", seat=Seat(receiver), payer=Seat(payer), cards=names))


def _pay(position: DasanjiaPosition, payer: int) -> int:
    """Takes a payer's highest 贡牌, if he has one. Either way, all learn what he does not hold."""
    held = position.hands[payer] & TRIBUTE_CARDS
    if not held:
        position.barred[payer] = TRIBUTE_CARDS
        position.tell(Note("dasanjia.tribute.none", seat=Seat(payer)))
        return 0
    rank = highest(held) // 4
    card = one_of(held & of_rank(rank), position.shown[payer])
    position.remove(payer, card, 1)
    position.barred[payer] = above(rank)
    position.tell(Note("dasanjia.tribute.paid", seat=Seat(payer), cards=position.names(card)))
    return card


def open_mid_deal(position: DasanjiaPosition, leader: int, out: list[int]) -> None:
    empty = [seat for seat in range(SEATS) if not position.counts[seat]]
    if not out and len(empty) == 1:
        out = empty
    if sorted(out) != empty:
        raise RecordError(Note("dasanjia.record.out", key="out", empty=str(empty)))
    if len(out) > 3 or is_sweep(out):
        raise RecordError(Note("dasanjia.record.over", key="out"))
    if leader in out:
        raise RecordError(Note("input.place.empty-leader", key="lead", seat=Seat(leader)))
    for seat in out:
        position.finish(seat)
    position.begin_tricks(leader)
