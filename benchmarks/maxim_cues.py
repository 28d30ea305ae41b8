"""Where 打三家's maxims come up, and the two moves that test each. See maxims.py.

A cue reads the mover's hand and the open table. Only one whose row says "known" reads his partners' hands.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.playbook import PLAYBOOK, cues, plays
from tutor.games.dasanjia.playbook.glance import JACK, QUEEN, DasanjiaGlance
from tutor.games.dasanjia.rules.position import GIVE, GIVING, PASS
from tutor.games.dasanjia.rules.sets import ACE, rank_of
from tutor.rules.bits import size

STAY = "挺条: stay in / go out"
AT_STAKE = (STAY, "the partner next in line has four marks")


class Seen(DasanjiaGlance):
    """What the playbook takes in, and beside it the partners' hands."""

    def __init__(self, position):
        super().__init__(position)
        self.whole_table = position
        self.slip = plays.slip(self) if self.follows and position.top_rank < JACK else None

    def sets_of(self, partner):
        assert self.is_partner(partner)
        return ranks_in(self.whole_table.hands[partner])

    @cached_property
    def usual(self):
        return PLAYBOOK.choose(self.position)

    @property
    def is_busy(self):
        """The mover has a way out of his own, which the maxims of teamwork are not about."""
        return len(self.sets) == 1 or (self.leads and cues.all_but_one_are_sure(self))

    def shut_out(self, partner, low, high):
        """Whether a partner has a slip, or his last play, that goes on `low` and not on `high`."""
        sets = self.sets_of(partner)
        return any(
            size(same) == size(low)
            and rank_of(low) < rank_of(same) <= rank_of(high)
            and (len(sets) == 1 or rank_of(same) < QUEEN)
            for same in sets
        )

    def wind(self, seat):
        return "Headwind" if seat == self.headwind else "not Headwind"

    def whose(self, seat):
        return "a partner" if self.is_partner(seat) else "an opponent"


class Dilemma(NamedTuple):
    follows: Callable[[int], bool]  # whether a move is of the maxim's kind
    is_called_for: bool  # by the partners' hands


# 过牌.


def making_room(seen):
    if not seen.slip or seen.is_busy:
        return
    top, moves = seen.position.top, "过牌: pass / slip"
    for seat in seen.to_speak(seen.partners):
        fits = seen.counts[seat] == size(top)
        count = "as many cards as the table" if fits else "another number of cards"
        yield (moves, f"blind: a partner to speak has {count}, {seen.wind(seat)}"), PASS, seen.slip
        if seen.shut_out(seat, top, seen.slip):
            what = "last play" if fits else "slip"
            yield (moves, f"known: it would shut out a partner's {what}, {seen.wind(seat)}"), PASS, seen.slip


def room_dilemma(seen):
    if not seen.slip or seen.is_busy:
        return None
    top = seen.position.top
    short = [seat for seat in seen.to_speak(seen.partners) if seen.counts[seat] == size(top)]
    if not short:
        return None
    return Dilemma(lambda move: move == PASS, any(seen.shut_out(seat, top, seen.slip) for seat in short))


def holding_back(seen):
    """The playbook's 过牌, which gives up a middle card and never a slip."""
    if seen.slip or not cues.partner_to_speak(seen) or not (middle := plays.cheapest_small(seen)):
        return
    if not seen.is_busy and cues.opponent_would_lead(seen):
        hand = "four or more" if cues.four_low_plays(seen) else "at most three"
        yield ("过牌: pass / cover with Q-A", f"blind: a partner to speak, {hand} low plays"), PASS, middle


# Feeding.


def feeds(seen):
    """Each partner with one or two cards, and the mover's lowest small play of that size."""
    for seat in seen.partners if seen.leads else ():
        if seen.counts[seat] <= 2 and not seen.is_busy:
            fitting = [same for same in seen.small if size(same) == seen.counts[seat]]
            if fitting:
                yield seat, fitting[0]


def goes_out_on(seen, partner, cards):
    last, *more = seen.sets_of(partner)
    return not more and size(last) == size(cards) and rank_of(last) > rank_of(cards)


def feeding(seen):
    for seat, feed in feeds(seen):
        usual = seen.usual.move
        if feed == usual:
            continue
        moves = f"Feed a {'single' if size(feed) == 1 else 'pair'} / the playbook's lead"
        if rank_of(feed) < JACK:
            yield (moves, f"blind: a partner has that many cards, {seen.wind(seat)}"), feed, usual
        if goes_out_on(seen, seat, feed) and not goes_out_on(seen, seat, usual):
            yield (moves, f"known: only the feed lets him out, {seen.wind(seat)}"), feed, usual


