"""The plan, a partner's reasons, the coach's alerts and the way to the playbook, with no screen."""

from pathlib import Path

import pytest
from advice_positions import decisions, twins
from headless import do, ending, places_asked, settle

import tutor
from tutor.activities import places
from tutor.activities.coached import Phase, Warned
from tutor.activities.following import Following
from tutor.activities.intents import Do, Play
from tutor.activities.match import PlayingMatch
from tutor.activities.review import Reviewing
from tutor.activities.second_try import SecondTry
from tutor.advice import jobs
from tutor.coach.evaluation import Evaluation
from tutor.coach.game_coach import GameCoach
from tutor.coach.teamwork import fresh_alert
from tutor.course.drills.bank import Bank
from tutor.real_table.followed_deal import FollowedDeal
from tutor.rules.records import from_keys
from tutor.words import LANGUAGES, Words

SAMPLES = Bank(Path(__file__).parents[1] / "ui" / "samples")
# Seat 2, the learner's partner, leads the 3 against Seat 3's last card.
PARTNER_LEADS = {"game": "dasanjia", "hands": ["5 6", "", "4 3", "9", "", ""], "out": [4, 1, 5], "lead": 2}


def after(*moves, record=PARTNER_LEADS):
    return from_keys(record | {"moves": list(moves)})


def sit_down(context, deal, **options):
    return PlayingMatch(context, tutor.Match(1, (deal,)), options)


def said(asides):
    return Words("en", 0).paragraph(asides.answer)


def test_a_plan_is_a_job_that_begins_with_the_hints_move_and_ends_with_the_position(context):
    playing = sit_down(context, ending())
    playing.send(Do.PLAN)
    asides = playing.play.asides
    assert asides.answer is None and context.coach.asked == [jobs.plan]
    settle(playing)
    move = asides.answer.move
    do(playing, Do.HINT, Do.HINT)
    assert not asides.is_open and playing.play.hints.evaluation.best == move
    playing.send(Do.PLAN)
    do(playing, Play("3"))
    assert asides.answer is None and not asides.is_open


@pytest.mark.parametrize("closing", [Do.PLAN, Do.CLOSE_ASIDE])
def test_the_table_waits_while_a_plan_is_read_out_of_turn(context, closing):
    playing = sit_down(context, after(), level="strong")
    playing.send(Do.GO_ON)  # the bot's move is on its way
    do(playing, Do.PLAN)
    assert playing.play.asides.answer.move is None and playing.table.deal.before is None
    do(playing, closing)
    assert playing.table.deal.before is not None


def test_a_learner_who_is_out_is_told_that_there_is_nothing_to_plan(context):
    playing = sit_down(
        context, after(record=PARTNER_LEADS | {"hands": ["", "", "4 3", "9", "5", ""], "out": [0, 1, 5]})
    )
    do(playing, Do.PLAN)
    assert playing.play.asides.refusal.key == "team.no-plan.out"


def test_a_game_without_sides_offers_neither(context):
    playing = PlayingMatch(context, tutor.Match.start("hearts", 1), {})
    do(playing, Do.PLAN, Do.WHY_PARTNER)
    assert not playing.play.asides.is_open and not context.coach.asked


def test_a_side_held_by_one_person_is_planned_for_the_hand_that_moves(context):
    playing = sit_down(context, after(), seating="side")
    do(playing, Do.PLAN)
    assert playing.play.asides.answer.seat == 2 and not playing.play.asides.offers_partner


def test_a_real_deal_has_a_plan_and_partners_too(context):
    deal = from_keys({"game": "dasanjia", "hands": ["4 5 6 7 8 9 10 J Q", *["?9"] * 5], "lead": 4})
    following = Following(context, FollowedDeal(deal.play("5").play("pass")), {})
    do(following, Do.PLAN)
    assert following.asides.answer.move == following.hints.evaluation.best
    do(following, Do.WHY_PARTNER)
    assert following.asides.question.seat == 4 and following.asides.answer


