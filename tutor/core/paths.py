"""Where the shipped lessons and assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LESSONS = _ROOT / "lessons"

_roots = [_ROOT]


def add_root(folder: Path) -> None:
    """For the registry: a game from outside this package has its own assets and lessons in `folder`."""
    _roots.append(folder)


def lesson_folders() -> list[Path]:
    """The folders that hold the games' courses."""
    return [root / "lessons" for root in _roots]


def find_assets(name: str) -> list[Path]:
    """Every file or folder of that name, such as "words/en": the shipped one, and then any game's own."""
    return [path for root in _roots if (path := root / "assets" / name).exists()]
