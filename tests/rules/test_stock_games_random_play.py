import random

import librt.random
import pytest
from random_play import check_match, every_table

import tutor
from tutor.coach.plain import suggest
from tutor.games.fifty_one import bot as fifty_one
from tutor.games.page_one import bot as page_one
from tutor.notation.cards import write_cards
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, NOBODY
from tutor.rules.records import from_keys, to_keys


def page_one_piles(deal):
    return [deal.position.aside, *deal.position.trick]


def page_one_tries(deal, rng):
    cards = [str(card) for card in rng.choices(deal.hands[deal.to_move], k=2)]
    return [*cards, f"{cards[0]} call", " ".join(cards), "draw", "draw 7h", "call", "pass", "joker", "?", ""]


def fifty_one_piles(deal):
    return [deal.position.aside, deal.position.table]


def fifty_one_tries(deal, rng):
    mine, other = rng.sample(deal.hands[deal.to_move], 2)
    there = rng.choice(deal.position.names(deal.position.table))
    swaps = [f"swap {mine} {other}", f"swap {there} {mine}", f"swap {mine}", f"swap As {there}"]
    return [*swaps, "swap all", "sweep", "call", "pass", "stop", "draw", "sweep 2c 3c 4c 5c 6c"]


@pytest.mark.parametrize(("players", "rules"), every_table("page-one"))
def test_random_deals_of_page_one(players, rules):
    match = check_match("page-one", players, rules, page_one_piles, page_one_tries, most_deals=5)
    assert [deal.history()[0].to_move for deal in match.deals] == [n % players for n in range(5)]
    assert all(sum(deal.scores) <= 1 for deal in match.deals)
    assert {match.totals[seat] for seat in match.verdict.facts["winners"]} == {max(match.totals)}


@pytest.mark.parametrize(("players", "rules"), every_table("fifty-one"))
def test_random_deals_of_fifty_one(players, rules):
    match = check_match(
        "fifty-one", players, rules, fifty_one_piles, fifty_one_tries, most_deals=5, guided=0.6
    )
    assert all(20 <= max(deal.scores) <= 51 for deal in match.deals)
    best = max(match.totals, key=lambda total: (total.won, total))
    assert match.verdict.facts["total"] == best


@pytest.mark.parametrize(("game", "bot"), [("page-one", page_one), ("fifty-one", fifty_one)])
def test_the_bots_choose_alike_however_the_unseen_cards_lie(game, bot):
    moves, rng = zeros(MOST_MOVES), librt.random.Random(1)
    for seed in range(8):
        position = tutor.new_deal(game, 3 + seed % 3, seed).position.copy()
        while position.turn != NOBODY:
            move = bot.choose(position, moves, position.legal(moves))
            twin = position.copy()
            twin.hide(1 << position.turn)
            assert bot.choose(twin, moves, twin.legal(moves)) == move
            if twin.deal_unseen(rng):
                assert bot.choose(twin, moves, twin.legal(moves)) == move
            position.play(move)


def as_entered(step):
    """A move as the player at seat 0 of a real table would type it, with the cards just seen."""
    before, after = step.before.position, step.position
    seen = 0
    if step.move == "draw" and before.turn == 0:
        seen = after.hands[0] & ~before.hands[0]
    elif step.move in ("sweep", "swap all"):
        seen = after.table
    return f"{step.move} {write_cards(after.names(seen))}"


@pytest.mark.parametrize("game", ["page-one", "fifty-one"])
@pytest.mark.parametrize("seed", range(12))
def test_a_whole_deal_can_be_entered_from_one_seat_of_a_real_table(game, seed):
    rng = random.Random(seed)
    deal = tutor.new_deal(game, 3 + seed % 5, seed)
    keys = to_keys(deal)
    keys["hands"] = [keys["hands"][0], *(f"?{len(hand)}" for hand in deal.hands[1:])]
    entered = from_keys(keys | {"stock": f"?{len(deal.stock)}"})
    while deal.to_move is not None:
        if deal.to_move == 0:
            assert suggest(entered.view(0)) == suggest(deal.view(0))
        plain = deal.game.write_move(suggest(deal.view(deal.to_move)).move)
        deal = deal.play(plain if rng.random() < 0.8 else rng.choice(deal.legal_moves()))
        entered = entered.play(as_entered(deal))
        assert list(entered.position.counts) == list(deal.position.counts)
    assert entered.hands[0] == deal.hands[0]
    assert tutor.loads(tutor.dumps(entered)).hands == entered.hands
