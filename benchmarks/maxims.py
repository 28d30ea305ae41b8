"""Tests 打三家's maxims: python benchmarks/maxims.py [--deals N]

The policy plays seeded deals against itself. Wherever a maxim's cue comes up, the deal is finished twice
from there, once after each of two moves. A cue reads only the mover's hand and the open table.
"""

import argparse
import random
from collections import defaultdict
from itertools import batched

from duplicate import interval

from tutor.course.drills.mining.playing import finish, playout_of
from tutor.games.dasanjia.coach import COACH
from tutor.games.dasanjia.coach.reading import ranks_in
from tutor.games.dasanjia.rules.position import GIVE, GIVING, PASS, PLAYING
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, above, rank_of
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

JACK = ACE - 3
SIDE_BY_SIDE = 192  # deals
HOLDS = ("no cards", "1 card", "2 cards", *["3-5 cards"] * 3, *["6+ cards"] * 5)


class Seen:
    """The mover's hand by its sets, lowest first, and the seats around him."""

    def __init__(self, position):
        self.position, self.seat = position, position.turn
        self.hand = position.hands[self.seat]
        self.sets = ranks_in(self.hand)
        plain = [cards for cards in self.sets if not cards & TRIBUTE_CARDS]
        self.singles = [cards for cards in plain if cards.bit_count() == 1 and self.beats(cards)]
        self.pairs = [cards for cards in plain if cards.bit_count() == 2 and self.beats(cards)]
        self.highest = self.sets[-1] & -self.sets[-1]
        self.has_top = not any(
            position.hands[seat] & above(rank_of(self.highest)) for seat in range(SEATS) if seat != self.seat
        )
        self.next = position.next_player(self.seat)
        self.next_holds = HOLDS[position.counts[self.next]]
        if position.counts[self.next] == 1:
            self.next_holds += f", {self.wind(self.next)}"
        self.partners = [(self.seat + 2) % SEATS, (self.seat + 4) % SEATS]

    def beats(self, cards):
        return rank_of(cards) > self.position.top_rank

    def is_partner(self, seat):
        return (seat - self.seat) % 2 == 0

    def wind(self, seat):
        if not self.position.finished:
            return "and nobody is out"
        return {self.position.headwind(): "and is Headwind", self.position.tailwind(): "and is Tailwind"}.get(
            seat, "and is between the winds"
        )

    def whose(self, seat):
        return "a partner" if self.is_partner(seat) else "an opponent"


def slipping(seen):
    position = seen.position
    whose = seen.whose(position.owner)
    if seen.singles and rank_of(seen.singles[0]) < JACK:
        yield f"Slip a lone 5-10 / pass: on {whose}'s card", seen.singles[0], PASS
    if not seen.singles and seen.pairs and rank_of(seen.pairs[0]) < JACK:
        yield "Slip half of a pair of 5s-10s / pass", seen.pairs[0] & -seen.pairs[0], PASS
    if seen.is_partner(position.owner) and position.top_rank >= ACE and seen.beats(seen.highest):
        yield "Overtake a partner's ace or better / pass", seen.highest, PASS


def making_room(seen):
    position = seen.position
    if not seen.singles or position.top_rank >= JACK:
        return
    waiting = [seat for seat in seen.partners if position.waiting >> seat & 1]
    last = [seat for seat in waiting if position.counts[seat] == 1]
    if last:
        yield f"Pass / slip: a partner to come has 1 card, {seen.wind(last[0])}", PASS, seen.singles[0]
    elif waiting:
        yield "Pass / slip: the partners to come have 2 cards or more", PASS, seen.singles[0]


def blocking(seen):
    if len(seen.singles) > 1 and not seen.is_partner(seen.next):
        low, high = seen.singles[0], seen.singles[-1]
        if rank_of(low) < JACK < rank_of(high):
            yield f"Block with a lone Q-A / slip a 5-10: next opponent has {seen.next_holds}", high, low


def leading(seen):
    singles, pairs, position = seen.singles, seen.pairs, seen.position
    if not seen.is_partner(seen.next):
        when = f"next opponent has {seen.next_holds}"
        if len(singles) > 1 and len(seen.sets) > 2:
            yield f"Lead the second-lowest single / the lowest: {when}", singles[1], singles[0]
        if singles and pairs:
            yield f"Lead the lowest pair / the lowest single: {when}", pairs[0], singles[0]
    for seat in seen.partners:
        if position.counts[seat] == 1 and singles and pairs:
            when = f"a partner has 1 card, {seen.wind(seat)}"
            yield f"Feed the lowest single / lead the lowest pair: {when}", singles[0], pairs[0]
    if len(seen.sets) == 2 and seen.has_top and seen.sets[1] == seen.highest:
        yield "With two plays left, lead the top card / the other", seen.highest, seen.sets[0]


