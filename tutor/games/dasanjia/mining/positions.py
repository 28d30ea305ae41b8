"""打三家 positions as drills show them.

A record starts with the trick on the table, so the earlier plays are gone from the coach's view as they are
from the screen. All that an answer rests on is then in sight: the counter, the tallies and this one trick.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from tutor.course.drills.drill import LEARNER, Keys
from tutor.course.drills.mining.playing import Played
from tutor.course.drills.mining.recipe import Find
from tutor.games.dasanjia.rules import GAME
from tutor.games.dasanjia.rules.opening import is_sweep
from tutor.games.dasanjia.rules.position import GIVING, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS, owers
from tutor.notation.cards import read_cards, write_cards
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.records import from_keys
from tutor.rules.view import View

LONGEST_TRICK = 8  # moves before the learner's; more would not fit beside a small table
FEW_RANKS = 6  # in a hand that has had its tribute; with more, no one card matters enough


class Turn(NamedTuple):
    seat: int
    move: str


def fresh_deal(rng: Random) -> Deal:
    """Usually a later deal of a match, which starts with tribute and has the jokers in play."""
    if rng.random() < 0.2:
        return Match.start(GAME.name, rng.getrandbits(48)).deal
    previous = _finishers(rng.sample(range(SEATS), 4))
    return Deal.start({"game": GAME.name, "hands": _shuffled(rng), "previous": previous})


def _shuffled(rng: Random) -> list[str]:
    return list(GAME.shuffle(SEATS, GAME.read_rules({}), rng, [])["hands"])


def _finishers(order: list[int]) -> list[int]:
    if is_sweep(order):
        return order[:3]
    return order


def decisions(played: Played) -> Iterator[Find]:
    """Every seat's choices in the tricks of one deal."""
    position = played.start.position.copy()
    assert isinstance(position, DasanjiaPosition)
    line = iter(played.moves)
    while position.phase != PLAYING:
        position.play(next(line))
    for seat in range(SEATS):
        position.shown[seat] = position.barred[seat] = 0
    for move in line:
        if not position.top:
            start = position.copy()
            moves = list[int]()
        seat = position.turn
        if position.counts[seat] > 1 and len(moves) <= LONGEST_TRICK and len(position.moves()) > 1:
            view = View(GAME, played.start.rules, (seat,), position.copy(), None, None, ())
            assert isinstance(start, DasanjiaPosition)
            yield Find(view, partial(_record, start, moves.copy(), seat))
        moves.append(move)
        position.play(move)


def tributes(rng: Random) -> Iterator[Find]:
    """One deal late in a match, with each hand of few ranks as that of 大贡, who is to give a card back."""
    hands = _shuffled(rng)
    for first in range(SEATS):
        if len({card.rank for card in read_cards(hands[first])}) >= FEW_RANKS:
            continue
        previous = _finishers([LEARNER, *rng.sample(range(1, SEATS), 3)])
        # With a long tally of his own, more hangs on the shape of the learner's hand.
        marks = [rng.randrange(3, MARKS_TO_LOSE), *(rng.randrange(4) for _ in range(1, SEATS))]
        marked = owers(previous)
        if not is_sweep(previous):
            marked = marked[:1]
        for seat in marked:
            marks[seat] = max(marks[seat], 1)  # from the deal before
        turned = [*hands[first:], *hands[:first]]
        keys = {"game": GAME.name, "hands": turned, "previous": previous, "marks": marks}
        view = from_keys(keys).view(LEARNER)
        assert isinstance(view.position, DasanjiaPosition)
        if view.position.phase == GIVING:
            yield Find(view, keys.copy)


def _record(start: DasanjiaPosition, moves: list[int], learner: int) -> Keys:
    """The table is turned so that the learner has the first seat."""
    hands = [write_cards(start.names(start.hands[(learner + seat) % SEATS])) for seat in range(SEATS)]
    keys = {
        "game": GAME.name,
        "hands": hands,
        "lead": (start.turn - learner) % SEATS,
        "out": [(seat - learner) % SEATS for seat in start.finishers()],
        "moves": list(map(GAME.write_move, moves)),
    }
    return {key: value for key, value in keys.items() if value != []}


def other_counts(keys: Keys, rng: Random) -> Iterator[Keys]:
    """The next player is one play from going out if he was not, and has three more cards if he was."""
    position = from_keys(keys).position
    assert isinstance(position, DasanjiaPosition)
    held = _held(position)
    after = position.next_player(LEARNER)
    last = position.top_count or 1
    if len(held[after]) > last:
        held[after] = rng.sample(held[after], last)
    else:
        gone = position.pack.all & ~sum(from_keys({**keys, "moves": []}).position.hands)
        spare = list(map(str, position.names(gone)))
        held[after] += rng.sample(spare, min(3, len(spare)))
    yield _before_trick(keys, held, _turns(keys))


def _held(position: DasanjiaPosition) -> list[list[str]]:
    return [list(map(str, position.names(hand))) for hand in position.hands]


def other_owners(keys: Keys) -> Iterator[Keys]:
    """The set on the table came from the player before or after, who is on the other side."""
    position = from_keys(keys).position
    turns = _turns(keys)
    assert isinstance(position, DasanjiaPosition)
    if not position.top or not position.counts[position.owner]:
        return
    held = _held(position)
    for changed in _shifted_plays(turns, held):
        owner = next(turn.seat for turn in reversed(changed) if turn.move != "pass")
        changes_side = (owner - position.owner) % 2
        if changes_side and owner != LEARNER:
            yield _before_trick(keys, held, changed)


def _shifted_plays(turns: list[Turn], held: list[list[str]]) -> Iterator[list[Turn]]:
    """The same trick with its last play made by the seat after, and then by the seat before."""
    last = max(index for index, turn in enumerate(turns) if turn.move != "pass")
    earlier = turns[:last]
    owner, play = turns[last]
    later = turns[last + 1 :]
    passes = Turn(owner, "pass")
    if later:
        from_next = [Turn(later[0].seat, play), *later[1:]]
        # A leader cannot pass, so the next seat leads instead.
        yield [*earlier, passes, *from_next] if earlier else from_next
    before = next(seat % SEATS for seat in range(owner - 1, -SEATS, -1) if held[seat % SEATS])
    if before != LEARNER and (not earlier or earlier[-1] == Turn(before, "pass")):
        yield [*earlier[:-1], Turn(before, play), passes, *later]


def _turns(keys: Keys) -> list[Turn]:
    steps = from_keys(keys).history()[1:]
    return [Turn(step.before.position.turn, str(step.move)) for step in steps if step.before]


def _before_trick(keys: Keys, held: list[list[str]], turns: list[Turn]) -> Keys:
    """The record in which these turns leave these hands."""
    hands = [
        " ".join([*hand, *(move for mover, move in turns if mover == seat and move != "pass")])
        for seat, hand in enumerate(held)
    ]
    if not turns:
        return {**keys, "hands": hands}
    return {**keys, "hands": hands, "lead": turns[0].seat, "moves": [turn.move for turn in turns]}
