"""The things that 打三家's principles have a player check, one at a time."""

from tutor.games.dasanjia.playbook.glance import JACK
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import SHOULDERING
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE
from tutor.games.dasanjia.rules.sets import ACE, rank_of
from tutor.rules.bits import size

BRINK = MARKS_TO_LOSE - 1


def ward(glance: Glance) -> int:
    """Who gets the 条, or 顶风, if the mover does not keep it."""
    return glance.headwind if glance.position.phase == SHOULDERING else glance.next_headwind


# The other seats.


def partner_on_the_brink(glance: Glance) -> bool:
    return glance.is_partner(ward(glance)) and glance.position.house.marks[ward(glance)] == BRINK


def can_afford_a_mark(glance: Glance) -> bool:
    return glance.position.house.marks[glance.seat] < BRINK


def partner_is_headwind(glance: Glance) -> bool:
    return glance.is_partner(glance.headwind)


def not_headwind(glance: Glance) -> bool:
    return glance.headwind != glance.seat


def one_partner_left(glance: Glance) -> bool:
    return len(glance.partners) == 1


def headwind_is_shorter_than_opponents(glance: Glance) -> bool:
    return all(glance.counts[glance.headwind] < glance.counts[seat] for seat in glance.opponents)


def someone_is_out(glance: Glance) -> bool:
    return glance.position.finished > 0


def opponent_has_one_card(glance: Glance) -> bool:
    return any(glance.counts[seat] == 1 for seat in glance.opponents)


def next_could_go_out(glance: Glance) -> bool:
    """The next player is an opponent, with as many cards as are on the table; on lead, with one."""
    return glance.is_opponent(glance.next) and glance.counts[glance.next] == (glance.position.top_count or 1)


def next_cannot_go_out(glance: Glance) -> bool:
    return not next_could_go_out(glance)


def lowest_fits_an_opponent(glance: Glance) -> bool:
    return any(glance.counts[seat] == size(same) for same in glance.sets[:1] for seat in glance.opponents)


# The trick.


def opponent_would_lead(glance: Glance) -> bool:
    return glance.is_opponent(glance.heir)


def on_partners_cards(glance: Glance) -> bool:
    return glance.is_partner(glance.position.owner)


def on_a_single(glance: Glance) -> bool:
    return glance.position.top_count == 1


def top_is_below_jack(glance: Glance) -> bool:
    return glance.position.top_rank < JACK


def top_is_below_ace(glance: Glance) -> bool:
    return glance.position.top_rank < ACE


def partner_to_speak(glance: Glance) -> bool:
    return bool(glance.to_speak(glance.partners))


def no_opponent_to_speak(glance: Glance) -> bool:
    return not glance.to_speak(glance.opponents)


def beats_by_one_rank(glance: Glance) -> bool:
    return any(rank_of(cards) == glance.position.top_rank + 1 for cards in glance.plays)


# The hand.


def all_but_one_are_sure(glance: Glance) -> bool:
    return sum(not glance.is_sure(same) for same in glance.sets) <= 1


def big_card_for_every_small_play(glance: Glance) -> bool:
    return size(glance.big) >= len(glance.small)


def big_card_for_every_low_play(glance: Glance) -> bool:
    return glance.shortfall <= 0


def one_big_card_short_at_most(glance: Glance) -> bool:
    return glance.shortfall <= 1


def four_low_plays(glance: Glance) -> bool:
    return len(glance.low) >= 4


def two_low_plays_at_most(glance: Glance) -> bool:
    return len(glance.low) <= 2


def three_plays(glance: Glance) -> bool:
    return len(glance.sets) >= 3


def one_lone_card_at_most(glance: Glance) -> bool:
    return len(glance.lone) <= 1


def lowest_is_single(glance: Glance) -> bool:
    return bool(glance.hand) and size(glance.sets[0]) == 1


def has_big_card(glance: Glance) -> bool:
    return glance.big != 0


def has_no_big_card(glance: Glance) -> bool:
    return not glance.big


def has_top_card(glance: Glance) -> bool:
    return bool(glance.hand) and not glance.higher(glance.sets[-1])
