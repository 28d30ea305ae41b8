"""The playbook's card, the plan, partners' reasons and a deal's story, by keys and clicks."""

import pytest
from driving import ROOMY, SMALL, learner, new_app, snapshot
from headless import ending

import tutor
from tutor.rules.records import from_keys
from tutor.rules.registry import NAMES
from tutor.ui.screens.drill import RunScreen
from tutor.ui.screens.play import PlayScreen
from tutor.ui.screens.playbook import PlaybookScreen

HANDS = ["6 8 J 2", "7 10 Q", "4 9 K", "5 A 2", "6 7 8", "9 10 J"]
PARTNER_LED = from_keys({"game": "dasanjia", "hands": HANDS, "lead": 4, "moves": ["6", "9"]})


async def sit_down(person, deal):
    person.app.push_screen(PlayScreen(tutor.Match(1, (deal,)), {}))
    await person.thought()


@pytest.mark.parametrize("lang", ["zh", "en"])
async def test_each_games_card_shows_every_principle_at_the_least_size(lang):
    async with learner("playbook:dasanjia", lang) as person:
        for game in NAMES:
            book = tutor.playbook(game, lang)
            for principle in book:
                assert person.screen.menu.entry.name == principle.id
                assert await person.sees(principle.name)
                assert await person.sees("".join(book.details(principle)[:2]))
                assert await person.sees(principle.why) or await person.sees("PgUp/Dn")
                await person.press("down")
            await person.press("right")


async def test_the_card_is_on_the_course_map_and_a_click_looks_before_it_drills(stand_in_playbook):
    async with learner("course:dasanjia") as person:
        await person.click("Playbook")
        assert await person.sees("it gains 0.62 marks (±0.05)")
        await person.click("First to hand")
        assert await person.sees("It spares the better cards.") and await person.sees("too small to show")
        await person.click("First to hand")
        assert isinstance(person.screen, RunScreen) and person.activity.drill.principle == "cheap"
        assert await person.sees("1/8 First to hand")


async def test_the_drills_menu_leads_to_the_card_of_the_game_in_hand():
    async with learner("drill:hearts") as person:
        await person.click("By principle")
        assert isinstance(person.screen, PlaybookScreen) and person.screen.game == "hearts"


@pytest.mark.parametrize("key", ["/", "、", "f6"])
async def test_one_key_opens_the_card_at_the_last_hints_principle(stand_in_playbook, key):
    hands = ["4 5", "", "", "9 9", "", "K K"]
    async with learner() as person:
        await sit_down(person, from_keys({"game": "dasanjia", "hands": hands, "out": [1, 2, 4], "lead": 0}))
        await person.do("h", "h")
        await person.thought()
        await person.press(key)
        assert person.screen.menu.entry.name == "cheap"
        await person.press("escape")
        assert person.activity.my_turn


async def test_the_plan_and_a_partners_reason_by_mouse():
    async with learner() as person:
        await sit_down(person, PARTNER_LED)
        await person.click("Plan")
        await person.thought()
        assert await person.sees("Small cards: 6, 8, J")
        await person.click("Partner?")
        await person.thought()
        assert await person.sees("This is a guess") and not await person.sees("Small cards")
        await person.press("escape")
        assert isinstance(person.screen, PlayScreen) and not await person.sees("This is a guess")


async def test_an_alert_is_in_sight_until_the_learner_has_moved():
    async with learner() as person:
        await sit_down(person, ending())
        assert await person.sees("You are Headwind now")
        await person.type("3\n")
        assert person.activity.my_turn and not await person.sees("You are Headwind now")


async def test_a_storys_lines_lead_to_their_move_and_to_the_drills(stand_in_playbook):
    async with learner() as person:
        await sit_down(person, ending("4", "9"))
        await person.do("r")
        await person.thought()
        await person.click("turning point")
        assert person.activity.timeline.made == 0
        await person.press("d")
        assert person.screen.run.principle == person.activity.drill.principle == "block"


@pytest.mark.parametrize(("lang", "size"), [("zh", SMALL), ("en", ROOMY)], ids=["zh-80", "en-120"])
@pytest.mark.parametrize(("scene", "key"), [("card", "f6"), ("plan", "f"), ("partner", "e")])
def test_look(snap_compare, stand_in_playbook, scene, key, lang, size):
    async def showing(person):
        await sit_down(person, PARTNER_LED)
        await person.press(key)
        await person.thought()
        assert isinstance(person.screen, PlaybookScreen) or person.activity.asides.answer

    assert snapshot(snap_compare, new_app(lang=lang), size, showing=showing)
