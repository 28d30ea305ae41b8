"""What carries from one deal of a trick game to the next, and exactly when a match ends."""

import pytest
from trick_deals import deal, names

import tutor
from tutor.rules.suits import CLUBS, DIAMONDS, HEARTS

PICTURES, TWO_TEN = "picture-taking", "two-ten-jack"


def ended(game, *piles, **keys):
    return deal(game, "/" * (len(piles) - 1), taken=list(piles), **keys)


def match_of(*deals):
    return tutor.Match(0, deals)


def deals_of(game, players, count):
    match = tutor.Match.start(game, 0, players)
    for _ in range(count):
        dealt = match.deal
        yield dealt
        while dealt.to_move is not None:
            dealt = dealt.play(dealt.legal_moves()[0])
        match = match.with_deal(dealt).next_deal()


def test_four_jacks_goes_on_at_minus_nine_and_ends_at_minus_ten_with_a_shared_win():
    earlier = [ended("four-jacks", "Js Jh Jd Jc", "", "", "")] * 2
    assert match_of(*earlier, ended("four-jacks", "Js", "Jh Jd Jc", "", "")).verdict is None
    verdict = match_of(*earlier, ended("four-jacks", "Js Jh", "Jd Jc", "", "")).verdict
    assert (verdict.facts["losers"], verdict.facts["winners"]) == ((0,), (2, 3))


def test_picture_taking_ends_at_exactly_300_and_the_higher_total_wins():
    def scoring(*piles):
        return ended(PICTURES, *piles, rules={"match": "300 points"})

    earlier = [scoring("Ks Qs Js Kh Qh Jh", "Kd Qd Jd Kc Qc Jc")] * 2 + [scoring("Ks Qs Js", "Kd Qd Jd Kc")]
    assert match_of(*earlier, scoring("Ks Kh Jh", "Kd")).verdict is None
    assert match_of(*earlier, scoring("Ks Qs Js", "Kd")).verdict.facts["winners"] == (0,)
    assert match_of(*earlier, scoring("Ks Qs Js", "Kd Kc")).verdict.facts["winners"] == (1,)


def test_hearts_looks_for_an_empty_pile_only_after_the_pool_is_shared():
    piles, counters = ("2h", "3h 4h 5h 6h", "7h 8h 9h 10h", "Jh Qh Kh Ah"), [1, 27, 26, 26]
    saved = match_of(ended("hearts", *piles, counters=counters, rules={"settle": "fewest"}))
    assert (saved.verdict, saved.totals) == (None, [13, 23, 22, 22])
    verdict = match_of(ended("hearts", *piles, counters=counters)).verdict
    assert (verdict.facts["broke"], verdict.facts["winners"]) == ((0,), (1,))


def test_the_pool_and_the_counters_of_hearts_carry_into_the_next_deal():
    first = ended("hearts", "2h", "3h 4h 5h 6h", "7h 8h 9h 10h", "Jh Qh Kh Ah", pool=2)
    position = match_of(first).next_deal().deal.position
    assert (list(position.counters), position.pool) == ([19, 16, 16, 16], 15)


def test_each_of_seven_players_deals_and_sits_out_in_turn():
    for number, dealt in enumerate(deals_of("four-jacks", 7, 8)):
        assert dealt.to_move == number % 7
        assert [len(hand) for hand in dealt.hands] == [5 * (seat != (number - 1) % 7) for seat in range(7)]


@pytest.mark.parametrize(
    ("players", "removed"),
    [(4, ["2d", "2c", "2c", "2d"]), (5, ["2d 2h 4s", "2c 2h 4s", "2c 2d 4s", "2d 2h 4s"])],
)
def test_trumps_come_round_again_and_the_removed_twos_change_with_them(players, removed):
    deals = list(deals_of(TWO_TEN, players, 4))
    assert [dealt.position.trumps for dealt in deals] == [CLUBS, DIAMONDS, HEARTS, CLUBS]
    assert [names(dealt, dealt.game.pack.all & ~dealt.position.in_play) for dealt in deals] == removed


@pytest.mark.parametrize(
    ("players", "sevens"), [(4, "7c 7d 7h 7s"), (5, "7d 7h"), (6, "7d 7h"), (7, "7d 7h")]
)
def test_four_jacks_loses_its_black_sevens_above_four_players(players, sevens):
    cards = [str(card) for hand in tutor.new_deal("four-jacks", players, seed=0).hands for card in hand]
    assert sorted(card for card in cards if card[0] in "234567") == sevens.split()
    assert len(cards) == 28 + len(sevens.split())
