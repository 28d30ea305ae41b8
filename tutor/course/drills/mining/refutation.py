"""Finds layouts that fit what the learner saw, and on which the wrong moves fail."""

from collections.abc import Iterator
from itertools import islice
from operator import lt

from tutor.coach.game_coach import coach_for
from tutor.coach.players import Player
from tutor.coach.search import layouts, player
from tutor.course.drills.drill import LEARNER, Keys, Layout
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
    dealer = layouts(view, seed)
    players = player(view)
    found = []
    for stark in [True] * STARK_ATTEMPTS + [False] * ATTEMPTS:
        tried = [
            (each, _refuted(each, players, answer, wrong, view.game.name, stark))
            for each in dealer.sample(CANDIDATES)
        ]
        tried.sort(key=lambda pair: _clarity(pair[1], answer), reverse=True)
        refuting = [(position, lines) for position, lines in tried if len(lines) > 1]
        for position, lines in refuting[:REWRITES]:
            refuted = [move for move in lines if move != answer]
            if layout := _written(keys, deal, position, players, answer, refuted, stark):
                found.append(layout)
                wrong = [move for move in wrong if deal.game.write_move(move) not in layout.lines]
                break
        if not wrong:
            return found
    return None


def _refuted(
    layout: Position, players: Player, answer: int, wrong: list[int], game: str, stark: bool
) -> Lines:
    """The answer's line, and that of each move which ends worse, for the match and in this deal alone.

    If `stark`, the move must also miss the outcome whose chance the drill states, or lose the match.
    """
    judge = coach_for(game).judge(layout)
    judges = (judge, judge.of_this_deal())
    lines: Lines = {}
    values: dict[int, list[float]] = {}
    for move in (answer, *wrong):
        end = layout.copy()
        end.play(move)
        lines[move] = list(islice(_line(end, players), LONGEST_LINE))
        if end.turn == NOBODY:
            values[move] = [each.value(end, LEARNER) for each in judges]
            if stark:
                values[move].append(judge.success(end, LEARNER) + bool(judge.match_chance(end, LEARNER)))
    if answer not in values:
        return {}
    # A move is refuted only if it trails the answer by every measure.
    return {
        move: lines[move]
        for move in values
        if move == answer or all(map(lt, values[move], values[answer], strict=True))
    }


def _line(position: Position, players: Player) -> Iterator[int]:
    while position.turn != NOBODY:
        move = players.move(position)
        position.play(move)
        yield move


def _clarity(lines: Lines, answer: int) -> tuple[int, int, int]:
    """The best layout refutes the most moves, with the first replies, and is soon over."""
    at_once = sum(line[:2] != lines[answer][:2] for line in lines.values())
    return len(lines), at_once, -sum(map(len, lines.values()))


def _written(
    keys: Keys, deal: Deal, layout: Position, players: Player, answer: int, wrong: list[int], stark: bool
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
    first, *others = (other.codes[Move(game.write_move(move))] for move in (answer, *wrong))
    lines = _refuted(other.position, players, first, others, game.name, stark)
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
