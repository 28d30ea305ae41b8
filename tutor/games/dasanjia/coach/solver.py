"""The exact result of a deal with every hand open, when both sides play their best."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.coach.facts import one_if
from tutor.coach.players import Judge
from tutor.games.dasanjia.coach.match import GRADES, NO_TRIBUTE
from tutor.games.dasanjia.coach.stakes import Stakes, all_endings, ending_of
from tutor.games.dasanjia.rules.position import PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import of_rank, rank_of
from tutor.rules.bits import zeros
from tutor.rules.position import MOST_MOVES, NOBODY, Position

GAVE_UP: Final = -1
LOOK_UP_EVERY: Final = 1023
# Primes, by the number of cards in play: a small ending should not pay for clearing a large table.
SLOTS: Final = ((12, 1021), (17, 16381), (22, 131071), (54, 1048573))


@final
class Solver:
    """Asks "can seats 0, 2 and 4 force at least this ending?" until one ending is left.

    Endings are numbered from their worst to their best. What is learnt of a position is remembered as
    the lowest and highest ending that it may still have.
    """

    def __init__(self, start: DasanjiaPosition, stakes: Stakes, steps: i64, stop: Callable[[], bool]) -> None:
        endings = [ending for ending in all_endings() if _may_come(start, ending // 64)]
        worth = sorted({stakes.values[ending] for ending in endings})
        self.top: i64 = len(worth) - 1
        self.places = zeros(NO_TRIBUTE * 64)
        for ending in endings:
            self.places[ending] = worth.index(stakes.values[ending])
        self.steps = steps
        self.stop = stop
        cards = sum(start.counts)
        self.slots: i64 = min([slots for most, slots in SLOTS if cards <= most])
        self.memory = zeros(2 * self.slots)
        # Giving back changes who holds what, so what was learnt before it no longer applies.
        self.era: i64 = 1
        self.stack: list[DasanjiaPosition] = []
        self.lists = vec[vec[i64]](
            [zeros(MOST_MOVES if start.house.wild else 16) for _ in range(cards * 6 + 8)]
        )
        for _ in range(len(self.lists)):
            self.stack.append(DasanjiaPosition(start.house))

    def ending(self, position: DasanjiaPosition) -> i64:
        low: i64 = 0
        high = self.top
        while low < high:
            aim = (low + high + 1) // 2
            self.era += one_if(not position.round)
            self.stack[0].copy_from(position)
            reached = self.reaches(0, aim)
            if reached == GAVE_UP:
                return GAVE_UP
            if reached:
                low = aim
            else:
                high = aim - 1
        return low

    def follow(self, position: DasanjiaPosition) -> bool:
        """Plays a position to its end with best play. False if the solver gave up."""
        goal = self.ending(position)
        while position.turn != NOBODY and goal != GAVE_UP:
            odd = position.turn & 1
            for move in position.moves():
                self.era += one_if(not position.round)
                self.stack[0].copy_from(position)
                self.stack[0].play(move)
                reached = self.reaches(0, goal + odd)
                if reached == GAVE_UP:
                    return False
                if reached != odd:
                    position.play(move)
                    break
        return goal != GAVE_UP

    def reaches(self, depth: i64, aim: i64) -> i64:
        """1 if the position at `depth` on the stack ends at `aim` or above, and 0 if not. It is used up."""
        position, moves = self.stack[depth], self.lists[depth]
        count: i64 = 0
        while position.turn != NOBODY:
            count = position.legal(moves)
            if count > 1:
                break
            position.play(moves[0])
        if position.turn == NOBODY:
            return one_if(self.places[ending_of(position)] >= aim)
        self.steps -= 1
        if self.steps < 0 or (not self.steps & LOOK_UP_EVERY and self.stop()):
            return GAVE_UP

        cards: i64 = 0
        for seat in range(SEATS):
            cards |= position.hands[seat]
        table = (position.top_rank + 1) * 8 + position.top_count
        out = position.out[0] * 2 + (position.out[1] & 1)
        state = (((table * 8 + position.owner + 1) * 8 + position.turn) * 16 + out) * 4 + position.phase
        slot = (cards + state * 0x9E3779B97F) % self.slots * 2
        state += self.era << 20
        low: i64 = 0
        high = self.top
        if self.memory[slot] == cards and self.memory[slot + 1] >> 12 == state:
            low, high = self.memory[slot + 1] >> 6 & 63, self.memory[slot + 1] & 63
        if low >= aim or high < aim:
            return one_if(low >= aim)

        wanted = 1 - (position.turn & 1)
        reached = 1 - wanted
        if position.phase == PLAYING:
            _order(position, moves, count)
        child = self.stack[depth + 1]
        for index in range(count):
            self.era += one_if(not position.round)
            child.copy_from(position)
            child.play(moves[index])
            reached = self.reaches(depth + 1, aim)
            if reached == GAVE_UP:
                return GAVE_UP
            if reached == wanted:
                break
        if reached:
            low = aim
        else:
            high = aim - 1
        if position.round:
            self.memory[slot], self.memory[slot + 1] = cards, state << 12 | low << 6 | high
        return reached


def _may_come(start: DasanjiaPosition, tribute: int) -> bool:
    """Whether a tribute fits the sides of those who are already out. Fewer endings mean fewer questions."""
    side, paired = tribute // GRADES, tribute % GRADES >= 3
    out = [seat & 1 for seat in start.finishers()[:2]]
    return out == [side, side if paired else 1 - side][: len(out)]


def _order(position: DasanjiaPosition, moves: vec[i64], count: i64) -> None:
    """Tries whole ranks before broken ones, lowest first."""
    hand = position.hands[position.turn]
    front: i64 = 0
    for index in range(count):
        move = moves[index]
        if move != PASS and not (hand ^ move) & of_rank(rank_of(move)):
            for later in range(index, front, -1):
                moves[later] = moves[later - 1]
            moves[front] = move
            front += 1


def best_ends(
    position: Position, judge: Judge, steps: int, stop: Callable[[], bool]
) -> dict[int, Position] | None:
    """The end that each legal move leads to; None after `steps` positions, or when `stop` says so."""
    assert isinstance(position, DasanjiaPosition) and isinstance(judge, Stakes)
    if position.unseen:
        raise ValueError("the solver needs every hand")
    solver = Solver(position, judge, steps, stop)
    ends: dict[int, Position] = {}
    for move in position.moves():
        end = position.copy()
        assert isinstance(end, DasanjiaPosition)
        end.play(move)
        solver.era += one_if(not position.round)
        if not solver.follow(end):
            return None
        ends[move] = end
    return ends


def solve(
    position: Position, steps: int = 50_000_000, stop: Callable[[], bool] = bool
) -> dict[int, float] | None:
    """Each legal move's exact value to the mover's side, as `Stakes` counts it."""
    stakes = Stakes(position)
    ends = best_ends(position, stakes, steps, stop)
    return None if ends is None else {move: stakes.value(end, position.turn) for move, end in ends.items()}
