"""Help beside a real table, where most cards are unknown. Each game's module here exports `REAL_GAME`."""

from tutor.real_table.real_game import RealGame
from tutor.rules.registry import module_for


def real_game_for(game: str) -> RealGame:
    part: RealGame = module_for(game, "real_table").REAL_GAME
    return part
