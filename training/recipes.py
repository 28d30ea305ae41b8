"""How long each game is trained, and how large its networks are."""

from typing import NamedTuple


class Recipe(NamedTuple):
    width: int  # of the actor's and the critic's layers
    tables: int  # deals played side by side
    rounds: int
    reading_rounds: int  # 0 where the moves say too little of the hands to be worth a reader
    # The gain, in units of three mistakes, for which a move's log odds rise by one: at first, and at last.
    softness: tuple[float, float] = (0.055, 0.02)


RECIPES = {
    "dasanjia": Recipe(width=192, tables=4096, rounds=3200, reading_rounds=6000),
}
