import time

import pytest
from driving import ROOMY, learner

from tutor.activities.exercise import Phase
from tutor.progress.memory import DAY
from tutor.rules.registry import NAMES
from tutor.ui.commands import Command

SPELLINGS = [
    "sq", "SQ", "h10", "d7", "c3", "s4h9", "7h", "7c7d", "h 10", "红桃10", "kjoker", "big joker",
    "7h call", "7hcall", "draw", "swap 4h 9s", "swap all", "sweep", "call", "down 4s", "down ?", "7,7",
    "small joker",
]  # fmt: skip


@pytest.mark.parametrize("way", [*(f"drill:{game} enter" for game in NAMES), "play:hearts enter"])
async def test_typing_runs_no_command(way, monkeypatch):
    async with learner() as person:
        await person.go(way)
        screen, ran = person.screen, []
        commands = screen.commands
        monkeypatch.setattr(screen, "run_key", ran.append)
        for text in [*SPELLINGS, *["red joker"] * ("dasanjia" in way)]:
            person.activity.picker.clear()
            for key in text.lower():
                assert screen.takes_key("space" if key == " " else key), (text, key)
            assert (person.activity.picker.typed, ran) == (text.lower(), [])
            screen.takes_key("escape")
        assert any(isinstance(each, Command) and each.keys == "h" for each in commands())
        await person.type("hhh\n")
        assert ran == ["h", "h"]


async def test_the_word_pass_only_passes():
    async with learner("lesson:dasanjia/first-card", size=ROOMY) as person:
        await person.type("pass\n")
        assert (
            person.activity.state is not Phase.SHOWN
            and person.screen.activity.index == 0
            and not person.activity.picker.typed
        )


async def test_the_terminals_cursor_is_where_the_typing_shows():
    async with learner("lesson:basics/cards", size=ROOMY) as person:
        await person.type("sq")
        rows = await person.rows()
        x, y = person.app.cursor_position
        assert rows[y][x - 2 : x + 1] == "sq_"
        await person.go("real:position down")
        await person.rows()
        assert person.screen.menu.region.contains_point(person.app.cursor_position)
        await person.go("real:position down enter")
        await person.rows()
        assert person.screen.box.region.contains_point(person.app.cursor_position)


async def test_a_shown_answer_is_not_a_solved_one_after_coming_back():
    async with learner("lesson:dasanjia/first-card", size=ROOMY) as person:
        await person.type("ss")
        assert await person.sees("does not count as solved")
        await person.go("lesson:dasanjia/first-card")
        await person.make(person.activity.exercise.best(person.activity.deal))
        store = person.app.store
        assert [day[1:] for day in store.days()] == [(1, 0)]
        assert not store.lessons()["dasanjia/first-card"].passed


async def test_why_after_a_missed_drill_is_about_the_miss():
    async with learner() as person:
        await person.go("drill:hearts enter")
        drilling = person.activity
        evaluation = drilling.drill.evaluation(drilling.start)
        await person.make(
            next(move for move, code in drilling.deal.codes.items() if not evaluation.option(code).equal)
        )
        await person.press("w")
        assert await person.sees("Wrong:") and person.screen.view.seats == (0,)


async def test_a_lesson_opens_at_its_top():
    async with learner("lesson:hearts/pool") as person:
        await person.rows()
        assert person.screen.coach.scroll_y == 0


async def test_a_miss_is_named_once():
    async with learner() as person:
        await person.go("quiz:hearts enter")
        while not person.screen.quiz.over:
            asking = person.activity
            wrong = next((number,) for number in range(3) if not asking.question.is_right((number,)))
            asking.hand_in(wrong)
            person.screen.redraw()
            await person.settle()
            assert person.screen.coach.text.count("Not quite") == 1
            await person.press(*["enter"] * (not person.screen.quiz.over))


async def test_home_counts_what_today_lists():
    from tutor.course.drills.bank import shipped_bank

    async with learner() as person:
        store, now = person.app.store, time.time()
        store.clock = lambda: now - 5 * DAY
        for drill in list(shipped_bank().of("kang").values())[:11]:
            store.keep_drill(drill.id, drill.rule, drill.game)
        store.record_answer("no.such-rule", "hearts", "lesson", "x", False)
        store.clock = lambda: now
        await person.go("help: escape")
        await person.rows()
        assert "8" in person.screen.courses.entries[1].label
        await person.go("today:")
        assert "8" in person.screen.menu.entries[0].label


async def test_a_form_follows_the_game_being_learnt():
    async with learner() as person:
        await person.go("real:position right")
        chosen = person.screen.game
        await person.go("real:position")
        assert person.screen.game == chosen != "hearts"
        await person.go("lesson:hearts/pool escape real:position")
        assert person.screen.game == "hearts"
