"""How long each game is trained, and how large its networks are."""

from typing import NamedTuple


class Recipe(NamedTuple):
    width: int  # of the actor's and the critic's layers
    tables: int  # deals played side by side
    rounds: int
    reading_rounds: int  # 0 where the moves say too little of the hands to be worth a reader
    # The gain, in units of three mistakes, for which a move's log odds rise by one: at first, and at last.
    softness: tuple[float, float] = (0.055, 0.02)
    haste: float = 1.0  # a short training takes longer steps
    trace: float = 0.75  # how far a move is judged by later results rather than by the critic (GAE's lambda)
    comparing_rounds: int = 0  # of a last stage for the actor, in a game where luck swamps skill


_BRIEF = Recipe(width=64, tables=1024, rounds=200, reading_rounds=0, haste=2.0)

RECIPES = {
    "dasanjia": Recipe(width=192, tables=4096, rounds=3200, reading_rounds=6000),
    "page-one": _BRIEF._replace(
        rounds=1100, softness=(0.008, 0.002), haste=1.0, trace=0.3, comparing_rounds=650
    ),
    "fifty-one": _BRIEF._replace(rounds=170, reading_rounds=500),
    "four-jacks": _BRIEF._replace(reading_rounds=2000, trace=0.85),
    "picture-taking": _BRIEF,
    "two-ten-jack": _BRIEF,
    "hearts": _BRIEF._replace(rounds=230, reading_rounds=400, trace=0.85),
}
