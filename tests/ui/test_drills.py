"""Drill mode, by keys and clicks."""

from pathlib import Path

import pytest
from driving import EVERY_LOOK, learner, new_app, snapshot

from tutor.activities.counting import Phase
from tutor.activities.intents import Do, Play
from tutor.course.drills.bank import Bank
from tutor.progress.drilling import SET_LENGTH, rating_of
from tutor.progress.memory import DAY
from tutor.rules.registry import NAMES
from tutor.ui.screens.drill import RunScreen
from tutor.ui.screens.drill_summary import SummaryScreen
from tutor.ui.screens.lesson import LessonScreen

# You lead from 4 5 7 J, and the next player has one card. Only the jack is likely to stop it.
CLOSED = "kang-11b9f5fb"
# With all hands open, only the little joker blocks the next player's queen. Then the 4s must go together.
OPEN = "kang-c1e7f1e0"


@pytest.fixture
def samples(monkeypatch, stand_in_playbook):
    """Those two drills, which stay as they are when the bank is mined again."""
    bank = Bank(Path(__file__).parent / "samples")
    for module in ("tutor.ui.routes", "tutor.activities.menus.new_drill"):
        monkeypatch.setattr(f"{module}.shipped_bank", lambda: bank)


def wrong_move(drill):
    return list(drill.figures)[-1]


async def test_a_wrong_answer_is_refuted_on_the_table_and_then_the_right_one_is_shown(samples):
    async with learner(f"drill:{CLOSED}", counter="off") as person:
        assert await person.sees("K×1 9×2 5×2") and not person.activity.table.view().position.hands[1]
        await person.make("4")
        await person.thought()
        assert await person.sees("Wrong: 4. Best: J.") and await person.sees("% of layouts")
        layout = person.activity.deal.before.hands
        assert person.activity.table.view().position.hands[1]
        await person.press("enter")
        assert person.activity.deal.scores == (0, 0, 1, 0, 0, 0) and await person.sees("Press s to see")
        await person.do("s")
        assert person.activity.deal.before.hands == layout
        await person.press("enter")
        assert person.activity.deal.scores == (0, 1, 0, 0, 0, 0)
        await person.do("r")
        await person.make("J")
        await person.thought()
        assert await person.sees("That is the move: J.") and await person.sees("one card left")
        assert await person.sees("Costs include tribute")


async def test_the_lesson_is_a_key_away():
    async with learner("drill:dian") as person:
        await person.do("enter", "s", "o")
        assert isinstance(person.screen, LessonScreen) and "dasanjia.slip" in person.screen.lesson.teaches


async def test_an_open_drill_is_played_to_the_end_and_a_later_slip_is_caught(samples):
    async with learner(f"drill:{OPEN}") as person:
        await person.make("LJ")
        assert await person.sees("Now play it to the end.")
        turning_point = person.activity.deal
        await person.make("4")
        assert await person.sees("That throws it away") and not await person.sees("tribute")
        await person.press("enter")
        assert sum(person.activity.deal.scores[::2]) == 1
        await person.do("r")
        assert person.activity.deal is turning_point
        await person.make("4 4")
        assert person.activity.deal.scores[1] == 1 and await person.sees("You kept the best result")


async def test_a_set_ends_with_a_summary_and_its_misses_come_back_today():
    async with learner("drill:dasanjia") as person:
        await person.press("enter")
        assert await person.sees("1/8 Mixed tactics")
        missed = person.activity.drill
        await person.do("s", "]")
        for _ in range(SET_LENGTH - 1):
            await person.press("]")  # a drill cannot be skipped before it is tried
            person.screen.send(Play(person.activity.drill.answers[0]))
            await person.press("]")
        assert await person.sees("7 of 8 right") and await person.sees("1100 →")
        await person.press("down", "down", "enter")
        assert person.activity.drill is missed

        store, later = person.app.store, person.app.store.clock() + DAY
        store.clock = lambda: later
        person.app.follow("today:")
        await person.settle()
        await person.click("Missed drills (1)")
        assert person.activity.drill is missed and await person.sees("A repeat")


async def test_a_missed_drill_that_has_left_the_bank_is_stood_in_for():
    async with learner() as person:
        store, later = person.app.store, person.app.store.clock() + DAY
        store.keep_drill("kang-gone", "dasanjia.block", "dasanjia")
        store.clock = lambda: later
        person.app.follow("today:")
        await person.settle()
        await person.click("Missed drills (1)")
        assert person.activity.drill.rule == "dasanjia.block" and await person.sees("has been withdrawn")


async def test_a_streak_ends_at_the_first_miss():
    async with learner("drill:hearts") as person:
        await person.do("s")
        await person.make(person.activity.drill.answers[0])
        await person.press("enter")
        await person.make(wrong_move(person.activity.drill))
        await person.press("]")
        assert await person.sees("A streak of 1") and await person.sees("Your best yet")


async def test_a_first_run_with_no_right_answer_claims_no_best():
    async with learner("drill:dian") as person:
        await person.do("s", "s", "]")
        assert await person.sees("A streak of 0") and not await person.sees("Your best")


async def test_the_clock_stops_for_the_reasons_and_ends_the_run():
    async with learner("drill:dasanjia") as person:
        await person.press("t")
        screen = person.screen
        assert isinstance(screen, RunScreen)
        await person.make(person.activity.drill.answers[0])
        screen.run.seconds = 0.1
        screen.tick()
        assert screen.run.seconds == 0.1
        await person.press("enter")
        screen.tick()
        await person.settle()
        assert isinstance(person.screen, SummaryScreen) and await person.sees("1 right, of 1")


@pytest.mark.parametrize("game", NAMES[1:])
async def test_each_book_game_has_drills_whose_refutations_play_out(game):
    async with learner(f"drill:{game}", lang="zh") as person:
        await person.press("enter")
        drill = person.activity.drill
        assert drill.game == game
        person.screen.send(Play(wrong_move(drill)))
        person.screen.send(Do.TO_END)
        await person.settle()
        assert person.activity.deal.to_move is None and await person.sees("可能的分布")


async def test_counting_asks_only_once_the_tricks_are_watched():
    async with learner("drill:count") as person:
        await person.press("enter", "1")
        activity = person.activity
        assert not activity.given and not await person.sees("Cards still out")
        while activity.state is not Phase.ASKING:
            await person.press("n")
        first, *others = (tally.out for tally in activity.tallies)
        await person.type(f"{1 - first}\n")
        assert activity.state is Phase.ASKING
        await person.type("".join(map(str, others)) + "\n")
        assert await person.sees(f"{first} still out, not {1 - first}")
        assert rating_of(person.app.store, "count").rating < 1100


@EVERY_LOOK
def test_the_look_of_a_refutation(snap_compare, samples, lang, size):
    async def showing(person):
        await person.thought()
        assert person.activity.showing and await person.sees("80%")

    assert snapshot(snap_compare, new_app(f"drill:{CLOSED}", lang), size, "4 enter", showing)


@EVERY_LOOK
def test_the_look_of_the_themes(snap_compare, lang, size):
    async def showing(person):
        assert person.screen.offer.choice.name == "kang"

    assert snapshot(snap_compare, new_app("drill:kang", lang), size, "", showing)
