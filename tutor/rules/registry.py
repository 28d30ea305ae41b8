"""The rules. Each game is a module or a package here that exports `GAME`."""

import re
import unicodedata
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from tutor.core.fields import unknown

if TYPE_CHECKING:
    from tutor.rules.game import Game

# In the order in which the app lists them.
NAMES = ("dasanjia", "page-one", "fifty-one", "four-jacks", "picture-taking", "two-ten-jack", "hearts")
# What else each is called, as `_squeezed` spells it.
_OTHER_NAMES = {
    "dasanjia": "打三家 打3家",
    "page-one": "第一张 第一張 第1张 page1 diyizhang",
    "fifty-one": "51 五十一 51点 五十一点 51分 wushiyi",
    "four-jacks": "四j 4j 四个j 四张j 4jacks fourjack",
    "picture-taking": "拿画牌 拿畫牌 nahuapai",
    "two-ten-jack": "210j 二十j 210jack",
    "hearts": "红心 紅心 红心大战 紅心大戰 heart hongxin",
}


def _squeezed(name: str) -> str:
    """Without letter case, width, tones, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name[:100]).casefold())


_SPELLINGS = {spelling: name for name in NAMES for spelling in (_squeezed(name), *_OTHER_NAMES[name].split())}


def game_named(text: str) -> str | None:
    """The name in `NAMES` for a game as people write it: in either language, or in both at once."""
    text = _squeezed(text)
    for spelling, name in _SPELLINGS.items():
        if text == spelling or (text.startswith(spelling) and _SPELLINGS.get(text[len(spelling) :]) == name):
            return name
    return None


def module_for(game: str, part: str) -> ModuleType:
    """The part of a game that lives in `package`: its rules, its bot, its table layout."""
    name = game if game in NAMES else game_named(game)
    if name is None:
        chinese = [names.split()[0] for names in _OTHER_NAMES.values()]
        raise unknown("game", game, NAMES if game.isascii() else chinese)
    return import_module(f"tutor.games.{name.replace('-', '_')}.{part}")


@cache
def find_game(name: str) -> Game:
    """The game of that name, however it is written."""
    game: Game = module_for(name, "rules").GAME
    return game
