"""The same view gets the same advice wherever it is asked for, in either language and on any machine."""

import json
from dataclasses import replace
from itertools import count

import pytest
from coached_deals import decisions
from headless import do, new_context, settle

import tutor
from tutor.activities.coached import Warned
from tutor.activities.intents import Do, Play
from tutor.activities.review import Reviewing
from tutor.activities.second_try import SecondTry
from tutor.advice import desk, hints, reviews
from tutor.cli import main
from tutor.coach import effort
from tutor.coach.advice import why_not
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words


def first_decision(game):
    """One with no earlier choice of that seat's, so that a review of it is quick."""
    history = decisions(game, 1, 1)[0].history()
    choices = [deal for deal in history if len(deal.codes) > 1]
    firsts = {deal.to_move: deal for deal in reversed(choices)}
    return max(firsts.values(), key=history.index)


@pytest.fixture
def command(tmp_path, capsys):
    def run(name, deal, *options):
        file = tmp_path / "deal.toml"
        file.write_text(tutor.dumps(deal), encoding="utf-8")
        assert main([name, str(file), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def without_causes(evaluation):
    """A move that is played or asked about has its cause looked for on more layouts."""
    return replace(evaluation, ranking=[replace(option, cause=()) for option in evaluation.ranking])


def figures(hint):
    return [(each["move"], each["grade"], each["chance"], each["loss"]) for each in hint["ranking"]]


@pytest.mark.parametrize("game", NAMES)
def test_the_hint_the_warning_the_review_and_the_command_line_agree(context, command, game):
    deal = first_decision(game)
    seat = deal.to_move
    context.settings["warn"] = "on"
    playing = SecondTry(context, deal, deal, (seat,), "beginner")
    do(playing, Do.HINT)
    verdict, view = playing.play.hints.evaluation, playing.play.hints.view
    worst = deal.game.write_move(verdict.ranking[-1].move)
    grade = verdict.grade(verdict.ranking[-1].move)

    playing.send(Play(worst))
    assert isinstance(playing.play.state, Warned) == (grade == "big-mistake")

    # In another sitting, which remembers nothing.
    reviewing = Reviewing(new_context(context.store), deal.play(worst), (seat,))
    settle(reviewing)
    reviewed = reviewing.review.decisions[-1]
    assert without_causes(reviewed.evaluation) == without_causes(verdict)
    asking = SecondTry(context, deal, deal, (seat,), "beginner")
    do(asking, Do.WHY_NOT, Play(worst))
    assert why_not(view, asking.play.hints.evaluation, reviewed.move) == reviewed.comment()

    said = {lang: hints.in_words(view, verdict, Words(lang, seat)) for lang in LANGUAGES}
    assert figures(said["en"].as_json()) == figures(said["zh"].as_json())
    assert tutor.hint(deal, lang="en") == said["en"]
    assert command("hint", deal, "--lang", "zh") == json.loads(json.dumps(said["zh"].as_json()))
    graded = command("review", deal.play(worst), "--seat", str(seat), "--lang", "zh")["decisions"][-1]
    assert (graded["move"], graded["best"], graded["grade"]) == (worst, said["en"].move, grade)


def test_a_review_on_two_cores_gives_each_decision_the_hints_own_verdict():
    deal = tutor.new_deal("dasanjia", seed=5)
    advised = []
    while len(advised) < 5:
        if deal.to_move == 0 and len(deal.codes) > 1:
            advised.append(tutor.hint(deal, samples=32))
            deal = deal.play(advised[-1].move)
        else:
            deal = deal.play(deal.legal_moves()[-1])
    found = reviews.review(deal, 0, samples=32)
    assert [hints.in_words(each.view, each.evaluation, Words("en", 0)) for each in found.decisions] == advised
    assert {decision.grade for decision in found.decisions} == {"best"}


@pytest.fixture
def slow_machine(monkeypatch):
    """Makes every look at the clock take a minute."""

    def slow_down():
        clock = count(0, 60)
        for module in (effort, desk):
            monkeypatch.setattr(module, "monotonic", lambda: next(clock))

    return slow_down


@pytest.mark.parametrize(("lang", "thinking"), [("en", "The coach is thinking… "), ("zh", "教练正在想…… ")])
def test_a_slow_machine_says_the_same_and_shows_a_terminal_its_progress(
    stand_in_coach, slow_machine, monkeypatch, tmp_path, capsys, lang, thinking
):
    file = tmp_path / "deal.toml"
    file.write_text(tutor.dumps(tutor.new_deal("dasanjia", seed=2)), encoding="utf-8")

    def printed():
        main(["hint", str(file), "--lang", lang])
        return capsys.readouterr()

    usual = printed()
    slow_machine()
    assert printed() == usual and not usual.err
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    out, status = printed()
    assert out == usual.out
    percents = [int(part[len(thinking) : -1]) for part in status.split("\r") if part.startswith(thinking)]
    assert percents == sorted(percents) and len(set(percents)) > 2
    assert "\n" not in status and not "".join(status.split("\r")[-3:]).strip()  # it is wiped


def test_a_slow_review_shows_a_terminal_its_progress(stand_in_coach, monkeypatch, tmp_path, capsys):
    deal = first_decision("hearts")
    file = tmp_path / "deal.toml"
    file.write_text(tutor.dumps(deal.play(deal.legal_moves()[0])), encoding="utf-8")
    monkeypatch.setattr(reviews, "QUIET_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["review", str(file), "--seat", str(deal.to_move), "--lang", "en"])
    out, status = capsys.readouterr()
    assert "Decisions graded: 0 of 1" in status and "Decisions graded" not in out
