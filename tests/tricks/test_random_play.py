import pytest
from random_play import check_match, every_table

import tutor
from tutor.coach.plain import suggest

GAMES = ("four-jacks", "picture-taking", "two-ten-jack", "hearts")
TABLES = [
    pytest.param(game, *table.values, id=f"{game}-{table.id}")
    for game in GAMES
    for table in every_table(game)
]


def taken_or_on_the_table(deal):
    return [*deal.position.taken, *deal.position.plays]


def tries(deal, rng):
    hand = [str(card) for card in deal.hands[deal.to_move]]
    card = rng.choice(hand)
    misuses = [f"down {card}", f"{card} call", "call", "请王牌", "down", "pass", "draw", "As Ks", "?"]
    return [*rng.sample(hand, min(len(hand), 3)), *rng.sample(misuses, 3)]


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_random_deals_keep_every_invariant(game, players, rules):
    match = check_match(game, players, rules, taken_or_on_the_table, tries, most_deals=3)
    for number, deal in enumerate(match.deals):
        position = deal.position
        assert position.dealer == (number - 1) % players
        assert sum(position.taken) == position.in_play
        if game == "four-jacks":
            assert sum(deal.scores) == -4
        elif game == "picture-taking":
            assert sum(deal.scores) in range(140, 201, 15)
        elif game == "two-ten-jack":
            assert sum(deal.scores) == 0
        else:
            assert sum(map(position.counters_now, range(players))) + position.pool_now() == 20 * players
        if position.trumps:
            assert deal.setup.data["trump"] == "cdh"[number]


def played_out(game, rules):
    match = tutor.Match.start(game, 1, rules=rules)
    while True:
        deal = match.deal
        while deal.to_move is not None:
            deal = deal.play_code(suggest(deal.view(deal.to_move)).move)
        match = match.with_deal(deal)
        if match.verdict:
            return match
        match = match.next_deal()


@pytest.mark.parametrize(
    ("game", "rules", "is_over"),
    [
        ("four-jacks", {}, lambda deals, totals: min(totals) <= -10),
        ("picture-taking", {}, lambda deals, totals: deals == 10),
        ("picture-taking", {"match": "300 points"}, lambda deals, totals: max(totals) >= 300),
        ("two-ten-jack", {}, lambda deals, totals: deals == 9),
        ("two-ten-jack", {"deals": 12}, lambda deals, totals: deals == 12),
        ("hearts", {}, lambda deals, totals: min(totals) == 0),
    ],
)
def test_a_match_ends_when_its_rule_says_and_the_best_total_wins(game, rules, is_over):
    match = played_out(game, rules)
    deals = len(match.deals)
    assert is_over(deals, match.totals)
    assert not is_over(deals - 1, match.game.totals(4, match.finished[:-1]))
    best = tuple(seat for seat, total in enumerate(match.totals) if total == max(match.totals))
    assert match.verdict.facts["winners"] == best
    for lang in ("zh", "en"):
        assert str(abs(max(match.totals))) in tutor.Words(lang, 0).say(match.verdict)