def giving(seen):
    position = seen.position
    to = seen.whose(position.house.exchanges[position.given][1])
    if not seen.singles:
        return
    lone, lowest = GIVE | seen.singles[0], GIVE | seen.hand & -seen.hand
    if lone != lowest:
        gap = "1-2" if rank_of(seen.singles[0]) - rank_of(seen.hand) <= 2 else "3+"
        yield f"Give the lowest single / one of a set {gap} ranks lower: to {to}", lone, lowest
    if len(seen.singles) > 1:
        yield f"Give the lowest single / the second lowest: to {to}", lone, GIVE | seen.singles[1]
    yield f"Give the lowest single / the highest card: to {to}", lone, GIVE | seen.highest


def shouldering(seen):
    position, ward = seen.position, (seen.seat - 2) % SEATS
    if position.headwind() == seen.seat and position.counts[ward] and seen.hand in position.moves():
        marks = position.house.marks
        tally = "4 marks" if marks[ward] == 4 else "no more marks than you"
        if marks[seen.seat] < 4 and ward != position.tailwind():
            yield f"As Headwind, stay in / go out: right-hand partner has {tally}", PASS, seen.hand


def racing(seen):
    position = seen.position
    if position.finished > 1:
        return
    when = f"on {seen.whose(position.owner)}'s card, {'one player' if position.finished else 'nobody'} out"
    if seen.hand in position.moves():
        yield f"Go out / pass: {when}", seen.hand, PASS
    elif len(seen.sets) == 2 and seen.has_top and seen.sets[1] == seen.highest in position.moves():
        yield f"With two plays left, play the top card / pass: {when}", seen.highest, PASS


def comparisons(position):
    """Each maxim whose cue is here, with its two moves."""
    seen = Seen(position)
    if position.phase == GIVING:
        yield from giving(seen)
    elif position.phase == PLAYING and not position.top:
        yield from leading(seen)
    elif position.phase == PLAYING:
        yield from shouldering(seen)
        yield from racing(seen)
        if position.top_count == 1 and position.counts[seen.seat] > 1:
            for maxim in (slipping, making_room, blocking):
                yield from maxim(seen)


def is_at_stake(number):
    """Every third deal has a player on four 条, and serves only to test 挺条."""
    return number % 3 == 2


def dealt(number, previous):
    game, rng = find_game("dasanjia"), random.Random(f"maxims/{number}")
    keys = {"game": game.name, "hands": game.shuffle(SEATS, game.read_rules({}), rng, [])["hands"]}
    keys["marks"] = rng.sample([4, 1, 1, 1, 1, 1], SEATS) if is_at_stake(number) else [0] * SEATS
    return playout_of(Deal.start(keys | ({"previous": previous} if previous else {})))


def cues(playout, line, at_stake):
    """Plays a line, and gives each maxim's name, the mover and the playouts that follow its two moves."""
    position, met = playout.position, set()
    for move in line:
        if len(position.moves()) > 1:
            for name, *moves in comparisons(position):
                # A deal counts once for each maxim, so that the results are independent.
                if name not in met and at_stake == name.endswith("4 marks"):
                    met.add(name)
                    yield name, position.turn, [after(playout, each) for each in moves]
        playout.play(move)


def after(playout, move):
    fork = playout.fork(playout.position)
    fork.play(move)
    return fork


def measure(deals):
    gains, previous = defaultdict(list), [None] * SIDE_BY_SIDE
    for numbers in batched(range(deals), SIDE_BY_SIDE, strict=False):
        starts = list(map(dealt, numbers, previous, strict=False))
        lines = finish(COACH, [start.fork(start.position) for start in starts], seed=numbers[0])
        trials = []
        for number, start, line in zip(numbers, starts, lines, strict=True):
            judge = COACH.judge(start.position)
            trials += [(judge, *cue) for cue in cues(start, line, is_at_stake(number))]
        for (_, name, _, _), pair in zip(trials, gains_of(trials), strict=True):
            gains[name].append(pair)
        previous = [start.position.finishers() for start in starts]
    return gains


def gains_of(trials):
    """What each trial's first move gains over its second: among trained players, and among plain ones."""
    trained = [playout for *_, pair in trials for playout in pair]
    plain = [playout.position.copy() for playout in trained]
    for position in plain:
        COACH.plain().finish(position)
    for batch in batched(trained, 2 * SIDE_BY_SIDE, strict=False):
        finish(COACH, list(batch))
    for at, (judge, _, seat, _) in enumerate(trials):
        ends = ([playout.position for playout in trained[2 * at : 2 * at + 2]], plain[2 * at : 2 * at + 2])
        yield [judge.value(first, seat) - judge.value(second, seat) for first, second in ends]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=150_000)
    print("| This move / that move: when | Deals | Trained players | Plain players |\n|---|--:|--:|--:|")
    for name, pairs in sorted(measure(parser.parse_args().deals).items()):
        if len(pairs) >= 100:
            print(f"| {name} | {len(pairs):,} | {' | '.join(map(interval, zip(*pairs, strict=True)))} |")
