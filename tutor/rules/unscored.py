"""Where a record's "?"s hide what a score depends on. 打三家 and 第一张 are scored on what everyone sees."""

from tutor.core.notes import Note, seats
from tutor.rules.position import NOBODY, Position
from tutor.rules.setup import Setup

# The rules whose notes give a running or final score.
SCORING = ("score", "pool", "reversal")


def why_unscored(setup: Setup, position: Position) -> Note | None:
    """Why the position's scores, final or so far, may not be the real ones; None if they are."""
    if not setup.unseen:
        return None
    return _takings(setup, position) or _showdown(position)


def truthful(notes: list[Note], unscored: Note | None) -> tuple[Note, ...]:
    """The notes, less those that state a score which is not known, or doubt one which is."""
    kept = (note for note in notes if note.key != "fifty-one.typed.unscored")  # `unscored` says it
    return tuple(note for note in kept if not (unscored and _states_score(note)))


def _states_score(note: Note) -> bool:
    game, rule, *_ = note.key.split(".")
    # A hand of 51 that was seen is worth what it is, whatever the others hold.
    return game != "fifty-one" and rule in SCORING and not note.key.endswith((".waiting", ".made"))


def _takings(setup: Setup, position: Position) -> Note | None:
    from tutor.tricks.rules.position import TrickPosition

    if not isinstance(position, TrickPosition):
        return None
    forgotten = sum(pile.count(0) for pile in (setup.pile("played"), *setup.piles("taken")))
    lost = position.scoring() & sum(setup.pile("played"))
    doubtful = position.scoring() & position.unseen if forgotten else 0
    if position.turn == NOBODY:
        lost |= doubtful  # every other card has come to light
    if lost:
        return Note("api.unscored.taken", cards=position.names(lost))
    return Note("api.unscored.forgotten", count=forgotten) if doubtful else None


def _showdown(position: Position) -> Note | None:
    from tutor.games.fifty_one.rules.position import FiftyOnePosition
    from tutor.games.fifty_one.rules.values import is_one_suit

    if not isinstance(position, FiftyOnePosition) or position.turn != NOBODY:
        return None
    # A hand that shows two suits is worth nothing, whatever its other cards are.
    hidden = [
        seat
        for seat in range(position.players)
        if position.hidden(seat) and is_one_suit(position.hands[seat])
    ]
    return Note("api.unscored.hands", seats=seats(hidden), count=len(hidden)) if hidden else None