def test_asking_again_goes_back_through_the_partners_moves(context):
    deal = tutor.new_deal("dasanjia", seed=1)
    playing = sit_down(context, deal)
    playing.send(Do.WHY_PARTNER)
    assert playing.play.asides.refusal.key == "team.no-move"
    for _ in range(12):
        deal = deal.play(deal.legal_moves()[0])
    playing = sit_down(context, deal)
    asked = []
    for _ in range(5):
        playing.send(Do.WHY_PARTNER)
        asked.append(playing.play.asides.question and playing.play.asides.question.step)
    theirs = [step for step, past in enumerate(deal.history()[:-1]) if past.to_move in (2, 4)]
    assert asked == [*reversed(theirs), None]
    assert jobs.likely_reason not in [job.func for job, *_ in context.coach.waiting.values()]


def test_during_the_deal_a_partners_reason_is_a_hedged_guess(context, stand_in_playbook):
    hands = ["6 8 J", "7 10 Q", "4 9 K", "5 A 2", "6 7 8", "9 10 J"]
    playing = sit_down(
        context, from_keys({"game": "dasanjia", "hands": hands, "lead": 2}).play("4"), open=True
    )
    do(playing, Do.WHY_PARTNER)
    asides = playing.play.asides
    assert not asides.question.own_view and jobs.own_reason not in context.coach.asked
    assert "probably going by “First to hand”" in said(asides) and playing.play.principle == "cheap"


def test_a_pass_that_no_hand_could_avoid_is_not_given_a_principle(context):
    record = PARTNER_LEADS | {"hands": ["5 BJ", "", "4 3", "9 9", "", ""], "lead": 0}
    playing = sit_down(context, after("BJ", "pass", "pass", record=record))
    do(playing, Do.WHY_PARTNER)
    assert [note.key for note in playing.play.asides.answer] == ["team.forced.nearly-sure"]


@pytest.mark.parametrize("seed", range(4))
def test_a_guess_cannot_depend_on_hidden_cards(context, seed):
    answers = []
    for deal in twins("dasanjia", seed):
        again = SecondTry(context, deal, deal, (deal.to_move,), "beginner")
        answers.append([])
        for _ in range(3):
            do(again, Do.WHY_PARTNER)
            answers[-1].append(again.play.asides.answer)
    assert answers[0] == answers[1] and all(answers[0])


@pytest.mark.parametrize("seed", [1, 3])
def test_any_move_of_a_partners_can_be_asked_about_from_the_tribute_on(context, seed):
    deals = list(decisions("dasanjia", seed))
    deal = deals[-1].history()[14]
    for seat in (deal.history()[0].to_move + 2) % 6, (deal.history()[1].to_move + 4) % 6:
        again = SecondTry(context, deal, deal, (seat,), "beginner")
        do(again, Do.WHY_PARTNER)
        assert again.play.asides.is_open
        while again.play.asides.is_open:
            assert all(Words(lang, seat).paragraph(again.play.asides.answer) for lang in LANGUAGES)
            again.send(Do.WHY_PARTNER)
            context.coach.answer()


def test_after_the_deal_the_review_answers_from_the_partners_own_hand(context, stand_in_playbook):
    reviewing = Reviewing(context, after("3", "pass", "pass", "4"), (0,))
    do(reviewing, Do.WHY_PARTNER)
    assert reviewing.timeline.made == 3 and "no other move" in said(reviewing.asides)
    do(reviewing, Do.WHY_PARTNER)
    assert reviewing.timeline.made == 0 and reviewing.asides.question.own_view
    assert "holding 4 3" in said(reviewing.asides) and reviewing.principle == "block"


def test_the_review_of_an_unfinished_deal_still_guesses(context):
    reviewing = Reviewing(context, after("3", "pass"), (0,))
    do(reviewing, Do.WHY_PARTNER)
    assert not reviewing.asides.question.own_view and "holding" not in said(reviewing.asides)


def test_no_network_runs_outside_the_worker(context, monkeypatch):
    networks = GameCoach.networks
    monkeypatch.setattr(
        GameCoach, "networks", lambda coach: networks(coach) if context.coach.working else 1 / 0
    )
    do(sit_down(context, after("3", "pass")), Do.PLAN, Do.WHY_PARTNER)
    do(Reviewing(context, after("3", "pass", "pass", "4"), (0,)), Do.WHY_PARTNER, Do.DRILL)
    assert {jobs.plan, jobs.likely_reason, jobs.own_reason} <= set(context.coach.asked)


