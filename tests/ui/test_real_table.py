import re

import pytest
from driving import ROOMY, SMALL, learner, new_app, snapshot
from textual import events

import tutor
from tutor.activities import places
from tutor.progress.store import Store
from tutor.rules.registry import NAMES
from tutor.ui.screens.following import FollowingScreen


def prepare(kind, game, answers):
    store = Store()
    store.set(f"{kind}/game", game)
    store.set(f"{kind}/{game}", answers)
    store.close()


async def advised(person):
    while person.activity.hints.thinking:
        await person.pilot.pause(0.01)
    await person.settle()
    return person.activity.hints.evaluation


async def test_a_position_by_keys_is_advised_followed_undone_and_resumed():
    async with learner("real:position") as person:
        await person.press("down")
        await person.type("445JJ大王\n")
        await person.press("down")
        await person.type("99\n")
        await person.press("down", "down", "down", "2", "3", "p")
        assert list(person.activity.deal.position.counts) == [6, 2, 3, 6, 6, 6]
        assert len((await advised(person)).ranking) == 2
        assert await person.sees("You may play: J J / pass") and await person.sees("Best:")
        assert "that you did not list (23)" in " ".join(person.screen.coach.text.split())
        await person.type("jj\n")
        assert await person.sees("What did Seat 1 play?") and await person.sees("coach")
        await person.type("88\n")
        assert await person.sees("not high enough") and person.activity.picker.typed == "88"
        await person.press("escape")
        await person.type("22\npp")
        await person.press("u")
    async with learner("real:resume") as person:
        assert tutor.dumps(person.activity.deal).count("pass") == 1
        assert await person.sees("First") and person.activity.deal.to_move == 3
        await person.press("u", "u")
        assert person.activity.deal.move == "J J"


async def test_a_position_by_mouse_alone():
    prepare("position", "hearts", {})
    async with learner("real:") as person:
        await person.pilot.click("Menu", offset=(3, 0))
        await person.settle()
        await person.click("Your hand, now")
        for rank in ("A", "7", "3", "7"):
            await person.click(f" {rank}")
        await person.click("Done")
        await person.click("Whose turn")
        await person.click("▶ Ask the coach")
        assert list(map(str, person.activity.deal.hands[0])) == ["3c", "Ac"]
        await person.pilot.click("PackGrid", offset=(5, 5))
        await person.click("Play")
        assert person.activity.deal.move == "Kc"


async def test_a_fault_keeps_what_was_typed_and_points_at_its_row():
    prepare("position", "hearts", {"hand": "2h 3h", "gone": "[b]4c\x1b[31m"})
    async with learner("real:position") as person:
        await person.press("p")
        assert await person.sees('Other cards played — "[b]4c') and person.screen.field.name == "gone"
        await person.press("enter", "f8")
        person.app.post_message(events.Paste("♥3、♣4"))
        await person.settle()
        await person.press("enter")
        assert await person.sees('3♥ is already listed under "Your hand, now"')
        await person.press("escape", "n")
        assert person.screen.filling.form.answers == {}
        await person.press("n")
    async with learner("real:position") as person:
        assert await person.sees("3♥ 4♣")


POSITIONS = {
    "dasanjia": ({"hand": "4", "count1": 0, "count2": 0, "count3": 0}, "4\n", "gets the mark"),
    "page-one": (
        {"hand": "2h", "players": 2, "trick": "9s"},
        "dd3c\ndd4s\n4s\n8h\n2h\n7c\n3c\n",
        "you win at once",
    ),
    "fifty-one": (
        {"hand": "2h 3h 4h 5h 6h", "table": "2c 3c 4c 5c 6c", "players": 3},
        "cce2s3s4s5s7d\nppp",
        "The score cannot be known",
    ),
    "four-jacks": ({"hand": "Jh", "trick": "8h 9h Ah"}, "\n", "The score cannot be known"),
    "picture-taking": ({"hand": "Ah 4h 5d 6d", "trick": "7h 8h 9h"}, "ah\nks\nppp2d\n", "Best:"),
    "two-ten-jack": ({"hand": "Ah", "turn": 1}, "cc4s\njoker\n\n", "The score cannot be known"),
    "hearts": ({"hand": "Ah", "trick": "7h 8h 9h"}, "\n", "The score cannot be known"),
}


@pytest.mark.parametrize("game", NAMES)
async def test_each_game_is_followed_by_keys(game):
    answers, keys, outcome = POSITIONS[game]
    prepare("position", game, answers)
    async with learner("real:position") as person:
        await person.press("p")
        for key in keys:
            await person.press(key)
            assert not person.activity.table.refusal
        if person.activity.my_turn:
            await advised(person)
        assert await person.sees(outcome)
        if outcome.startswith("The score cannot"):
            assert not any(plate.tally for plate in person.screen.table.table_view.scene.plates)
            await person.press("w")
            assert not await person.sees("counters") and not await person.sees("scores")
            person.app.follow("history:")
            await person.settle()
            assert await person.sees(outcome)


