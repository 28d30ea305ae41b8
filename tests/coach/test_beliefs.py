"""What the moves seen say about the unseen cards, in the book's games."""

from statistics import mean

import pytest
from coached_deals import likelihood, steps
from tutor.coach.evidence import choices_made

import tutor
from tutor.coach.beliefs import Beliefs
from tutor.coach.search import layouts
from tutor.rules.bits import size
from tutor.rules.records import from_keys, replay
from tutor.rules.registry import NAMES
from tutor.rules.suits import CLUBS, DIAMONDS, HEARTS, JOKER, SPADES


@pytest.mark.parametrize("game", NAMES)
def test_a_past_choice_is_replayed_with_the_hand_that_made_it(game):
    replayed = 0
    for seed in range(3):
        history = steps(game, seed)[:80]
        for at in range(5, len(history) - 1, 7):
            deal = history[at]
            view = deal.view(deal.to_move)
            for seat in range(deal.players):
                turns = [step.position.hands[seat] for step in history[:at] if step.to_move == seat]
                unseen = deal.position.hands[seat] & view.position.unseen
                for choice, hand in zip(choices_made(view, seat), reversed(turns), strict=False):
                    # Nobody else can tell whether a joker played after a draw was the card drawn.
                    assert choice.known | unseen == hand or hand & ~choice.known & ~unseen == JOKER
                    replayed += 1
    assert replayed > 20


def test_a_seat_that_takes_a_heart_in_51_is_believed_to_hold_hearts():
    hands = ["2c 3c 4d 5d 6c", "?5", "?5"]
    start = from_keys(
        {"game": "fifty-one", "hands": hands, "table": "9h As Ad Ac Ks", "stock": "?33", "lead": 1}
    )
    view = replay(start, ["swap 7c 9h"]).view(0)
    assert (
        likelihood(view, lambda layout: size(layout.hands[1] & HEARTS) > size(layout.hands[1] & SPADES))
        > 0.85
    )


def test_a_seat_that_draws_in_page_one_is_not_believed_to_hold_the_joker():
    start = from_keys({"game": "page-one", "hands": ["Ah 3c 4d 5d", "?4"], "stock": "?45", "lead": 0})
    view = replay(start, ["Ah", "draw", "2h"]).view(0)
    blind = Beliefs(view.position, layouts(view).rng).sample(400)
    assert sum(bool(layout.hands[1] & JOKER) for layout in blind) > 30
    assert likelihood(view, lambda layout: bool(layout.hands[1] & JOKER), 400) < 0.04


def test_hurried_beliefs_still_weigh_the_cards_that_rivals_kept():
    swaps = "6c joker, 6s 6d, 3c 6h, 2s Qc, sweep, 8c 3s, 10s Jd, 4s Ah, 7d 8c, 3s 10s, 10c 7d, 5h Kh, Ad 10c"
    keys = {
        "game": "fifty-one",
        "dealer": 3,
        "hands": ["6c 8c 7s Qs As", "10c 5d 8d 6s 10s", "3c 5h 7h 8h 4s", "Ac 7d Ad 9h 2s"],
        "table": "Qc 6d 3h 6h joker",
        "stock": "3s Kh Ah Jd 4c Jc 5s Jh 5c 8s 10h 2d Qd Js 9s Kd Kc 9d Qh 2h 7c 3d Ks 4h 10d 9c 4d 2c",
    }
    deal = replay(from_keys(keys), swaps.split(", "))
    view = deal.view(deal.to_move)

    def longest_suit(beliefs):
        rivals = [layout.hands[seat] for layout in beliefs.sample(24) for seat in (1, 2, 3)]
        return mean(max(size(hand & suit) for suit in (SPADES, HEARTS, DIAMONDS, CLUBS)) for hand in rivals)

    for seed in range(5):
        hurried = layouts(view, seed)
        assert not hurried.settle(deadline=0)
        # Dealt blind, every rival looks far from a hand of one suit.
        assert longest_suit(hurried) > longest_suit(Beliefs(view.position, hurried.rng)) + 0.5


def test_with_no_time_to_settle_layouts_still_fit_and_say_so():
    deal = tutor.new_deal("hearts", seed=1)
    deal = deal.play(deal.legal_moves()[0])
    hurried, calm = (layouts(deal.view(deal.to_move)) for _ in range(2))
    assert (hurried.settle(0.0), calm.settle(float("inf"))) == (False, True)
    assert [size(hand) for hand in hurried.sample(1)[0].hands] == list(deal.position.counts)
