"""The one list of the games. Shared code reaches a game's package through it and in no other way."""

import os
import re
import unicodedata
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tutor.core import paths
from tutor.notation.fields import unknown
from tutor.rules.game import Game

# In the order in which the app lists them. With each is what else people call it, its Chinese name first.
_SHIPPED = {
    "dasanjia": "打三家 打3家",
    "page-one": "第一张 第一張 第1张 page1 diyizhang",
    "fifty-one": "51 五十一 51点 五十一点 51分 wushiyi",
    "four-jacks": "四J 4j 四个j 四张j 4jacks fourjack",
    "picture-taking": "拿画牌 拿畫牌 nahuapai",
    "two-ten-jack": "2、10、J 二十j 210jack",
    "hearts": "红心 紅心 红心大战 紅心大戰 heart hongxin",
}


class Listing(NamedTuple):
    name: str  # as records write it
    other_names: list[str]
    package: str


def _shipped(name: str) -> Listing:
    package = f"tutor.games.{name.replace('-', '_')}"
    return Listing(name, _SHIPPED[name].split(), package)


def _guest(package: str) -> Listing:
    """A game from outside. Its own package gives it its name, and holds its assets/ and lessons/."""
    name = package.rpartition(".")[2].replace("_", "-")
    (folder,) = import_module(package).__path__
    paths.add_root(Path(folder))
    return Listing(name, [name], package)


def _squeezed(name: str) -> str:
    """Without letter case, width, tones, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name[:100]).casefold())


# Guests are named in the environment, since the coach's own process must find them too.
_GUESTS = os.environ.get("TUTOR_GAMES", "").split()
_LISTINGS = {game.name: game for game in (*map(_shipped, _SHIPPED), *map(_guest, _GUESTS))}
_SPELLINGS = {
    _squeezed(spelling): game.name
    for game in _LISTINGS.values()
    for spelling in (game.name, *game.other_names)
}
NAMES = tuple(_LISTINGS)


def game_named(text: str) -> str | None:
    """The name in `NAMES` for a game as people write it: in either language, or in both at once."""
    text = _squeezed(text)
    for spelling, name in _SPELLINGS.items():
        if text.startswith(spelling):
            rest = text.removeprefix(spelling)
            if not rest or _SPELLINGS.get(rest) == name:
                return name
    return None


def _listing_of(game: str) -> Listing:
    """The entry for a game, however its name is written."""
    if game in _LISTINGS:
        return _LISTINGS[game]
    if name := game_named(game):
        return _LISTINGS[name]
    chinese_names = [listing.other_names[0] for listing in _LISTINGS.values()]
    raise unknown("game", game, NAMES if game.isascii() else chinese_names)


def module_for(game: str, part: str) -> ModuleType:
    """One part of a game, such as "rules", "bot" or "layout". It is loaded when first wanted."""
    return import_module(f"{_listing_of(game).package}.{part}")


def has_part(game: str, part: str) -> bool:
    """Whether a game has one of the parts that it may do without."""
    return find_spec(f"{_listing_of(game).package}.{part}") is not None


@cache
def find_game(name: str) -> Game:
    """The game of that name, however it is written."""
    game: Game = module_for(name, "rules").GAME
    return game