async def test_asking_again_from_the_same_form_loses_no_entry():
    prepare("position", "hearts", {"hand": "2h 3h", "turn": 1})
    async with learner("real:position") as person:
        await person.type("p7s\n")
        await person.press("escape", "p")
        assert isinstance(person.screen, FollowingScreen) and person.activity.deal.move == "7s"
        await person.press("escape", "down", "right", "p")
        assert person.activity.deal.players == 5 and "7s" in person.app.store.deals()[0].record


async def test_the_referee_rules_as_the_cards_are_entered():
    async with learner("real:referee", "zh") as person:
        await person.press("right", "right", "down", "down")
        await person.type("♥8 ♥j ♣a ♥7\n")
        assert await person.sees("第3家") and await person.sees("▶")
        assert person.screen.filling.form.rulings()[0].note.key == "four-jacks.off-suit.took"


async def test_the_score_keeper_survives_a_restart_and_names_stay_text():
    async with learner("real:tally") as person:
        await person.type("n[b]Al，老王，{x}，老王，E，F\n")
        assert await person.sees('Two players are called "老王"')
        await person.press(*["backspace"] * 6)
        await person.type("D，E，F\n")
        await person.press("1", "2", "2")
        assert await person.sees("老王 is out already") and await person.sees("Headwind")
        await person.click("3 ▲ {x}")
        await person.press("6")
        assert await person.sees("next deal starts with E") and await person.sees("to [b]Al and 老王")
    async with learner("real:tally") as person:
        assert person.screen.keeping.sheet.marks == [0, 0, 0, 0, 1, 0]
        await person.press("u", "5")
        await person.press(*"1234" * 4)
        await person.click("y  Take the mark")
        assert person.screen.keeping.sheet.marks == [0, 1, 0, 0, 0, 4]
        await person.press("u", "p")
        assert await person.sees("F has five marks")


async def test_a_score_sheet_can_start_in_mid_match():
    async with learner("real:tally") as person:
        await person.click("s  Marks so far")
        await person.click("Player 1")
        await person.click("‹")
        await person.click("Done")
    async with learner("real:tally") as person:
        assert person.screen.keeping.sheet.marks == [1, 0, 0, 0, 0, 4]
        await person.press(*"1234p")
        assert await person.sees("Player 6 has five marks")
        await person.press("m")
        assert person.screen.keeping.sheet.marks == [0] * 6
        await person.press("u", *"uuuuu")
        assert person.screen.keeping.sheet.marks == [1, 0, 0, 0, 0, 4]


async def test_a_number_of_two_figures_is_typed_whole():
    prepare("position", "picture-taking", {"hand": "Ah 4h 5d 6d"})
    async with learner("real:position") as person:
        person.screen.menu.point_at("stock")
        await person.type("25\n")
        assert await person.sees("one of 0, 4 … 36")
        await person.press("backspace", "4", "enter")
        assert await person.sees("‹ 24 ›") and await person.sees("Showing on the stock")


async def test_the_mouse_alone_gives_a_number_or_turns_it_back():
    prepare("position", "page-one", {"hand": "Ah 4h 5d 6d"})
    async with learner("real:position") as person:
        await person.click("Cards in the stock")
        await person.click("17")
        await person.click("‹ 17")
        assert person.screen.filling.form.answers["stock"] == 16


@pytest.mark.parametrize("lang", ["zh", "en"])
async def test_the_advice_and_its_figures_are_in_sight_at_the_smallest_size(lang):
    prepare("position", "dasanjia", {"hand": "4 4 5 7 9 9 J K 2"})
    async with learner("real:position", lang) as person:
        await person.press("p")
        ranking = (await advised(person)).ranking
        drawn = await person.rows()
        assert sum(bool(re.search(r"(−[\d.]+| 0) │ ", row)) for row in drawn) >= min(len(ranking), 8)
        assert await person.sees("Best:" if lang == "en" else "建议：")


async def test_continue_goes_back_to_a_real_deal_until_it_is_over():
    prepare("position", "hearts", {"hand": "Ah", "trick": "7h 8h 9h"})
    async with learner("real:position") as person:
        await person.press("p")
    async with learner() as person:
        assert await person.sees("your real table")
        await person.press("enter")
        assert isinstance(person.screen, FollowingScreen)
        await person.press("enter", "escape")
        assert isinstance(person.app.learner.next_place(), places.Lesson)


LOOKS = {
    "form": ("real:position", "down"),
    "cards": ("real:position", "down down down enter down down right space"),
    "following": ("real:position", "p down down right"),
    "referee": ("real:referee", ""),
    "tally": ("real:tally", "1 3 5 2 1 4 3 1 2 3 4 6"),
}


@pytest.mark.parametrize(("lang", "size"), [("en", SMALL), ("zh", ROOMY)], ids=["en-80", "zh-120"])
@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, look, lang, size):
    prepare("position", "two-ten-jack", {"hand": "Ah 4h Js", "trick": "Kd", "turn": 2, "gone": "joker 3c 4c"})
    prepare("referee", "two-ten-jack", {"trick-cards": "Ks 2s joker 4c"})
    target, keys = LOOKS[look]

    async def showing(person):
        assert not await person.sees("✗")

    assert snapshot(snap_compare, new_app(target, lang), size, keys, showing)
