import tomllib

import pytest
from coached_deals import decisions, layouts, likelihood

import tutor
from tutor.coach.advice import why_not
from tutor.coach.search import evaluate, outlook
from tutor.games.dasanjia.coach import COACH
from tutor.games.dasanjia.coach.match import GRADES, tribute_after, winning_chance
from tutor.games.dasanjia.coach.stakes import Stakes
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, above, of_rank
from tutor.words import Words


def table(*hands, moves=(), **keys):
    deal = tutor.Deal.start({"game": "dasanjia", "hands": list(hands), **keys})
    for move in moves:
        deal = deal.play(move)
    return deal


def written(deal, found):
    return [(deal.game.write_move(each.move), each.value, each.error, each.chance) for each in found.ranking]


def best(deal, *also, **effort):
    return deal.game.write_move(evaluate(deal.view(deal.to_move, *also), **effort).best)


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("4 4 9", [], "4 4"),
        ("6 6 9 K", ["5", "pass"], "9"),
        ("6 6", ["5", "pass"], "pass"),
        ("4 2", ["A", "pass"], "pass"),
        ("2", ["A", "pass"], "2"),
        ("4 2", ["5", "A"], "2"),
    ],
)
def test_the_plain_player_is_the_yardstick_that_the_docs_describe(hand, moves, expected):
    deal = table("5 A Q", "A J", hand, "7", "8", "10", lead=0 if moves else 2, moves=moves)
    assert deal.game.write_move(COACH.plain().move(deal.position)) == expected


def test_suits_change_nothing():
    for seed, deal in enumerate(decisions("dasanjia", 8, 2)):
        keys = tomllib.loads(tutor.dumps(deal.history()[0]))
        suits = str.maketrans("cdhs", "hscd")
        twin = tutor.Deal.start(keys | {"hands": [hand.translate(suits) for hand in keys["hands"]]})
        for step in deal.history()[1:]:
            twin = twin.play(step.move)
        assert twin.hands != deal.hands
        found = [
            written(each, evaluate(each.view(each.to_move), samples=3, seed=seed)) for each in (deal, twin)
        ]
        assert found[0] == found[1]


def test_a_fifth_mark_is_worth_more_than_a_first():
    assert winning_chance([0] * 6) == pytest.approx(0.5)
    assert winning_chance([4, 0, 0, 0, 0, 0], 1) == 0
    assert winning_chance([4, 1, 0, 2, 0, 0]) == pytest.approx(1 - winning_chance([1, 4, 2, 0, 0, 0]))
    marks = [4, 3, 0, 3, 0, 3]
    fifth, first, theirs = (
        winning_chance(marks, seat) - winning_chance(marks) for seat in (0b1, 0b100, 0b10)
    )
    assert fifth < 5 * first < 0 < theirs


def gone_out(*order):
    hands = ["" if seat in order[:-1] else "4" if seat == order[-1] else "5" for seat in range(6)]
    return table(*hands, out=list(order[:-1]), lead=order[-1], moves=["4"]).position


def test_tribute_is_worth_more_the_more_of_it_comes_from_the_other_side():
    orders = [(0, 1, 3, 5), (0, 1, 2, 3), (0, 1, 2, 4), (0, 2, 1, 3), (0, 2, 1, 4), (0, 2, 4)]
    ends = [gone_out(*order) for order in orders]
    assert list(map(tribute_after, ends)) == list(range(GRADES))
    worth = [Stakes(end).carried(end, 0) for end in ends]
    assert worth == sorted(worth)
    assert worth[0] < 0 < worth[1]
    for order, end in zip(orders, ends, strict=True):
        turned, stakes = gone_out(*[(seat + 1) % 6 for seat in order]), Stakes(end)
        assert stakes.value(turned, 1) == stakes.value(end, 0) == -stakes.value(end, 1)
        own = stakes.value(end, 0) - stakes.carried(end, 0)
        assert stakes.of_this_deal().value(end, 0) == pytest.approx(own, abs=0.002)


