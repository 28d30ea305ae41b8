"""Where each kind of link leads. A screen is imported when first opened, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING

from tutor.ui.screens.base import TutorScreen

if TYPE_CHECKING:
    from tutor.ui.app import TutorApp

# A link's scheme, and the module of tutor.ui.screens whose `open_screen(app, name)` answers it.
SCREENS = {
    "drill": "new_drill",
    "help": "help",
    "history": "history",
    "lesson": "lesson",
    "own": "lesson_folders",
    "mistakes": "mistakes",
    "play": "new_match",
    "profiles": "profiles",
    "progress": "progress",
    "quiz": "new_quiz",
    "real": "real",
    "resume": "play",
    "rules": "rules",
    "settings": "settings",
    "term": "glossary",
    "today": "today",
}


def screen_for(app: TutorApp, target: str) -> TutorScreen | None:
    scheme, _, name = target.partition(":")
    if scheme not in SCREENS:
        return None
    screen: TutorScreen | None = import_module(f"tutor.ui.screens.{SCREENS[scheme]}").open_screen(app, name)
    return screen
