"""Reviews, replays, mistakes that come back, and a real deal that is followed."""

import pytest
from headless import a_year_later, do, ending, settle

import tutor
from tutor.activities import following
from tutor.activities.following import Following
from tutor.activities.intents import Do, Leap, Play, Type
from tutor.activities.match import PlayingMatch
from tutor.activities.mistakes import RetryingMistakes
from tutor.activities.replay import Replaying
from tutor.activities.requests import TryAgain
from tutor.activities.review import Phase, Refused, Reviewing
from tutor.advice import jobs, reviews
from tutor.progress.mistakes import due_mistakes
from tutor.real_table.followed_deal import FollowedDeal


def test_a_review_is_graded_a_decision_at_a_time(context):
    reviewing = Reviewing(context, ending("4", "9"), (0,))
    context.coach.answer_one()
    assert reviewing.state is Phase.GRADING and list(reviewing.grader.decisions) == [0]
    settle(reviewing)
    assert [decision.grade for decision in reviewing.review.worst()] == ["big-mistake"]
    do(reviewing, Do.NEXT_FAULT, Play("3"))
    (request,) = (each for each in reviewing.outbox.take() if isinstance(each, TryAgain))
    assert (request.start.before, request.now.move) == (None, "3")


def test_a_review_takes_the_hints_own_figures(context):
    playing = PlayingMatch(context, tutor.Match(1, (ending(),)), {})
    do(playing, Do.HINT, Play("4"))
    settle(Reviewing(context, playing.table.deal, (0,)))
    assert context.coach.asked == [jobs.evaluate, jobs.outlook, jobs.outlook]


def test_a_review_is_in_the_order_of_play_whichever_verdict_comes_first(context):
    deal = tutor.new_deal("four-jacks", seed=1)
    for _ in range(12):
        deal = deal.play(deal.legal_moves()[0])
    reviewing = Reviewing(context, deal, (deal.history()[0].to_move,))
    context.coach.waiting = dict(reversed(context.coach.waiting.items()))
    settle(reviewing)
    steps = [decision.step for decision in reviewing.review.decisions]
    assert len(steps) > 1 and steps == sorted(reviewing.grader.decisions)
    assert reviewing.grader.share == 1


def test_another_seat_drops_the_grading_under_way(context):
    reviewing = Reviewing(context, ending("4", "9"), (0,))
    do(reviewing, Do.NEXT_SEAT)
    assert reviewing.review.start.seat == 1 and not reviewing.review.decisions


def test_a_deal_that_is_too_long_is_refused_before_any_search(context, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_MOVES", 1)
    assert isinstance(Reviewing(context, ending("4", "9"), (0,)).state, Refused)
    assert not context.coach.asked


def test_a_replay_leaps_by_tricks_and_stops_at_its_ends(context):
    replaying = Replaying(context, ending("3", "pass", "pass", "4"), 0)
    stops = []
    for way in (-1, 1, 1, 1, -1):
        do(replaying, Leap(way))
        stops.append(replaying.timeline.made)
    assert stops == [0, 3, 4, 4, 3]


@pytest.mark.parametrize(("move", "right"), [("3", True), ("4", False)])
def test_a_mistake_gets_one_try_and_waits_for_its_verdict(context, move, right):
    context.store.keep_mistake(tutor.dumps(ending()), 0, "dasanjia.escape", "dasanjia")
    a_year_later(context.store)
    retrying = RetryingMistakes(context, due_mistakes(context.store))
    for intent in (Play(move), Play("3"), Do.ONWARD):
        retrying.send(intent)
    assert retrying.awaits_coach and due_mistakes(context.store)
    settle(retrying)
    assert retrying.state.right == right and not due_mistakes(context.store)


def test_a_real_deal_is_advised_judged_and_saved(context):
    real = Following(context, FollowedDeal(ending()), {})
    settle(real)
    assert real.my_turn and real.hints.evaluation.best == ending().codes["3"]
    do(real, Play("4"))
    assert real.state is following.Phase.REPORTING and real.hints.asked == ending().codes["4"]
    assert context.coach.asked == [jobs.evaluate]
    do(real, Type("5 6"), Do.CONFIRM)
    assert real.table.refusal and real.picker.typed == "5 6"
    assert context.store.get("sitting", {})["entries"] == ["4"]
    do(real, Do.UNDO)
    assert real.my_turn and context.store.get("sitting", {})["entries"] == []
