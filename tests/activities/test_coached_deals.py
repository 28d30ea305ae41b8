import pytest
from headless import a_year_later, do, ending, places_asked, settle

import tutor
from tutor.activities import places
from tutor.activities.coached import Phase, Warned
from tutor.activities.intents import Do, Play, Type
from tutor.activities.match import PlayingMatch
from tutor.activities.requests import Signal
from tutor.activities.second_try import SecondTry
from tutor.advice import jobs
from tutor.coach import bots
from tutor.coach.game_coach import GameCoach
from tutor.coach.levels import form_after, level_for
from tutor.coach.plain import suggest
from tutor.rules.registry import NAMES


def sit_down(context, deal=None, **options):
    return PlayingMatch(context, tutor.Match(1, (deal or ending(),)), options)


def kept_mistakes(store):
    a_year_later(store)
    return [(repeat.item, repeat.seat, repeat.skill) for repeat in store.due_repeats()]


def test_advice_for_a_position_that_has_passed_is_never_given(context):
    playing = sit_down(context)
    for intent in (Do.HINT, Do.HINT, Do.HINT, Play("3")):
        playing.send(intent)
    context.coach.answer()
    assert playing.play.hints is None
    assert not context.coach.waiting


def test_a_search_redraws_its_progress_only_for_a_learner_who_is_waiting(context):
    context.settings["warn"] = "on"
    playing = sit_down(context)
    for intent, redraws in ((Do.HINT, False), (Play("4"), True)):
        playing.send(intent)
        playing.outbox.take()
        context.coach.progress(0.4)
        assert (playing.play.hints.share, bool(playing.outbox.take())) == (0.4, redraws)


def test_why_not_answers_without_playing(context):
    playing = sit_down(context)
    do(playing, Do.WHY_NOT)
    assert playing.play.state is Phase.QUESTIONING
    do(playing, Type("4"), Do.CONFIRM)
    assert playing.play.state is Phase.CHOOSING
    assert playing.play.hints.asked == ending().codes["4"]
    assert playing.table.deal.before is None and not kept_mistakes(context.store)


def test_a_move_waits_for_the_coach_and_a_big_mistake_draws_one_warning(context):
    context.settings["warn"] = "on"
    playing = sit_down(context)
    playing.send(Play("4"))
    assert playing.play.state is Phase.CHECKING and playing.play.awaits_coach
    context.coach.answer()
    assert playing.play.state == Warned(ending().codes["4"])
    playing.send(Play("4"))
    assert playing.table.deal.move == "4"
    assert kept_mistakes(context.store) == [(tutor.dumps(ending()), 0, "advice-dasanjia.escape")]


def test_a_held_move_can_be_taken_back(context):
    context.settings["warn"] = "on"
    playing = sit_down(context)
    playing.send(Play("3"))
    do(playing, Do.UNDO)
    assert playing.play.state is Phase.CHOOSING and playing.table.deal.before is None


def test_with_warnings_off_a_search_under_way_still_keeps_the_mistake(context):
    context.coach.runs_apart = True
    playing = sit_down(context)
    playing.send(Play("4"))
    assert playing.table.deal.move == "4"
    settle(playing)
    assert len(kept_mistakes(context.store)) == 1


@pytest.mark.parametrize("level", bots.LEVELS)
def test_only_a_beginner_moves_without_the_worker(context, level):
    playing = sit_down(context, level=level)
    playing.send(Play("4"))
    playing.send(Do.GO_ON)
    assert playing.play.awaits_coach == (level != "beginner")
    settle(playing)
    assert context.coach.asked == [jobs.bot_move] * (level != "beginner")
    assert playing.play.state is Phase.OVER


def test_a_reply_to_a_move_that_was_undone_is_never_played(context):
    playing = sit_down(context, level="strong")
    for intent in (Play("4"), Do.GO_ON, Do.UNDO):
        playing.send(intent)
    settle(playing)
    assert playing.table.deal.before is None


def test_a_card_typed_while_a_bot_thinks_is_kept(context):
    playing = sit_down(context, level="strong")
    for intent in (Play("3"), Type("4"), Do.GO_ON):
        playing.send(intent)
    do(playing, Do.GO_ON)
    assert playing.play.my_turn and playing.play.picker.typed == "4"


@pytest.mark.parametrize("game", NAMES)
def test_the_policy_runs_only_in_the_worker(context, monkeypatch, game):
    networks = GameCoach.networks

    def guarded(coach):
        assert context.coach.working
        return networks(coach)

    monkeypatch.setattr(GameCoach, "networks", guarded)
    playing = PlayingMatch(context, tutor.Match.start(game, 1), {"level": "strong"})
    settle(playing)
    for _ in range(2):
        deal = playing.table.deal
        do(playing, Play(deal.game.write_move(suggest(playing.table.view()).move)))
        assert playing.table.deal is not deal
    assert jobs.bot_move in context.coach.asked


def test_a_deal_moves_the_form_once_however_often_it_is_undone(context):
    assert form_after(0, ending("4", "9").view(0)) == 0
    assert level_for(form_after(0.9, ending("3", "pass", "pass", "4").view(0))) == "casual"
    context.store.set("form/dasanjia", 2.1)
    do(sit_down(context), Play("4"), Do.UNDO, Play("4"))
    assert context.store.get("form/dasanjia", 0) == pytest.approx(1.85)


def test_nothing_can_be_seen_between_two_peoples_turns(context):
    playing = sit_down(context, seating="two")
    do(playing, Do.UNCOVER, Play("4"))
    assert playing.play.state is Phase.COVERED and 3 in playing.table.seats
    playing.outbox.take()
    do(playing, Do.WHY, Do.REVIEW, Do.OPEN_HANDS, Do.UNDO)
    assert set(playing.outbox.take()) == {Signal.REDRAW}
    assert playing.play.state is Phase.COVERED and not playing.table.open


def test_a_review_is_asked_for_with_the_matchs_level(context):
    playing = sit_down(context, level="casual")
    do(playing, Do.REVIEW)
    assert places_asked(playing) == [places.Review(playing.table.deal, (0,), "casual")]


@pytest.mark.parametrize("joins_history", [False, True])
def test_a_second_try_is_undone_no_further_than_its_start(context, joins_history):
    start = ending("3", "pass", "pass")
    again = SecondTry(context, start, ending("4", "9"), (0,), "beginner", joins_history)
    do(again, Do.UNDO)
    assert again.table.deal is start
    do(again, Play("4"), Do.RETRY, Play("4"))
    assert again.play.state is Phase.OVER
    assert len(context.store.deals()) == 2 * joins_history
    assert context.store.match("dasanjia") is None
