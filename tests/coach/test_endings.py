"""An ending is solved as it will be played: by people who cannot see each other's cards."""

from collections import defaultdict
from itertools import combinations
from random import Random

import pytest
from coached_deals import layouts

from tutor.coach.endings import Ending, every_layout
from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import playout_at
from tutor.coach.search import evaluate
from tutor.rules.deal import Deal

CARDS = ["3h", "8h", "Qh", "5c", "7c", "9c", "Kc", "4d", "6d", "10d", "Ad"]


def start(hands):
    return Deal.start({"game": "hearts", "hands": [" ".join(hand) for hand in hands], "lead": 0})


def ways_to_deal(seed):
    """Seat 0's three cards, with every way in which six more can lie between the other two seats."""
    cards = Random(seed).sample(CARDS, 9)
    mine, unseen = cards[:3], cards[3:]
    return [
        start([mine, left, [card for card in unseen if card not in left]]) for left in combinations(unseen, 3)
    ]


def total(deals):
    """What seat 0 makes, against plain players, from deals that all look alike to it."""
    coach, first = coach_for("hearts"), deals[0]
    if first.to_move is None:
        return sum(coach.judge(deal.position).value(deal.position, 0) for deal in deals)
    if first.to_move == 0:
        return max(total([deal.play(move) for deal in deals]) for move in first.legal_moves())
    replies = defaultdict(list)
    for deal in deals:
        move = coach.plain().move(deal.view(deal.to_move).position)
        replies[move].append(deal.play_code(move))
    return sum(map(total, replies.values()))


def test_the_mover_makes_one_choice_for_all_the_layouts_that_look_alike(stand_in_coach):
    guesses = 0
    for seed in (*range(6), 45, 130):
        deals = ways_to_deal(seed)
        found = evaluate(deals[0].view(0))
        assert (found.samples, found.exact) == (len(deals), False)
        for option in found.ranking:
            after = [deal.play_code(option.move) for deal in deals]
            assert option.value == pytest.approx(total(after) / len(deals))
            guesses += sum(total([deal]) for deal in after) > total(after)
    assert guesses  # in some, a sight of the cards would have been worth more


@pytest.mark.parametrize(
    "keys",
    [
        {"game": "hearts", "hands": ["3h 7c", "8h Kc", "Qh 5c", "4d 6d"]},
        {"game": "dasanjia", "hands": ["4 9 2", "5 K", "", "7 A", "", "10"], "out": [2, 4]},
    ],
    ids=lambda keys: keys["game"],
)
def test_a_later_player_has_the_same_odds_wherever_the_cards_hidden_from_him_lie(keys):
    view, coach = Deal.start(keys | {"lead": 0}).view(0), coach_for(keys["game"])
    beliefs, odds, layouts_met = layouts(view), defaultdict(set), defaultdict(set)
    ending = Ending(playout_at(view, beliefs.features), beliefs, coach.judge(view.position), coach.plain())

    def scores_for(questions):
        scores, first = coach.policy().scores(questions), 0
        for playout, count in zip(questions.playouts, questions.counts, strict=True):
            position = playout.position
            line = next(line for line in ending.lines if line.playout is playout)
            known = line.seen, position.turn, position.hands[position.turn]
            odds[known].add(tuple(scores[first : first + count]))
            layouts_met[known].add(tuple(position.hands))
            first += count
        return scores

    while ending.lines:
        ending.step(scores_for)
    assert max(map(len, layouts_met.values())) > 1
    assert {len(each) for each in odds.values()} == {1}


def test_every_layout_is_counted_once_and_suits_that_mean_nothing_are_merged():
    deal = Deal.start(
        {"game": "dasanjia", "hands": ["4 3", "", "", "9 9", "", "K"], "out": [1, 2, 4], "lead": 0}
    )
    found = every_layout(layouts(deal.view(0)))
    assert sorted(deal.position.names(layout.hands[5])[0].rank for layout, _ in found) == ["9", "K"]
    assert sum(chance for _, chance in found) == pytest.approx(1)
