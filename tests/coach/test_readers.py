"""The readers of the book games lean the way that any player would."""

import pytest
from coached_deals import likelihood

from tutor.rules.records import from_keys


def chance_of_holding(deal, seat, cards, at_least=1):
    """As seat 0 sees it."""
    wanted = set(cards.split())

    def holds(layout):
        return len(wanted & set(map(str, deal.game.pack.cards(layout.hands[seat])))) >= at_least

    return likelihood(deal.view(0), holds, samples=600)


@pytest.mark.parametrize("suit", "hs")
def test_a_51_player_is_believed_to_collect_the_suit_that_he_takes(suit):
    keys = {"game": "fifty-one", "hands": ["2c 4c 6d 8d Qc", "?5", "?5", "?5"], "stock": "?28", "lead": 3}
    before = from_keys(keys | {"table": "9h 9s 3c 5d 7c"})
    after = before.play(f"swap 2d 9{suit}")
    rest = " ".join(rank + suit for rank in ["2", "3", "4", "5", "6", "7", "8", "10", "J", "Q", "K", "A"])
    assert chance_of_holding(after, 3, rest, 2) > chance_of_holding(before, 3, rest, 2) + 0.1


@pytest.mark.parametrize(
    ("game", "hand", "gone", "trick", "ducks"),
    [
        ("hearts", "9c 3d 8d 4s Js 5h", "?28", "9c Kh 2c Ac", "3c 4c 5c 6c 7c 8c"),
        ("four-jacks", "Jc 7d 8d 9s Ks 10h", "?8", "Jc 10c 9c 7c", "Qc Kc Ac"),
    ],
)
def test_a_player_who_takes_a_penalty_is_less_likely_to_have_had_a_way_to_duck(
    game, hand, gone, trick, ducks
):
    *moves, last = trick.split()
    keys = {"game": game, "hands": [hand, "?6", "?6", "?6"], "lead": 0, "played": gone, "moves": moves}
    before = from_keys(keys)
    assert chance_of_holding(before.play(last), 3, ducks) < chance_of_holding(before, 3, ducks) - 0.05
