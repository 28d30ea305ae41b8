"""The unseen cards are dealt as often as the weights that are read from the moves say."""

import math
from collections import Counter
from itertools import permutations

import pytest
from librt.random import Random

import tutor
from tutor.coach.beliefs import Beliefs
from tutor.coach.endings import every_layout
from tutor.coach.network.features import CARD_BITS, Features
from tutor.rules.bits import indexes
from tutor.rules.suits import CLUBS


def believed(deal, weights):
    beliefs = Beliefs(deal.view(0).position, Features(), Random(1))
    beliefs.heed(weights, [0.0] * deal.players)
    return beliefs


def test_layouts_come_as_often_as_the_weights_say():
    deal = tutor.Deal.start({"game": "hearts", "hands": ["2c", "5d", "9h", "Ks"], "lead": 0})
    rng = Random(2)
    weights = [2 * rng.random() for _ in range(4 * CARD_BITS)]
    odds = {
        tuple(1 << card for card in cards): math.exp(
            sum(weights[seat * CARD_BITS + card] for seat, card in enumerate(cards, 1))
        )
        for cards in permutations(indexes(deal.view(0).position.unseen))
    }
    exact = {hands: each / sum(odds.values()) for hands, each in odds.items()}
    assert max(exact.values()) > 3 * min(exact.values())

    beliefs = believed(deal, weights)
    drawn = Counter(tuple(layout.hands)[1:] for layout in beliefs.sample(2000))
    assert {hands: times / 2000 for hands, times in drawn.items()} == pytest.approx(exact, abs=0.04)
    assert {tuple(layout.hands)[1:]: chance for layout, chance in every_layout(beliefs)} == pytest.approx(
        exact
    )


def test_no_weight_puts_a_card_where_it_is_known_not_to_be():
    hands = ["2c 3c 4d", "5d 6d 7h", "9c 9h 2s", "Kc Ks 8s"]
    deal = tutor.Deal.start({"game": "hearts", "hands": hands, "lead": 0}).play("2c").play("5d")
    weights = [0.0] * (4 * CARD_BITS)
    for card in indexes(CLUBS):
        weights[CARD_BITS + card] = 10.0
    assert not any(layout.hands[1] & CLUBS for layout in believed(deal, weights).sample(100))
