"""The learners on this computer: switching, adding, renaming, export, import and reset."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from tutor.activities.learner import Learner
from tutor.activities.menus.files import dated_name
from tutor.progress.profiles import Profile
from tutor.progress.transfer import export_profile, import_profile

SUFFIX = ".json"


class Profiles:
    """An intent that is refused raises `TutorError`, and changes nothing."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.store = learner.store
        self.reload()

    def reload(self) -> None:
        self.all = self.store.profiles()

    def is_current(self, profile: Profile) -> bool:
        return profile.id == self.store.profile.id

    @property
    def current_index(self) -> int:
        return self.all.index(self.store.profile)

    def free_name(self, numbered: Callable[[int], str]) -> str:
        """The first name of the kind "Learner 2" that nobody has."""
        taken = [profile.name.casefold() for profile in self.all]
        names = map(numbered, count(len(taken) + 1))
        return next(name for name in names if name.casefold() not in taken)

    def export_name(self) -> str:
        safe_parts = re.findall(r"\w+", self.store.profile.name)
        return dated_name("-".join(["tutor", *safe_parts]), self.store.clock(), SUFFIX)

    def switch_to(self, profile: Profile) -> None:
        self.store.switch_profile(profile)
        self._take_up()

    def add(self, name: str) -> None:
        self.store.add_profile(name)
        self._take_up()

    def rename(self, name: str) -> None:
        self.store.rename_profile(self.store.profile, name)
        self._take_up()

    def export_to(self, path: Path) -> None:
        export_profile(self.store, path)

    def import_from(self, path: Path) -> None:
        import_profile(self.store, path)
        self._take_up()

    def reset(self) -> None:
        self.store.reset()
        self._take_up()

    def delete(self, profile: Profile) -> None:
        self.store.delete_profile(profile)
        self.reload()

    def _take_up(self) -> None:
        self.learner.arrive()
        self.reload()
