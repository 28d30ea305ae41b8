"""What the networks are shown."""

import librt.random
import pytest
from coached_deals import steps

from tutor.coach.game_coach import coach_for
from tutor.coach.network.features import Rows
from tutor.coach.network.playouts import Questions, opened, playout_at
from tutor.rules.registry import NAMES

SEEDS = range(4)


def some_steps(game, seed):
    deals = steps(game, seed)[:-1]
    return deals[:6] + deals[6 :: 1 + len(deals) // 12]


def layout_of(known, rng):
    return next(twin for twin in (known.copy() for _ in range(5000)) if twin.deal_unseen(rng))


def for_actor(playout):
    questions = Questions()
    questions.add(playout)
    return questions.all_moves(), questions.states.packed.getvalue(), questions.options.packed.getvalue()


def for_reader(playout, move):
    rows = Rows()
    playout.features.describe_seen(playout.position, playout.position.as_seen(move), rows)
    playout.witness(playout.position, move)
    return rows.packed.getvalue(), list(playout.memory)


@pytest.mark.parametrize("game", NAMES)
def test_the_actor_and_the_reader_see_the_same_however_the_hidden_cards_lie(game):
    features, rng, moved = coach_for(game).features(), librt.random.Random(1), 0
    for seed in SEEDS:
        for deal in some_steps(game, seed):
            view = deal.view(deal.to_move)
            past, imagined = playout_at(view, features), layout_of(view.position, rng)
            moved += list(imagined.hands) != list(deal.position.hands)
            real = for_actor(past.fork(deal.position))
            assert for_actor(past.fork(imagined)) == for_actor(past) == real
            # The reader may not see the mover's hand either.
            public, move = deal.position.copy(), real[0][-1]
            public.hide(0)
            told = for_reader(past.fork(deal.position), move)
            assert for_reader(past.fork(public), move) == told
            assert for_reader(past.fork(layout_of(public, rng)), move) == told
    assert moved > 20


@pytest.mark.parametrize("game", NAMES)
def test_rows_have_one_length_for_all_players_and_house_rules(game):
    features, lengths = coach_for(game).features(), set()
    for seed in SEEDS:
        for deal in some_steps(game, seed):
            playout = playout_at(deal.view(deal.to_move), features).fork(deal.position)
            moves, state, options = for_actor(playout)
            critic, (reader, _) = opened([playout]).packed.getvalue(), for_reader(playout, moves[0])
            lengths.add((len(state), len(options) / len(moves), len(critic), len(reader)))
    assert len(lengths) == 1
