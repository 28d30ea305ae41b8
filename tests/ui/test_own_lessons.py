import re
import shutil
from pathlib import Path

import pytest
from driving import learner

from tutor.cli import main

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")


@pytest.fixture(params=["我的 课程", "dasanjia"])
def folder(tmp_path, request):
    """The manual's example, saved as Notepad saves it."""
    folder = tmp_path / request.param
    folder.mkdir()
    for name, fence in (
        ("01-pairs.toml", r"```toml\n(.*?)```"),
        ("01-pairs.en.md", r"````markdown\n(.*?)````"),
    ):
        text = re.search(fence, MANUAL, re.S)[1]
        (folder / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    return folder


async def test_a_teachers_lesson_in_one_language_is_opened_played_and_remembered(folder):
    async with learner("own:", lang="zh") as person:
        await person.press("enter")
        person.screen.box.value = str(folder)
        await person.pilot.pause()
        await person.press("enter")
        await person.pilot.pause()
        await person.press("enter")
        assert await person.sees("Only a higher pair beats a pair.")
        await person.type("99\n\n")
        await person.type(f"{person.activity.form.order.index(0) + 1}\n")
        ((id, progress),) = person.app.store.lessons().items()
        assert progress.finished
        assert not id.startswith("dasanjia/"), "it must not be taken for the shipped course"
        assert len(person.app.library.courses["dasanjia"].lessons) > 10
    async with learner("own:") as person:
        await person.press("enter")
        await person.pilot.pause()
        assert await person.sees("✓  1  Pairs")


async def test_a_faulty_folder_names_file_and_line_and_opens_once_mended(folder):
    cards = folder / "01-pairs.toml"
    sound = cards.read_bytes()
    cards.write_bytes(sound.replace(b"lead = 5", b"lead = 7"))
    async with learner(f"own:{folder}") as person:
        await person.pilot.pause()
        assert await person.sees('01-pairs.toml:6: "lead" has 7')
        cards.write_bytes(sound)
        await person.press("enter")
        await person.pilot.pause()
        assert await person.sees("1  Pairs")


def test_a_link_to_a_file_outside_the_folder_is_not_read(folder, tmp_path, capsys):
    (tmp_path / "private.txt").write_text("# Private", encoding="utf-8")
    try:
        (folder / "02-other.en.md").symlink_to(tmp_path / "private.txt")
    except OSError:
        pytest.skip("this system does not allow links")
    assert main(["check", str(folder), "--lang", "en"]) == 2
    assert "outside the lesson's folder" in capsys.readouterr().err


async def test_namesakes_are_both_open_and_a_slip_is_shown_without_blocking(folder, tmp_path):
    other = shutil.copytree(folder, tmp_path / "spring" / folder.name)
    (other / "02-b.md").write_text("# B", encoding="utf-8")
    async with learner(f"own:{folder}") as person:
        await person.pilot.pause()
        person.app.follow(f"own:{other}")
        await person.pilot.pause()
        await person.pilot.pause()
        assert await person.sees("1  Pairs")
        own = [course.folder for course in person.app.library.courses.values() if not course.shipped]
        assert own == [folder, other]
        person.app.follow("own:")
        await person.pilot.pause()
        assert await person.sees("02-b.md:1: This file is not read")
