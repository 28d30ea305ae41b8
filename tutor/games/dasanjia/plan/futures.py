"""The rest of a deal, played out on many layouts, and what a plan needs to know of each."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tutor.coach.game_coach import Stop, coach_for
from tutor.coach.network.playouts import Diary
from tutor.coach.results import NO_MOVE
from tutor.coach.trials import Trials
from tutor.games.dasanjia.rules.position import PASS, PLAYING, DasanjiaPosition
from tutor.rules.bits import size
from tutor.rules.position import Position
from tutor.rules.view import View

LAYOUTS = 200  # enough for a chance that is told in tenths


class Play(NamedTuple):
    cards: int
    hand: int  # before it
    leads: bool


class Future(NamedTuple):
    plays: list[Play]  # the seat's own, after any first move
    holds: bool  # the first move is a play, and nobody beats it
    could_go_out: set[int]  # the seats that had the chance
    stayed_in: set[int]  # and those that turned one down
    end: DasanjiaPosition


def share(holding: Iterable[bool]) -> float:
    return fmean(holding)


def futures_of(view: View, seat: int, first: int | None, stop: Stop) -> list[Future]:
    trials = Trials(view, coach_for(view.game.name), seat)
    playouts = [trials.after(NO_MOVE if first is None else first, number) for number in range(LAYOUTS)]
    diaries = [Diary() for _ in playouts]
    for playout, diary in zip(playouts, diaries, strict=True):
        playout.diary = diary
    trials.play_on(playouts, stop=stop)
    return [
        _future(trials.layout(number).position.copy(), seat, first, diary.moves)
        for number, diary in enumerate(diaries)
    ]


def _future(position: Position, seat: int, first: int | None, later: Sequence[int]) -> Future:
    assert isinstance(position, DasanjiaPosition)
    is_play = position.phase == PLAYING and first not in (None, PASS)
    answers = later[: size(position.holding) - 1]
    future = Future([], is_play and set(answers) == {PASS}, set(), set(), position)
    if first is not None:
        _make(first, position, future)
    for move in later:
        if position.turn == seat and position.phase == PLAYING and move != PASS:
            future.plays.append(Play(move, position.hands[seat], leads=not position.top))
        _make(move, position, future)
    return future


def _make(move: int, position: DasanjiaPosition, future: Future) -> None:
    mover = position.turn
    hand = position.hands[mover]
    # No set has more than four cards, and listing the moves is slow.
    if position.phase == PLAYING and position.counts[mover] <= 4 and hand in position.moves():
        future.could_go_out.add(mover)
        if move != hand:
            future.stayed_in.add(mover)
    position.play(move)
