import pytest
from random_play import check_match, every_table

from tutor.games.dasanjia.rules.position import GIVE
from tutor.games.dasanjia.rules.sets import JOKERS


def played(deal):
    steps = deal.history()
    smashed = JOKERS if any(note.key.endswith(("smash.laid", "smash.both")) for note in steps[0].notes) else 0
    return [smashed, *(deal.position.spends(step.code) for step in steps[1:] if not step.code & GIVE)]


def tries(deal, rng):
    hand = [str(card) for card in deal.hands[deal.to_move]] or ["4"]
    starts = rng.choices(range(len(hand)), k=6)
    neighbours = [" ".join(hand[start : start + rng.randint(1, 5)]) for start in starts]
    anything = " ".join(rng.sample(hand, min(len(hand), rng.randint(1, 4))))
    return [
        *neighbours,
        anything,
        "pass",
        "take",
        f"give {hand[0]}",
        f"lead {rng.randrange(7)}",
        "BJ",
        "?",
    ]


@pytest.mark.parametrize(("players", "rules"), every_table("dasanjia"))
def test_a_random_match_ends_when_one_side_is_bust(players, rules):
    match = check_match("dasanjia", players, rules, played, tries, most_deals=25)
    bust = [seat for seat, marks in enumerate(match.totals) if marks == 5]
    assert bust
    assert {seat % 2 for seat in match.verdict.facts["winners"]} == {1 - bust[0] % 2}
    assert all(sum(deal.scores) in (1, 3) for deal in match.deals)
