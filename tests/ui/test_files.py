import os

import pytest
from driving import learner
from textual import events

from tutor.activities.menus.files import FileChooser
from tutor.core.notes import Note
from tutor.errors import TutorError
from tutor.rules.files import typed_path
from tutor.ui.screens.files import FileScreen


@pytest.fixture
def own(tmp_path, monkeypatch):
    """A home folder with a few things in it."""
    folder = tmp_path / "own"
    (folder / "牌 局" / "[b]old").mkdir(parents=True)
    (folder / "牌 局" / "a.toml").write_text("first", encoding="utf-8")
    (folder / "photo.png").touch()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


async def choose(person, purpose, accept, name=""):
    person.app.push_screen(
        FileScreen("home.title", FileChooser(person.app.store, purpose, name, ".toml"), accept)
    )
    await person.pilot.pause()


@pytest.mark.parametrize(
    "text", ["~/牌 局/a.toml", ' "~/牌 局/a.toml" ', "“～/牌 局/a.toml”", "\u202a~/牌 局/a.toml"]
)
def test_paths_as_people_write_them(own, text):
    assert typed_path(text) == own / "牌 局" / "a.toml"


async def test_browsing_by_keys_and_by_mouse(own):
    chosen = []
    async with learner() as person:
        await choose(person, "open", chosen.append)
        assert not await person.sees("photo.png")
        await person.press("down", "down", "enter", "down", "down", "down", "enter")
        await choose(person, "folder", chosen.append)
        assert not await person.sees("a.toml")
        await person.click("[b]old")
        await person.click("Choose this folder")
        assert chosen == [own / "牌 局" / "a.toml", own / "牌 局" / "[b]old"]
        assert not isinstance(person.screen, FileScreen)


async def test_a_pasted_path_replaces_the_folder_and_a_refusal_keeps_it(own):
    def refuse(path):
        raise TutorError(Note("input.file.not-utf8"))

    async with learner() as person:
        await choose(person, "open", refuse)
        pasted = f'"{own / "牌 局" / "a.toml"}"'
        person.app.post_message(events.Paste(pasted))
        await person.settle()
        await person.press("enter")
        assert await person.sees("not UTF-8") and person.screen.box.value == pasted
        await person.type("x" * 3 + "\n")
        assert await person.sees("There is no file at")


async def test_saving_asks_before_it_replaces(own):
    chosen = []
    async with learner() as person:
        await choose(person, "save", chosen.append, "a")
        await person.click("牌 局")
        assert person.screen.box.value == f"~{os.sep}牌 局{os.sep}a"
        await person.press("enter")
        assert await person.sees("already exists")
        await person.press("enter", "enter")
        assert not chosen
        await person.click("Replace it")
        assert chosen == [own / "牌 局" / "a.toml"]
