"""The rules. Each game is a module or a package here that exports `GAME`."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from tutor.fields import unknown

if TYPE_CHECKING:
    from tutor.games.game import Game

# In the order in which the app lists them.
NAMES = ("dasanjia", "page-one", "fifty-one", "four-jacks", "picture-taking", "two-ten-jack", "hearts")


def module_for(game: str, package: str) -> ModuleType:
    """The part of a game that lives in `package`: its rules, its bot, its table layout."""
    if game not in NAMES:
        raise unknown("game", game, NAMES)
    return import_module(f"{package}.{game.replace('-', '_')}")


@cache
def find_game(name: str) -> Game:
    game: Game = module_for(name, __name__).GAME
    return game
