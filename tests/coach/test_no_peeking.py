"""Moving the cards that a seat cannot see changes nothing that the coach or a bot does for it."""

import random
import tomllib

import librt.random
import pytest
from coached_deals import decisions, steps

import tutor
from tutor.coach import bots
from tutor.coach.game_coach import coach_for
from tutor.coach.network.playouts import playout_at
from tutor.coach.policy import leanings
from tutor.coach.search import evaluate, outlook
from tutor.rules.registry import NAMES


def replayed(deal, one, other):
    """The same moves after two cards change places in the deal; None if they are no longer legal."""
    keys = tomllib.loads(tutor.dumps(deal.history()[0]))
    trade = {str(one): str(other), str(other): str(one)}

    def traded(cards):
        return " ".join(trade.get(card, card) for card in cards.split())

    keys["hands"] = list(map(traded, keys["hands"]))
    if "stock" in keys:
        keys["stock"] = traded(keys["stock"])
    twin = tutor.Deal.start(keys)
    for step in deal.history()[1:]:
        if step.code not in twin.position.moves():
            return None
        twin = twin.play_code(step.code)
    return twin


def seen(deal, seat):
    return [(view.notes, view.move, view.position.hands[seat]) for view in deal.view(seat).history()]


def lookalike(deal, rng):
    """Another deal, in which the mover has seen just the same but other seats hold other cards."""
    seat, twin = deal.to_move, deal
    unseen = deal.game.pack.cards(deal.view(seat).position.unseen)
    for _ in range(12 if len(unseen) > 1 else 0):
        moved = replayed(twin, *rng.sample(unseen, 2))
        if moved and seen(moved, seat) == seen(deal, seat):
            twin = moved
    return None if twin.hands == deal.hands else twin


def answers(deal):
    view = deal.view(deal.to_move)
    moves = [bots.bot_move(view, level, 3) for level in bots.LEVELS[:-1]]  # the expert's is `evaluate`'s
    return evaluate(view, samples=24, seed=3), outlook(view, samples=2, seed=3), moves


@pytest.mark.parametrize("game", NAMES)
def test_moving_unseen_cards_changes_no_evaluation_or_bot_move(game):
    rng, compared = random.Random(game), 0
    for seed in range(20):
        for deal in decisions(game, seed, 1):
            if twin := lookalike(deal, rng):
                assert answers(twin) == answers(deal)
                compared += 1
        if compared == 3:
            return
    pytest.fail("too few deals had cards to move")


@pytest.mark.parametrize("game", NAMES)
def test_the_players_inside_a_playout_do_not_look_at_other_hands(game):
    """They are handed whole layouts, so here nothing but their own restraint keeps them honest."""
    coach, rng = coach_for(game), librt.random.Random(1)
    policy, plain = coach.policy(), coach.plain()
    for seed in range(3):
        for deal in steps(game, seed)[:-1]:
            view = deal.view(deal.to_move)
            known, past = view.position, playout_at(view, coach.features())
            imagined = next(twin for twin in (known.copy() for _ in range(500)) if twin.deal_unseen(rng))
            odds = [leanings(policy, past.fork(each)) for each in (imagined, known, deal.position)]
            assert odds[0] == odds[1] == odds[2]
            assert plain.move(imagined) == plain.move(known)
