"""Which move to advise: the policy's unless the playouts show a better, and of near equals the natural."""

from tutor.coach.game_coach import GameCoach
from tutor.coach.trials import FEWEST, VALUE, Candidate
from tutor.rules.position import Position

# Shares of a game's slight loss: the most between moves that come to the same, and that thrift may cost.
SAME = 0.25
THRIFT = 0.5


def chosen(position: Position, coach: GameCoach, finalists: list[Candidate], evidence: float) -> Candidate:
    """`finalists` are in the policy's order. A move must beat another by `evidence` standard errors."""
    lapses = coach.lapses(position)
    finalists = [each for each in finalists if each.move not in lapses]
    usual = finalists[0]
    if usual.samples < FEWEST:
        return usual

    def lead(one: Candidate, other: Candidate, errors: float) -> float:
        return one.gain(other, VALUE) - errors * one.error(other)

    better = [each for each in finalists if lead(each, usual, evidence) > 0] or [usual]
    top = max(better, key=lambda each: lead(each, usual, evidence))
    best = next(each for each in better if lead(top, each, evidence) <= 0)
    # A few layouts may just not have shown a difference.
    sure = usual.samples >= 4 * FEWEST
    same = [
        each for each in finalists if each is best or (sure and lead(best, each, -2) <= SAME * coach.slight)
    ]
    close = [
        each
        for each in finalists
        if (lead(best, each, 0) <= THRIFT * coach.slight or lead(best, each, 2) <= 0)
        and lead(best, each, -1) <= coach.mistake
    ]
    move = natural(position, coach, [each.move for each in same], [each.move for each in close])
    return next(each for each in finalists if each.move == move)


def natural(position: Position, coach: GameCoach, same: list[int], close: list[int]) -> int:
    """Of the moves that come to the same, the plain player's or else the first; then its cheapest form."""
    plain = coach.plain().move(position)
    move = plain if plain in same else same[0]
    while cheaper := [other for other in close if coach.cheaper(position, other, move)]:
        move = cheaper[0]
    return move
