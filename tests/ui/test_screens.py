"""Each screen, at both sizes and in both languages, reached by keys."""

import pytest
from driving import EVERY_LOOK, SMALL, learner, new_app, snapshot

import tutor
from tutor.coach.plain import suggest
from tutor.rules.registry import NAMES, find_game
from tutor.ui.widgets.menu import Entry


def saved_match(app, game, moves, players=None, deals=1, **table):
    """Saves a match that plain players have taken `moves` moves into its last deal, to seat 0's turn."""
    match = tutor.Match.start(game, 7, players)
    while True:
        deal = match.deal
        reached = len(match.deals) == deals and len(deal.history()) > moves and deal.to_move == 0
        if reached or (deal.to_move is None and len(match.deals) == deals):
            return app.store.save_match(match, table)
        if deal.to_move is None:
            match = match.next_deal()
        else:
            match = match.with_deal(deal.play_code(suggest(deal.view(deal.to_move)).move))


def is_a(name):
    async def check(person):
        assert type(person.screen).__name__ == name

    return check


@EVERY_LOOK
@pytest.mark.parametrize(
    ("name", "target", "keys"),
    [
        pytest.param("HomeScreen", "course:dasanjia", "", id="home"),
        pytest.param("LessonScreen", "lesson:dasanjia/first-card", "4 enter", id="exercise"),
        pytest.param("LessonScreen", "lesson:dasanjia/ranks", "", id="page"),
        pytest.param("NewMatchScreen", "play:dasanjia", "", id="new-match"),
        pytest.param("SettingsScreen", "settings:", "", id="settings"),
        pytest.param("GlossaryScreen", "term:", "f e n g", id="glossary"),
        pytest.param("RulesScreen", "rules:dasanjia", "", id="rules"),
        pytest.param("HelpScreen", "lesson:dasanjia/first-card", "?", id="help"),
        pytest.param("LessonFoldersScreen", "own:", "", id="own"),
    ],
)
def test_screen(snap_compare, lang, size, name, target, keys):
    app = new_app(target, lang)
    assert snapshot(snap_compare, app, size, keys, is_a(name))


@EVERY_LOOK
def test_welcome(snap_compare, lang, size):
    assert snapshot(snap_compare, new_app(lang=lang, first_run=True), size, showing=is_a("WelcomeScreen"))


@EVERY_LOOK
@pytest.mark.parametrize(("name", "keys"), [("WhyScreen", "w"), ("ScoreScreen", "z"), ("LinksScreen", "v")])
def test_after_a_deal(snap_compare, lang, size, name, keys):
    app = new_app("resume:dasanjia", lang)
    saved_match(app, "dasanjia", 999, deals=3)
    assert snapshot(snap_compare, app, size, keys, is_a(name))


@EVERY_LOOK
@pytest.mark.parametrize("game", NAMES)
def test_table(snap_compare, lang, size, game):
    """In Chinese with the usual players and the dark theme; in English with the most, and the light one."""
    players = find_game(game).players[-1] if lang == "en" and game != "four-jacks" else None
    app = new_app(f"resume:{game}", lang, pace="step", theme="light" if lang == "en" else "dark")
    saved_match(app, game, 45 if game == "dasanjia" else 9, players, deals=2)

    async def check(person):
        assert person.activity.my_turn
        assert await person.sees(person.app.words("ui.legal"))

    assert snapshot(snap_compare, app, size, showing=check)


def test_plain_glyphs(snap_compare):
    app = new_app("resume:hearts", "zh", pace="step", glyphs="plain")
    saved_match(app, "hearts", 9)

    async def check(person):
        assert not set("".join(await person.rows())) & set("♠♥♦♣─│▲▮●·“”←→")

    assert snapshot(snap_compare, app, SMALL, showing=check)


@pytest.mark.parametrize("query", ["顶风", "dingfeng", "Dǐng fēng", "headwind", "ＨＥＡＤ"])
async def test_the_glossary_is_searched_by_any_name_and_leads_to_the_lesson(query):
    async with learner("term:") as person:
        await person.type(query)
        await person.pilot.pause()
        assert person.screen.glossary.terms[0].name["zh"] == "顶风"
        await person.press("enter")
        assert "dasanjia.wind" in person.screen.lesson.teaches


async def test_a_first_click_shows_an_entrys_detail_and_a_second_acts():
    async with learner("progress:") as person:
        screen = person.screen
        await person.click("Hearts")
        assert (person.screen, screen.menu.entry.label[:6]) == (screen, "Hearts")
        await person.pilot.click(screen.menu, offset=(3, screen.menu.highlighted + 1))
        await person.settle()
        assert person.screen is not screen


async def test_settings_are_saved_as_they_change():
    async with learner("settings:") as person:
        await person.press("down", "enter", "up", "enter")
        assert person.app.theme == "light"
    async with learner(first_run=True) as person:
        assert (person.app.theme, person.app.store.get("lang", None)) == ("light", "zh")


async def test_the_mouse_alone_gets_from_the_first_screen_through_an_exercise_to_a_setting():
    async with learner(first_run=True) as person:
        await person.click("Begin in English")
        await person.click("9 │")
        await person.click("Enter Play")
        assert await person.sees("✓")
        await person.click("Enter Continue")
        assert person.screen.activity.index == 1
        await person.click("? Help")
        await person.pilot.pause()
        person.screen.menu.scroll_end(animate=False, immediate=True)
        await person.click("Settings")
        await person.click("Theme")
        assert person.app.theme == "light"


@pytest.mark.parametrize(
    "label", ["✗ Who leads after the winner of a trick has gone out", "✗ " + "很长的名字" * 6]
)
async def test_a_long_entry_is_folded_and_not_cut(label):
    async with learner("real:") as person:
        person.screen.menu.show([Entry(label, print)])
        drawn = "".join(row.partition("│")[0] for row in (await person.rows())[1:-1])
        assert "".join(drawn.split()) == "".join(label.split())


async def test_a_long_title_is_shown_whole_and_the_help_stays():
    async with learner() as person:
        assert "Back" not in (await person.rows())[0]
        person.app.store.rename_profile(person.app.store.profile, "欧阳小明" * 4)
        person.app.follow("progress:")
        await person.settle()
        header = (await person.rows())[0]
        assert all(part in header for part in ("Back", "欧阳小明" * 4, "中文", "Help"))


async def test_a_notice_goes_with_the_next_key_or_click():
    async with learner("lesson:dasanjia/first-card") as person:
        await person.press("enter")
        assert person.app._notifications
        await person.press("x")
        assert not person.app._notifications
        await person.press("enter")
        await person.click("提示")
        assert not person.app._notifications