def alerts(hands, out, lead, *moves):
    """What seat 0 is told at each point."""
    deal = from_keys({"game": "dasanjia", "hands": hands, "out": out, "lead": lead, "moves": list(moves)})
    heard = [fresh_alert(past.view(0)) for past in deal.history()]
    assert all(Words(lang, 0).say(alert) for alert in heard if alert for lang in LANGUAGES)
    return [alert and (alert.key.rpartition(".")[2], alert.facts["seat"]) for alert in heard]


def test_the_coach_speaks_up_once_when_a_sweep_threatens():
    hands = ["6 7 8", "", "9 10", "", "J Q", "4 K"]
    assert alerts(hands, [1, 3], 5, "4", "6", "pass", "pass", "pass") == [("swept", 5)] * 2 + [None] * 4
    assert alerts(["6 7", "4 5", "", "9 10", "", "J Q"], [2, 4], 0) == [("sweep", 0)]


def test_the_coach_speaks_up_when_headwind_comes_to_the_learners_side():
    assert alerts(["6 7", "4", "8 9", "5 5", "J Q", "K A"], [], 1, "4") == [None, ("own-wind", 0)]
    assert alerts(["6 7", "5 5", "8 9", "4", "J Q", "K A"], [], 3, "4") == [None, ("wind", 2)]
    assert alerts(["6 7", "5 5", "4", "8 9", "J Q", "K A"], [], 2, "4") == [None, None]


def test_an_alert_outlasts_a_turn_with_no_choice():
    hands = ["6 7", "BJ", "8 9", "5 5", "J Q", "K A"]
    assert alerts(hands, [], 1, "BJ", *["pass"] * 5)[1:] == [("own-wind", 0)] * 6


@pytest.mark.parametrize(
    ("setting", "warned"), [("off", []), ("on", ["big-mistake"]), ("mistakes", ["mistake", "big-mistake"])]
)
def test_the_setting_says_which_faults_draw_a_warning(context, monkeypatch, setting, warned):
    context.settings["warn"] = setting
    for grade in ("inaccuracy", "mistake", "big-mistake"):
        monkeypatch.setattr(Evaluation, "grade", lambda self, move, grade=grade: grade)
        again = SecondTry(context, ending(), ending(), (0,), "beginner")
        do(again, Play("4"))
        assert again.play.state == (Warned(ending().codes["4"], grade) if grade in warned else Phase.OVER)


def test_why_not_takes_a_full_look_at_a_move_that_the_hint_only_glanced_at(context, stand_in_playbook):
    playing = sit_down(context, SAMPLES.find("kang-11b9f5fb").deal())  # 4 5 7 J, and only the jack will do
    hints = playing.play.hints
    do(playing, Do.WHY_NOT, Play("4"))
    assert context.coach.asked == [jobs.evaluate]  # the likeliest fault has had it already
    for intent in (Do.WHY_NOT, Play("5")):
        playing.send(intent)
    assert hints.looking_closer
    do(playing, Do.HINT)
    assert not hints.looking_closer and not context.coach.waiting
    do(playing, Do.WHY_NOT, Play("5"))
    do(playing, Do.WHY_NOT, Play("5"))
    assert hints.evaluation.option(hints.asked).cause and context.coach.asked.count(jobs.causes) == 2


def test_the_card_opens_at_the_principle_of_the_last_hint(context, stand_in_playbook):
    playing = sit_down(context, ending())
    do(playing, Do.HINT)
    assert context.adviser.last_principle("dasanjia") is None  # the first step gives nothing away
    do(playing, Do.HINT, Play("3"), Do.OPEN_PLAYBOOK)
    assert places_asked(playing) == [places.Playbook()]
    assert context.adviser.last_principle("dasanjia") == "block"
    assert context.adviser.last_principle("hearts") is None


def test_a_review_drills_the_principle_that_it_says_to_take_away(context, stand_in_playbook):
    for moves, asked in [(["4", "9"], [places.PrincipleDrills("dasanjia", "block")]), (["3"], [])]:
        reviewing = Reviewing(context, ending(*moves), (0,))
        settle(reviewing)
        do(reviewing, Do.DRILL)
        assert places_asked(reviewing) == asked
