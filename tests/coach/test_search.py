import pytest
from coached_deals import decisions, steps

import tutor
from tutor.coach.bots import LEVELS, SEARCHING, bot_move
from tutor.coach.game_coach import coach_for
from tutor.coach.policy import ROW, TABLE
from tutor.coach.search import evaluate, layouts, outlook, player
from tutor.rules.bits import size, zeros
from tutor.rules.position import MOST_MOVES
from tutor.rules.registry import NAMES


@pytest.mark.parametrize("game", NAMES)
def test_an_evaluation_ranks_every_move_and_never_faults_its_own(game):
    for deal in decisions(game, 1, 1):
        view = deal.view(deal.to_move)
        found = evaluate(view, samples=2, seed=5)
        assert found == evaluate(view, samples=2, seed=5)
        assert found.samples == 2
        assert sorted(option.move for option in found.ranking) == sorted(deal.position.moves())
        assert (found.option(found.best).loss, found.grade(found.best)) == (0, "best")
        assert all(0 <= option.chance <= 1 and option.loss >= 0 for option in found.ranking)
        # Two layouts are no evidence, for the hint or against the learner.
        assert found.best == evaluate(view, seconds=0).best == bot_move(view, "strong")
        assert {found.grade(option.move) for option in found.ranking[1:]} == {"unclear"}


@pytest.mark.parametrize("game", NAMES)
def test_every_level_moves_legally(game):
    for deal in decisions(game, 2, 5):
        for level in set(LEVELS) - set(SEARCHING):
            assert bot_move(deal.view(deal.to_move), level, 1) in deal.position.moves()


@pytest.mark.parametrize("game", NAMES)
def test_a_finished_deal_has_a_certain_outlook(game):
    end = steps(game, 3)[-1]
    judge = coach_for(game).judge(end.position)
    for seat in range(end.players):
        found = outlook(end.view(seat), samples=2)
        assert (found.value, found.chance) == (
            judge.value(end.position, seat),
            judge.success(end.position, seat),
        )


@pytest.mark.parametrize("game", NAMES)
def test_layouts_fit_the_view(game):
    for deal in decisions(game, 4, 3):
        view = deal.view(deal.to_move)
        known = view.position
        for layout in layouts(view).sample(3):
            assert [size(hand) for hand in layout.hands] == list(known.counts)
            assert size(sum(layout.hands)) == sum(known.counts)
            for seat, hand in enumerate(layout.hands):
                assert hand & ~known.unseen == known.hands[seat]
                assert not hand & known.unseen & known.barred[seat]


@pytest.mark.parametrize("game", NAMES)
def test_the_policy_stays_inside_its_tables(game):
    policy, moves = coach_for(game).policy(), zeros(MOST_MOVES)
    assert len(policy.weights) == coach_for(game).tables * TABLE
    for seed in range(4):
        for deal in steps(game, seed)[:-1]:
            count = deal.position.legal(moves)
            policy.rate(deal.position, moves, count)
            rows = list(policy.rows)
            assert all(
                0 <= entry < TABLE for at in range(count) for entry in rows[at * ROW :][: policy.width]
            )


def test_a_search_stops_when_told_to():
    deal = tutor.new_deal("four-jacks", seed=1)
    asked = iter([False, True])
    found = evaluate(deal.view(deal.to_move), samples=10_000, stop=lambda: next(asked))
    assert found.samples < 100
    assert found.best in deal.position.moves()


@pytest.mark.parametrize("rollouts", ["policy", "varied", "plain", "random"])
def test_each_rollout_policy_finishes_a_deal(rollouts):
    view = tutor.new_deal("dasanjia", seed=1).view(0)
    (layout,) = layouts(view).sample(1)
    player(view, rollouts).finish(layout)
    assert layout.marked


def test_only_a_hand_in_sight_can_be_advised():
    deal = tutor.new_deal("hearts", seed=1)
    with pytest.raises(ValueError, match="not in this view"):
        evaluate(deal.view((deal.to_move + 1) % 4))


@pytest.mark.parametrize(
    "effort", [{"seconds": -1}, {"samples": -1}, {"seconds": float("nan")}, {"seconds": float("inf")}]
)
def test_an_impossible_effort_is_refused(effort):
    deal = tutor.new_deal("hearts", seed=1)
    with pytest.raises(ValueError, match="finite and not negative"):
        evaluate(deal.view(deal.to_move), **effort)
