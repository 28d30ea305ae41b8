"""Help beside a real table, where most cards are unknown. Each game's module here exports `PART`."""

from tutor.games import module_for
from tutor.real.part import Part


def part_for(game: str) -> Part:
    part: Part = module_for(game, __name__).PART
    return part
