import os

import pytest
from studying import study

from tutor.activities import places
from tutor.activities.menus import files
from tutor.activities.menus.files import FileChooser
from tutor.activities.menus.lesson_folders import LessonFolders
from tutor.activities.menus.profiles import Profiles
from tutor.errors import TutorError


@pytest.fixture
def folder(tmp_path, student):
    """The folder that was last used."""
    folder = tmp_path / "cards"
    (folder / "old").mkdir(parents=True)
    for name in ("a.toml", "B.TOML", ".hidden.toml", "photo.png"):
        (folder / name).touch()
    student.store.set("folder", str(folder))
    return folder


def refusal_of(chooser):
    with pytest.raises(TutorError) as refusal:
        chooser.submit()
    return refusal.value.note.key


def test_a_listing_has_the_wanted_files_that_begin_as_typed(student, folder):
    chooser = FileChooser(student.store, "open", suffix=".toml")
    assert chooser.listing() == (folder.parent, [folder / "old"], [folder / "a.toml", folder / "B.TOML"], 0)
    chooser.type(chooser.text + "b")
    assert chooser.listing().files == [folder / "B.TOML"]
    assert refusal_of(chooser) == "files.wrong.open"
    assert FileChooser(student.store, "folder").listing().files == []


def test_a_long_listing_says_how_much_is_left_out(student, folder, monkeypatch):
    monkeypatch.setattr(files, "MOST_LISTED", 2)
    listing = FileChooser(student.store, "open").listing()
    assert (listing.folders, listing.files, listing.left_out) == ([folder / "old"], [folder / "a.toml"], 2)


def test_a_whole_path_replaces_the_folder(student, folder):
    chooser = FileChooser(student.store, "open")
    chooser.type(f'{chooser.text}"{folder / "a.toml"}"')
    assert chooser.submit() == folder / "a.toml"


def test_a_name_to_save_under_goes_along_and_the_folder_is_remembered(student, folder):
    chooser = FileChooser(student.store, "save", "a", ".toml")
    chooser.enter(folder / "old")
    assert chooser.hand_over(chooser.submit(), str) == str(folder / "old" / "a.toml")
    assert FileChooser(student.store, "open").text.endswith(f"old{os.sep}")


@pytest.mark.parametrize("replaces", [True, False])
def test_an_existing_file_is_never_chosen_for_saving_unasked(student, folder, replaces):
    chooser = FileChooser(student.store, "save", "a", ".toml", replaces)
    assert refusal_of(chooser) == "files.wrong.exists"
    assert (chooser.replacing == folder / "a.toml") == replaces


def test_export_then_reset_then_import(student, tmp_path):
    study(student.store)
    skills = student.store.skills()
    profiles = Profiles(student)
    profiles.rename("A/n n")
    assert profiles.export_name() == "tutor-A-n-n-20300318-1200.json"
    profiles.export_to(tmp_path / "copy.json")
    profiles.reset()
    assert student.store.skills() == {}
    profiles.import_from(tmp_path / "copy.json")
    assert student.store.skills() == skills
    assert profiles.is_current(profiles.all[profiles.current_index])


def test_the_suggested_name_is_free(student):
    profiles = Profiles(student)
    profiles.add("learner 3")
    assert profiles.free_name("Learner {}".format) == "Learner 4"


def test_a_teachers_folder_opens_once_mended_and_for_one_learner(student, tmp_path):
    folder = tmp_path / "club"
    folders = LessonFolders(student)
    assert folders.open(folder) is None
    assert folders.faults(folder) and folders.remembered == [folder]
    folder.mkdir()
    (folder / "01-hello.en.md").write_text("# Hello\n\nWelcome to the club.\n", encoding="utf-8")
    (folder / "01-hello.toml").write_text('game = "hearts"\n', encoding="utf-8")
    assert folders.open(folder).course == places.Course("club")
    assert not folders.faults(folder) and "club" in student.library.courses
    Profiles(student).add("Ann")
    assert "club" not in student.library.courses
