"""The learners on this computer: switching, adding, renaming, export, import, reset and deletion."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from tutor.core.notes import Note
from tutor.progress.profiles import Profile
from tutor.progress.transfer import export_profile, import_profile
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.screens.dialogues import ConfirmScreen, LineScreen
from tutor.ui.screens.files import FileScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry

SUFFIX = ".json"


class ProfilesScreen(ListScreen):
    HELP = "profiles.help.list"

    def __init__(self) -> None:
        super().__init__()
        self.first_highlight = self.store.profiles().index(self.store.profile)

    def heading(self) -> str:
        return self.words("home.profiles")

    def _called(self, profile: Profile) -> str:
        return profile.name or self.words("profiles.unnamed")

    @property
    def highlighted(self) -> Profile | None:
        index = self.menu.highlighted or 0
        return self.profiles[index] if index < len(self.profiles) else None

    def entries(self) -> list[Entry | None]:
        self.profiles = self.store.profiles()
        learners = [
            Entry(
                f"{'✓' if profile.id == self.store.profile.id else ' '} {self._called(profile)}",
                partial(self._switch, profile),
            )
            for profile in self.profiles
        ]
        actions = {
            "add": self._add,
            "rename": self._rename,
            "export": self._export,
            "import": self._import,
            "reset": self._reset,
        }
        return [
            *learners,
            None,
            *(Entry(self.words(f"profiles.do.{name}"), run, name) for name, run in actions.items()),
        ]

    def detail(self, index: int) -> list[Block]:
        words, profile = self.words, self.highlighted
        if profile:
            case = "current" if profile.id == self.store.profile.id else "other"
        else:
            case, profile = self.menu.entries[index].name, self.store.profile
        about = line(words(f"profiles.about.{case}", name=self._called(profile)))
        if self.store.trouble:
            return spaced([about], [line(words.say(self.store.trouble), "bad", "✗ ")])
        return spaced([about], [line(words("profiles.kept-in", path=str(self.store.database.path)), "quiet")])

    def _switch(self, profile: Profile) -> None:
        self.store.switch_profile(profile)
        self.app.learner.arrive()
        self.app.greet_learner()
        self.leave()

    def _greet(self) -> None:
        self.app.learner.arrive()
        self.app.greet_learner()
        self.first_highlight = self.store.profiles().index(self.store.profile)

    def _ask(self, case: str, text: str, accept: Callable[[str], object]) -> None:
        def accepted(text: str) -> None:
            accept(text)
            self._greet()

        request = Note(f"profiles.ask.{case}", name=self._called(self.store.profile))
        self.app.push_screen(LineScreen(f"profiles.do.{case}", request, text, accepted))

    def _add(self) -> None:
        taken = [profile.name.casefold() for profile in self.profiles]
        names = (self.words("profiles.numbered", number=number) for number in count(len(taken) + 1))
        self._ask("add", next(name for name in names if name.casefold() not in taken), self.store.add_profile)

    def _rename(self) -> None:
        self._ask("rename", self.store.profile.name, partial(self.store.rename_profile, self.store.profile))

    def _export(self) -> None:
        def export(path: Path) -> None:
            export_profile(self.store, path)
            self.app.tell(self.words("profiles.exported", path=str(path)))

        parts = [
            "tutor",
            *re.findall(r"\w+", self.store.profile.name),
            f"{datetime.fromtimestamp(self.store.clock()):%Y%m%d-%H%M}",
        ]
        self.app.push_screen(
            FileScreen("profiles.do.export", "save", export, "-".join(parts) + SUFFIX, SUFFIX, replaces=False)
        )

    def _import(self) -> None:
        def take_in(path: Path) -> None:
            import_profile(self.store, path)
            self._greet()

        self.app.push_screen(FileScreen("profiles.do.import", "open", take_in, suffix=SUFFIX))

    def _reset(self) -> None:
        def reset() -> None:
            self.store.reset()
            self.app.learner.arrive()
            self.app.greet_learner()

        self._confirm("reset", self.store.profile, reset)

    def _confirm(self, case: str, profile: Profile, act: Callable[[], object]) -> None:
        warning = Note(f"profiles.ask.{case}", name=self._called(profile))
        self.app.push_screen(ConfirmScreen(f"profiles.do.{case}", warning, act))

    def commands(self) -> list[Command]:
        words, profile = self.words, self.highlighted
        commands = super().commands()
        if profile and profile.id != self.store.profile.id:
            delete = partial(self._confirm, "delete", profile, partial(self.store.delete_profile, profile))
            commands.append(Command("d delete", words("profiles.do.delete"), delete))
        return commands
