"""All that a learner can ask of an activity. One that makes no sense in the present state is ignored."""

from enum import Enum, auto
from typing import NamedTuple

from tutor.rules.deal import Move
from tutor.table.layout import Action
from tutor.table.picker import Spot


class Do(Enum):
    CONFIRM = auto()  # what is picked, typed or pointed at
    GO_ON = auto()  # with the next move that needs no decision. The clock sends this too
    ONWARD = auto()  # to the next step, deal, drill or question
    BACK = auto()
    UNDO = auto()
    RETRY = auto()
    OPEN_HANDS = auto()  # or close them again

    # Help.
    HINT = auto()
    SHOW_ME = auto()
    LIST_MOVES = auto()
    WHY = auto()
    WHY_NOT = auto()
    WHY_PARTNER = auto()
    PLAN = auto()
    CLOSE_ASIDE = auto()  # either of those two
    OPEN_LESSON = auto()  # on what is being drilled
    OPEN_PLAYBOOK = auto()

    # Each of these belongs to one or two activities.
    TURN_OVER = auto()  # between a lesson's page and its table
    SKIP = auto()
    UNCOVER = auto()  # the table, once the other person has the keyboard
    PLAY_OUT = auto()  # the line that a drill shows
    PAUSE = auto()  # that line, after one more move
    NEXT_FAULT = auto()
    NEXT_SEAT = auto()
    DRILL = auto()  # the principle that a review says to take away
    TO_START = auto()
    TO_END = auto()
    REVIEW = auto()
    SCORES = auto()
    SAVE = auto()


class Play(NamedTuple):
    move: Move


class Act(NamedTuple):
    """A move that has a key of its own, made with the picked cards if it takes any."""

    action: Action


class ChangePace(NamedTuple):
    step: int  # above 0 for faster


class Step(NamedTuple):
    """To the next move, option or row; below 0, to the one before."""

    way: int


class Leap(NamedTuple):
    """To the next trick or decision; below 0, to the one before."""

    way: int


class TurnTo(NamedTuple):
    """To a move or an option, counted from 0."""

    place: int


class Choose(NamedTuple):
    """Answers with an option, by its place as shown."""

    place: int


class Numeral(Enum):
    MINUS = auto()
    ERASE = auto()


class Digit(NamedTuple):
    digit: int
    row: int | None = None  # where there are several; by default the one pointed at


# Picking changes the cursor and what is picked or typed, and nothing else.


class Pick(Enum):
    TOGGLE = auto()  # what is under the cursor
    LIFT = auto()  # to the other zone, or else as TOGGLE
    CHANGE_ZONE = auto()
    CLEAR = auto()


class MoveCursor(NamedTuple):
    step: int


class PointAt(NamedTuple):
    spot: Spot


class Toggle(NamedTuple):
    spot: Spot


class Type(NamedTuple):
    text: str  # the whole entry
    lifts: bool = True  # whether the cards that it names take the place of those picked


class Touch(NamedTuple):
    """A click. It picks, or confirms if only one thing can be picked and this is it."""

    spot: Spot


Picking = Pick | MoveCursor | PointAt | Toggle | Type
type Intent = Do | Play | Act | ChangePace | Step | Leap | TurnTo | Choose | Numeral | Digit | Touch | Picking