def test_the_coach_goes_out_for_tribute_when_the_mark_is_settled():
    # Seat 1 is 顶风 and too slow to escape, so he is marked whoever is 二贡.
    deal = table("K", "4 5 6", "", "A", "9", "4 5 8", out=[2], lead=5, moves=["8"])
    view = deal.view(*range(6))
    assert evaluate(view, samples=50, this_deal=True).option(deal.codes["pass"]).equal
    found = evaluate(view, samples=50)
    assert (found.best, found.grade(deal.codes["pass"])) == (deal.codes["K"], "big-mistake")
    assert "next deal's tribute" in Words("en", 0).paragraph(why_not(view, found, deal.codes["pass"]))


def test_a_partner_shoulders_the_mark_only_when_the_match_hangs_on_it():
    # Seat 3 is 大贡, so Seat 2 is 顶风. If he goes out, the wind moves on to Seat 0, who cannot get out.
    for marks, expected in (([4, 0, 0, 0, 0, 0], "pass"), ([0, 0, 4, 0, 0, 0], "K")):
        deal = table("4 4 5 6", "", "K", "", "", "7 8", lead=0, out=[3, 4, 1], marks=marks, moves=["5"])
        assert best(deal, *range(6), samples=10) == expected
        assert best(deal, samples=40) == expected


def test_a_declared_mark_is_taken_rather_than_lose_the_match():
    deal = table(
        "4",
        "",
        "",
        "",
        "6",
        "9",
        lead=5,
        out=[1, 2, 3],
        marks=[4, 0, 0, 0, 0, 0],
        rules={"ting": "declare"},
        moves=["9"],
    )
    assert best(deal, seconds=0) == best(deal, samples=2) == "take"


def test_open_hands_are_solved_and_partners_hands_alone_are_not():
    deal = table("4 K", "6", "9 A", "5 2", "J", "8 8", lead=0)
    assert evaluate(deal.view(*range(6)), samples=10).exact
    partners = deal.view(0, 2, 4)
    assert not evaluate(partners, samples=10).exact
    assert {layout.hands[2] for layout in layouts(partners).sample(10)} == {deal.position.hands[2]}


def test_a_position_typed_from_a_real_table_can_be_advised():
    deal = table("4 9 2", "?2", "?3", "?1", "?2", "?2", lead=4, played="?41", moves=["5", "7"])
    assert best(deal, samples=4) in deal.legal_moves()
    assert 0 <= outlook(deal.view(0), 3, samples=4).chance <= 1


def test_beliefs_honour_tribute():
    hands = ("4 5 6", "7 8 BJ", "9 10 3", "J Q LJ", "K 2 4", "A A 5")
    deal = table(*hands, previous=[0, 1, 2, 3], moves=["give 4"])
    for layout in layouts(deal.view(1)).sample(20):
        assert not layout.hands[5] & TRIBUTE_CARDS
        assert not layout.hands[4] & above(ACE + 1)
        assert layout.hands[4] & of_rank(0)
        assert layout.hands[0] & of_rank(ACE + 1)


def test_a_pass_suggests_that_a_last_card_is_low():
    # Seat 1 is 顶风, so he would go out if he could.
    def could_beat_it(moves):
        view = table("8 Q Q", "6", "", "A 5", "4 J", "7 K", lead=0, moves=moves).view(0)
        return likelihood(view, lambda layout: layout.hands[1] & above(4) != 0, samples=2000)

    assert could_beat_it(["8", "pass"]) < could_beat_it(["8"])


def test_the_search_overrules_the_policy_on_evidence_alone(stand_in_coach):
    deal = table(
        "4 4 5 6", "", "K", "", "", "7", lead=0, out=[3, 4, 1], marks=[4, 0, 0, 0, 0, 0], moves=["5"]
    )
    # The plain player goes out, and so loses the match.
    assert best(deal, seconds=0) == "K"
    found = evaluate(deal.view(2), samples=40)
    assert found.best == deal.codes["pass"]
    assert found.grade(deal.codes["K"]) == "big-mistake"
    assert found.option(deal.codes["K"]).match_chance == pytest.approx(0)
