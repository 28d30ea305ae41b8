"""What one seat can know. The coach, the bots and the table are given this, never the deal."""

from dataclasses import dataclass
from random import Random
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.notation.fields import Fields
from tutor.rules.game import Game, Rules
from tutor.rules.position import NOBODY, Position
lazy from tutor.rules.pickling import restore, state_of


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class View:
    game: Game
    rules: Rules
    seats: tuple[int, ...]  # whose hands are in sight; the first is the viewer's own
    position: Position  # with all else hidden. Copy it before playing on it
    before: View | None
    move: int | None  # the move that led here, as these seats saw it
    notes: tuple[Note, ...]  # what that move caused; the opening's events if there is no move yet
    unscored: Note | None = None  # why the scores that the position gives may not be the real ones

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since a long deal is too deep to recurse through. No hidden card goes with it."""
        steps = [(state_of(view.position), view.move, view.notes, view.unscored) for view in self.history()]
        return _restored, (self.game, self.rules, self.seats, self.position.players, steps)

    @property
    def seat(self) -> int:
        return self.seats[0]

    @property
    def to_move(self) -> int | None:
        return None if self.position.turn == NOBODY else self.position.turn

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The cards that `seat` is known to hold."""
        return self.game.pack.cards(self.position.hands[seat])

    def history(self) -> list[View]:
        """Every view from the start of the deal up to this one."""
        views = [self]
        while views[-1].before:
            views.append(views[-1].before)
        return views[::-1]

    def rounds(self) -> dict[int, list[Note]]:
        """All that has happened, by the trick or circuit in which it did. The opening is round 0."""
        rounds: dict[int, list[Note]] = {}
        for view in self.history():
            if view.notes:
                number = view.before.position.round if view.before else 0
                rounds.setdefault(number, []).extend(view.notes)
        return rounds

    def latest_moves(self) -> list[tuple[int, int]]:
        """The seats and moves of the round in which the last move was made."""
        if not self.before:
            return []
        latest = self.before.position.round
        moves: list[tuple[int, int]] = []
        view = self
        while view.before and view.before.position.round == latest:
            assert view.move is not None
            moves.append((view.before.position.turn, view.move))
            view = view.before
        return moves[::-1]


def _restored(game: Game, rules: Rules, seats: tuple[int, ...], players: int, steps: list[Any]) -> View:
    # Any deal of the game will do as a source of blank positions.
    record = Fields(game.shuffle(players, rules, Random(0), []))
    model = game.start(game.place(record, players), rules)
    view = None
    for state, move, notes, unscored in steps:
        position = model.blank()
        restore(position, state)
        view = View(game, rules, seats, position, view, move, notes, unscored)
    assert view
    return view
