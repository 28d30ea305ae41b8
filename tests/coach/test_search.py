from itertools import count

import pytest
from coached_deals import decisions, layouts, steps

import tutor
from tutor.coach import effort as clockwork
from tutor.coach.bots import bot_move
from tutor.coach.game_coach import coach_for
from tutor.coach.search import ROUGH, evaluate, outlook
from tutor.coach.trials import Trials
from tutor.rules.bits import size
from tutor.rules.registry import NAMES


def opening(game="dasanjia"):
    deal = tutor.new_deal(game, seed=2)
    while len(deal.codes) < 3:
        deal = deal.play(deal.legal_moves()[0])
    return deal.view(deal.to_move)


@pytest.mark.parametrize("game", NAMES)
def test_an_evaluation_ranks_every_move_and_never_faults_its_own(game):
    view = opening(game)
    found = evaluate(view, samples=2, seed=5)
    assert found == evaluate(view, samples=2, seed=5)
    assert found.samples == 2
    assert sorted(option.move for option in found.ranking) == sorted(view.position.moves())
    assert (found.option(found.best).loss, found.grade(found.best)) == (0, "best")
    assert all(0 <= option.chance <= 1 and option.loss >= 0 for option in found.ranking)
    # Two layouts are no evidence, for the hint or against the learner.
    assert found.best == evaluate(view, seconds=0).best == bot_move(view, "strong")
    assert {found.grade(option.move) for option in found.ranking[1:] if not option.lapse} == {"unclear"}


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


def test_the_default_effort_owes_nothing_to_the_clock_or_to_earlier_searches(monkeypatch):
    view, shares = opening(), []
    first = evaluate(view)
    other = evaluate(view, seed=1)
    clock = count(0, 3600)
    monkeypatch.setattr(clockwork, "monotonic", lambda: next(clock))
    assert evaluate(view, progress=shares.append) == first and not first.rough
    assert [each.value for each in other.ranking] != [each.value for each in first.ranking]
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize("game", NAMES)
def test_another_seed_draws_other_layouts(game):
    first, again, other = (
        [list(layout.hands) for layout in layouts(opening(game), seed).sample(5)] for seed in (1, 1, 2)
    )
    assert first == again and not any(hands in first for hands in other)


def test_seconds_are_a_limit_and_the_answer_says_when_it_was_reached(monkeypatch):
    view, kinds = opening(), []
    for seconds in (1, 2, 4, 8, 12, 16, 24, 32, 48):
        clock = count()  # each look takes a second
        monkeypatch.setattr(clockwork, "monotonic", clock.__next__)
        found = evaluate(view, seconds=seconds)
        assert next(clock) <= seconds + 3
        assert found.rough == (0 < found.samples < ROUGH)
        assert found.samples or found == evaluate(view, seconds=0)
        kinds.append("rough" if found.rough else "full" if found.samples else "blank")
    assert kinds[0] == "blank" and "rough" in kinds


@pytest.mark.parametrize("patience", [0, 3, 30])
def test_a_search_stops_when_told_to(patience):
    view, asked = opening(), count()
    found = evaluate(view, samples=10_000, stop=lambda: next(asked) >= patience)
    assert next(asked) <= patience + 2
    assert found.samples < 1000 and found.best in view.position.moves()


@pytest.mark.parametrize("rollouts", ["policy", "varied", "plain", "random"])
def test_each_kind_of_rollout_finishes_a_deal(rollouts):
    view = opening()
    trials = Trials(view, coach_for("dasanjia"), view.seat, rollouts=rollouts)
    playout = trials.after(view.position.moves()[0], 0)
    trials.play_on([playout])
    assert playout.position.marked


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
