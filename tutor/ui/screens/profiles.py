"""The learners on this computer: switching, adding, renaming, export, import, reset and deletion."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.activities.menus.files import FileChooser
from tutor.activities.menus.profiles import SUFFIX, Profiles
from tutor.core.notes import Note
from tutor.progress.profiles import Profile
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.dialogues import ConfirmScreen, LineScreen
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry, divided


class ProfilesScreen(ListScreen):
    HELP = "profiles.help.list"

    def __init__(self) -> None:
        super().__init__()
        self.profiles = Profiles(self.app.learner)
        self.next_highlight = self.profiles.current_index

    def heading(self) -> str:
        return self.words("home.profiles")

    def reload(self) -> None:
        self.profiles.reload()

    def _name_of(self, profile: Profile) -> str:
        return profile.name or self.words("profiles.unnamed")

    @property
    def highlighted(self) -> Profile | None:
        index = self.menu.highlighted or 0
        return self.profiles.all[index] if index < len(self.profiles.all) else None

    def entries(self) -> list[Entry | None]:
        learners = []
        for profile in self.profiles.all:
            tick = "✓" if self.profiles.is_current(profile) else " "
            learners.append(Entry(f"{tick} {self._name_of(profile)}", partial(self._switch, profile)))
        runs = {
            "add": self._add,
            "rename": self._rename,
            "export": self._export,
            "import": self._import,
            "reset": self._reset,
        }
        actions = [Entry(self.words(f"profiles.do.{name}"), run, name) for name, run in runs.items()]
        return divided(learners, actions)

    def detail(self, index: int) -> list[Block]:
        words = self.words
        profile = self.highlighted
        if profile is None:
            profile = self.store.profile
            topic = self.menu.entries[index].name
        elif self.profiles.is_current(profile):
            topic = "current"
        else:
            topic = "other"
        about = line(words(f"profiles.about.{topic}", name=self._name_of(profile)))
        if self.store.trouble:
            return spaced([about], [line(words.say(self.store.trouble), "bad", "✗ ")])
        return spaced([about], [line(words("profiles.kept-in", path=str(self.store.database.path)), "quiet")])

    def _switch(self, profile: Profile) -> None:
        self.profiles.switch_to(profile)
        self.app.greet_learner()
        self.leave()

    def _greet_after[Answer](self, intent: Callable[[Answer], None], answer: Answer) -> None:
        intent(answer)
        self.app.greet_learner()
        self.next_highlight = self.profiles.current_index

    def _ask_name(self, action: str, suggestion: str, intent: Callable[[str], None]) -> None:
        request = Note(f"profiles.ask.{action}", name=self._name_of(self.store.profile))
        accept = partial(self._greet_after, intent)
        self.app.push_screen(LineScreen(f"profiles.do.{action}", request, suggestion, accept))

    def _add(self) -> None:
        suggestion = self.profiles.free_name(lambda number: self.words("profiles.numbered", number=number))
        self._ask_name("add", suggestion, self.profiles.add)

    def _rename(self) -> None:
        self._ask_name("rename", self.store.profile.name, self.profiles.rename)

    def _export(self) -> None:
        def export(path: Path) -> None:
            self.profiles.export_to(path)
            self.app.tell(self.words("profiles.exported", path=str(path)))

        chooser = FileChooser(self.store, "save", self.profiles.export_name(), SUFFIX, replaces=False)
        self.app.push_screen(FileScreen("profiles.do.export", chooser, export))

    def _import(self) -> None:
        chooser = FileChooser(self.store, "open", suffix=SUFFIX)
        accept = partial(self._greet_after, self.profiles.import_from)
        self.app.push_screen(FileScreen("profiles.do.import", chooser, accept))

    def _reset(self) -> None:
        def reset() -> None:
            self.profiles.reset()
            self.app.greet_learner()

        self._confirm("reset", self.store.profile, reset)

    def _delete(self, profile: Profile) -> None:
        self._confirm("delete", profile, partial(self.profiles.delete, profile))

    def _confirm(self, action: str, profile: Profile, act: Callable[[], object]) -> None:
        warning = Note(f"profiles.ask.{action}", name=self._name_of(profile))
        self.app.push_screen(ConfirmScreen(f"profiles.do.{action}", warning, act))

    def commands(self) -> list[Command]:
        commands = super().commands()
        profile = self.highlighted
        if profile and not self.profiles.is_current(profile):
            commands.append(
                Command("d delete", self.words("profiles.do.delete"), partial(self._delete, profile))
            )
        return commands