def feed_dilemma(seen):
    for seat, feed in feeds(seen):
        if size(seen.usual.move) != size(feed):
            return Dilemma(lambda move, feed=feed: size(move) == size(feed), goes_out_on(seen, seat, feed))
    return None


# 扛牌.


def block_of(seen):
    return plays.block(seen) if seen.slip and seen.is_opponent(seen.next) else None


def blocked_partners(seen, block):
    return [seat for seat in seen.partners if seen.shut_out(seat, seen.slip, block)]


def blocking(seen):
    if not (block := block_of(seen)):
        return
    blocked = blocked_partners(seen, block)
    if cues.next_could_go_out(seen):
        moves = "扛牌 / slip, if next could go out"
        lone = "one small single at most" if cues.one_lone_card_at_most(seen) else "more small singles"
        yield (moves, f"blind: {lone}, next is {seen.wind(seen.next)}"), block, seen.slip
        if not blocked:
            yield (moves, f"known: it shuts out no partner, {lone}"), block, seen.slip
    else:
        moves = "扛牌 / slip, if next could not go out"
        yield (moves, "blind"), block, seen.slip
        if not blocked:
            yield (moves, "known: it shuts out no partner"), block, seen.slip
    for seat in blocked:
        urgent = seat == seen.headwind or len(seen.sets_of(seat)) == 1
        whom = "a partner who is Headwind or on his last play" if urgent else "another partner"
        yield (moves, f"known: it shuts out {whom}"), block, seen.slip


def block_dilemma(seen):
    if not (block := block_of(seen)) or not cues.next_could_go_out(seen):
        return None
    return Dilemma(lambda move: move != PASS and rank_of(move) >= QUEEN, not blocked_partners(seen, block))


def leading(seen):
    if seen.is_busy or not cues.lowest_is_single(seen) or len(seen.small) < 2:
        return
    lowest, second = seen.sets[:2]
    moves = "Lead the second lowest / the lowest, a single"
    if not cues.opponent_has_one_card(seen):
        yield (moves, "no opponent has one card"), second, lowest
        return
    yield (moves, f"an opponent has one card, {'a' if seen.big else 'no'} big card in hand"), second, lowest


# The rest.


def slipping(seen):
    position = seen.position
    if seen.is_busy:
        return
    if seen.slip:
        yield ("垫牌: slip / pass", f"on {seen.whose(position.owner)}'s cards"), seen.slip, PASS
    elif seen.plays and position.top_count == 1 and rank_of(seen.plays[0]) < JACK:
        yield ("垫牌: slip from a set / pass", "the set is below a jack"), seen.plays[0], PASS
    elif seen.plays and cues.on_partners_cards(seen) and position.top_rank >= ACE:
        yield ("Overtake / pass", "on a partner's ace or better"), seen.plays[0], PASS


def giving(seen):
    if not seen.lone:
        return
    to, lone = f"to {seen.whose(seen.payer)}", seen.lone[0]
    lowest, highest = seen.hand & -seen.hand, seen.sets[-1] & -seen.sets[-1]
    if lone != lowest:
        gap = "1-2" if rank_of(lone) - rank_of(lowest) <= 2 else "3+"
        yield (f"Give the lowest single / one of a set {gap} ranks lower", to), GIVE | lone, GIVE | lowest
    if lone != highest:
        yield ("Give the lowest single / the highest card", to), GIVE | lone, GIVE | highest


def shouldering(seen):
    if cues.not_headwind(seen) or not seen.follows or not seen.going_out():
        return
    if seen.is_partner(cues.ward(seen)) and cues.can_afford_a_mark(seen):
        name = AT_STAKE if cues.partner_on_the_brink(seen) else (STAY, "a partner is next in line, no marks")
        yield name, PASS, seen.hand


def racing(seen):
    position = seen.position
    if position.finished <= 1 and seen.going_out():
        place = "Second" if position.finished else "First"
        yield (f"Go out as {place} / pass", f"on {seen.whose(position.owner)}'s cards"), seen.hand, PASS


TEAMWORK = {"过牌": room_dilemma, "Feeding": feed_dilemma, "扛牌": block_dilemma}


def comparisons(seen):
    """Each row whose cue is here, with its two moves."""
    maxims = ()
    if seen.position.phase == GIVING:
        maxims = (giving,)
    elif seen.leads:
        maxims = (feeding, leading)
    elif seen.follows:
        maxims = (making_room, holding_back, blocking, slipping, shouldering, racing)
    for maxim in maxims:
        yield from maxim(seen)
