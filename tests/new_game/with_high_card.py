"""Run by `test_new_game.py`, in a process whose registry lists the toy game."""

import asyncio
import pickle
from contextlib import closing
from functools import partial
from random import Random

import pytest
from driving import learner
from studying import give

import tutor
from tutor import cli
from tutor.advice import jobs
from tutor.advice.worker import Worker
from tutor.course.check import check_course
from tutor.course.library import shipped
from tutor.course.quiz.pool import pool_of
from tutor.real_table import real_game_for
from tutor.rules.registry import NAMES, find_game
from tutor.words import LANGUAGES, Words

GAME = "high-card"
TITLES = {"en": "High Card", "zh": "比大小"}
# You play last. The jack is enough for this trick, and leaves the king to take another.
RECORD = """
game = "High Card"
hands = ["Js Ks", "9s Qs", "5s 10s"]
lead = 1
moves = ["9s", "10s"]
"""


def test_it_is_listed_after_the_shipped_games():
    assert NAMES[-1] == GAME and len(NAMES) == 8


@pytest.mark.parametrize("lang", LANGUAGES)
def test_its_words_join_the_shared_catalogues(lang):
    words = Words(lang)
    assert words(f"common.game.{GAME}") == TITLES[lang]
    assert "四J" in words("common.game.four-jacks")


def test_a_match_is_played_and_recorded():
    match = tutor.Match.start(GAME, seed=1)
    while not match.verdict:
        if match.deal.to_move is None:
            match = match.next_deal()
        match = match.with_deal(match.deal.play(match.deal.legal_moves()[0]))
    assert sum(match.totals) == 8
    assert tutor.loads(tutor.dumps(match.deal)).scores == match.deal.scores


def test_moves_are_explained_and_refused():
    deal = tutor.loads(RECORD)
    assert tutor.explain(deal.play("Js"))[-1] == "Seat 0 takes the trick with J♠."
    with pytest.raises(tutor.IllegalMove, match="Q♠"):
        deal.play("Qs")


@pytest.mark.parametrize(
    ("lang", "reason"),
    [("en", "your K♠ will nearly always take a later trick"), ("zh", "留下的 ♠K 以后十有八九会再收一轮")],
)
def test_a_hint_gives_the_games_own_reason(lang, reason):
    hint = tutor.hint(tutor.loads(RECORD), samples=200, lang=lang)
    assert hint.move == "Js" and reason in hint.text


def test_the_coachs_own_process_knows_it():
    deal = tutor.loads(RECORD)
    assert pickle.loads(pickle.dumps(deal.view(0))).game is find_game(GAME)
    with closing(Worker()) as worker:
        worker.start()
        job = partial(jobs.bot_move, jobs.Viewpoint.of(deal), "beginner", 0)
        assert worker.submit(job).result(timeout=60) == deal.read_move("Js")
        assert worker.process, "the job was done in this process"


def test_the_command_line_knows_it(tmp_path, capsys):
    path = tmp_path / "deal.toml"
    path.write_text(RECORD, encoding="utf-8")
    assert cli.main(["hint", str(path), "--samples", "200", "--lang", "en"]) == 0
    assert "Win cheaply" in capsys.readouterr().out


def test_its_drills_are_in_the_bank():
    drills = [drill for drill in tutor.drills() if drill.game == GAME]
    assert len(drills) == 4
    for drill in drills:
        assert set(drill.answers) < set(tutor.loads(drill.record).legal_moves())


def test_its_course_is_checked_and_asked_about():
    course = shipped().courses[GAME]
    assert not check_course(course, shipped(), bilingual=True).faults
    question = pool_of(course).ask(f"{GAME}.trick", Random(1), asked=())
    assert question.answer == (question.sequel.scores.index(1),)


def test_a_real_table_position_can_be_entered():
    form = real_game_for(GAME).position_form(find_game(GAME), {"hand": "♠2 5 9 K"})
    assert form.deal().legal_moves() == ["2s", "5s", "9s", "Ks"]


@pytest.mark.parametrize("lang", LANGUAGES)
async def test_the_app_offers_it(lang):
    async with learner(lang=lang) as person:
        assert await person.sees(TITLES[lang])


async def test_a_match_in_the_app_with_a_hint():
    async with learner(f"play:{GAME}") as person:
        await person.do("enter", "h")
        assert await person.sees("Which of your cards beat those on the table?")
        await person.do("h")
        await until(person, "Spend no more on a trick than it takes.")
        while not person.screen.activity.match.verdict:
            before = person.activity.deal
            if before.to_move is None:
                await person.press("enter")
            else:
                await person.make(before.legal_moves()[0])
            assert person.activity.deal is not before
        assert await person.sees("The most tricks went to")


async def until(person, text):
    async with asyncio.timeout(60):
        while not await person.sees(text):
            await asyncio.sleep(0.05)


async def test_a_drill_in_the_app():
    async with learner(f"drill:{GAME}") as person:
        await person.press("enter")
        drill = person.activity.drill
        assert drill.game == GAME
        await person.make(drill.answers[0])
        assert await person.sees("Right:")


async def test_a_quiz_in_the_app():
    async with learner(f"quiz:{GAME}") as person:
        await person.press("enter")
        assert await person.sees("Who takes the trick?")
        await give(person)
        assert await person.sees("the trick with")
        assert person.app.store.answered("quiz")
