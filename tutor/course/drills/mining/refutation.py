"""Finds layouts that fit what the learner saw, and on which the wrong moves fail."""

from itertools import batched
from operator import lt

from tutor.coach.game_coach import GameCoach, coach_for
from tutor.coach.network.playouts import Playout
from tutor.coach.trials import beliefs_of
from tutor.course.drills.drill import LEARNER, Keys, Layout
from tutor.course.drills.mining.playing import finish, playout_of
from tutor.errors import RecordError
from tutor.notation.cards import write_cards
from tutor.rules.bits import indexes
from tutor.rules.deal import Deal, Move
from tutor.rules.position import NOBODY, Position
from tutor.rules.records import from_keys

CANDIDATES = 12  # layouts compared at a time
ATTEMPTS = 12
STARK_ATTEMPTS = 3  # those that come before them, and take only a layout on which the outcome changes
REWRITES = 4  # of the clearest candidates, how many are tried as records
LONGEST_LINE = 300  # moves; some games can go on for ever

Lines = dict[int, list[int]]  # by first move, the moves that follow


def refutations(keys: Keys, answer: int, wrong: list[int], seed: int) -> list[Layout] | None:
    """A few layouts that refute every wrong move, each with the answer's line too. None if some resist."""
    deal = from_keys(keys)
    view = deal.view(LEARNER)
    coach = coach_for(deal.game.name)
    beliefs = beliefs_of(view, coach, seed)
    start = playout_of(deal)
    found = []
    for stark in [True] * STARK_ATTEMPTS + [False] * ATTEMPTS:
        layouts = beliefs.sample(CANDIDATES)
        tried = list(zip(layouts, _refuted(coach, start, layouts, [answer, *wrong], stark), strict=True))
        tried.sort(key=lambda pair: _clarity(pair[1], answer), reverse=True)
        refuting = [(position, lines) for position, lines in tried if len(lines) > 1]
        for position, lines in refuting[:REWRITES]:
            refuted = [move for move in lines if move != answer]
            if layout := _written(keys, deal, position, answer, refuted, stark):
                found.append(layout)
                wrong = [move for move in wrong if deal.game.write_move(move) not in layout.lines]
                break
        if not wrong:
            return found
    return None


def _refuted(
    coach: GameCoach, start: Playout, layouts: list[Position], moves: list[int], stark: bool
) -> list[Lines]:
    """For each layout: the line of the answer, which is the first of `moves`, and of each that ends worse.

    A move must end worse both for the match and in this deal alone. If `stark`, it must also miss the
    outcome whose chance the drill states, or lose the match.
    """
    judge = coach.judge(start.position)
    bare = judge.of_this_deal()

    def measures(end: Position) -> list[float]:
        value = judge.value(end, LEARNER)
        found = [value, bare.value(end, LEARNER)]
        if stark:
            found.append(judge.success(end, LEARNER) + bool(judge.match_chance(value, LEARNER)))
        return found

    playouts = []
    for layout in layouts:
        for move in moves:
            playouts.append(start.fork(layout))
            playouts[-1].play(move)
    found = []
    for on_one_layout in batched(
        zip(playouts, finish(coach, playouts), strict=True), len(moves), strict=True
    ):
        ends = {
            move: (measures(playout.position), line)
            for move, (playout, line) in zip(moves, on_one_layout, strict=True)
            if playout.position.turn == NOBODY and len(line) <= LONGEST_LINE
        }
        found.append(_trailing(ends, moves[0]))
    return found


def _trailing(ends: dict[int, tuple[list[float], list[int]]], answer: int) -> Lines:
    """A move is refuted only if it trails the answer by every measure."""
    if answer not in ends:
        return {}
    best, _ = ends[answer]
    return {
        move: line
        for move, (measures, line) in ends.items()
        if move == answer or all(map(lt, measures, best, strict=True))
    }


def _clarity(lines: Lines, answer: int) -> tuple[int, int, int]:
    """The best layout refutes the most moves, with the first replies, and is soon over."""
    at_once = sum(line[:2] != lines[answer][:2] for line in lines.values())
    return len(lines), at_once, -sum(map(len, lines.values()))


def _written(
    keys: Keys, deal: Deal, layout: Position, answer: int, wrong: list[int], stark: bool
) -> Layout | None:
    """A layout as the drill's own record with the unseen cards exchanged. None if that does not replay."""
    game = deal.game
    start = deal.history()[0]
    becomes = dict(zip(_places(deal.position, layout), _places(layout, deal.position), strict=True))

    def exchanged(cards: list[int]) -> str:
        return write_cards([game.pack.names(becomes.get(card, card))[0] for card in cards])

    changed: dict[str, object] = {"hands": list(map(exchanged, start.setup.piles("hands")))}
    if "stock" in keys:
        changed["stock"] = exchanged(start.setup.pile("stock"))
    try:
        other = from_keys({**keys, **changed})
    except RecordError:
        return None
    if seen_in(other) != seen_in(deal):
        return None
    moves = [other.codes[Move(game.write_move(move))] for move in (answer, *wrong)]
    (lines,) = _refuted(coach_for(game.name), playout_of(other), [other.position], moves, stark)
    if len(lines) < 2 or any(_reshuffles(other, [move, *line]) for move, line in lines.items()):
        return None
    return Layout(
        changed, {game.write_move(move): ",".join(map(game.write_move, line)) for move, line in lines.items()}
    )


def _places(position: Position, other: Position) -> list[int]:
    """The cards that lie otherwise in `other`, hand by hand and then down the stock."""
    hands = [
        1 << index
        for seat in range(position.players)
        for index in indexes(position.hands[seat] & ~other.hands[seat])
    ]
    return hands + [
        card for card, its in zip(position.stock_cards(), other.stock_cards(), strict=True) if card != its
    ]


def _reshuffles(deal: Deal, moves: list[int]) -> bool:
    position = deal.position.copy()
    for move in moves:
        position.play(move)
    return bool(deal.game.chance_keys(position))


def seen_in(deal: Deal) -> str:
    """All that the learner has seen of a deal. Two drills are the same if this is."""
    view = deal.view(LEARNER)
    position = view.position
    hands = [(position.names(position.hands[seat]), position.counts[seat]) for seat in range(deal.players)]
    table = {key: value for key, value in deal.setup.data.items() if key not in ("hands", "stock", "moves")}
    notes = [step.notes for step in view.history()]
    return repr((hands, position.names(position.unseen), sorted(table.items()), notes))
