"""Picking cards and seats, for a move or for an answer."""

from tutor.activities.intents import MoveCursor, Pick, Picking, PointAt, Toggle, Type
from tutor.activities.requests import Outbox, Tell
from tutor.core.notes import Note
from tutor.table.picker import Picker


def pick(picker: Picker, intent: Picking) -> None:
    match intent:
        case MoveCursor(step):
            picker.move_cursor(step)
        case PointAt(spot):
            picker.cursor = spot
        case Toggle(spot):
            picker.toggle(spot)
        case Type(text, lifts=True):
            picker.type(text)
        case Type(text):
            picker.typed = text
        case Pick.TOGGLE:
            picker.toggle()
        case Pick.CHANGE_ZONE:
            picker.change_zone()
        case Pick.LIFT:
            if not picker.change_zone():
                picker.toggle()
        case Pick.CLEAR:
            picker.clear()


def offers_seats(picker: Picker) -> bool:
    return bool(picker.spots) and picker.spots[0][0] == "seat"


def offers_cards(picker: Picker) -> bool:
    return bool(picker.spots) and not offers_seats(picker)


def has_entry(picker: Picker) -> bool:
    return bool(picker.picked or picker.typed)


def take_entry(picker: Picker, outbox: Outbox) -> bool:
    """Picks what is under the cursor, if need be. With nothing at all to confirm, the learner is told."""
    picker.take_cursor()
    if not has_entry(picker):
        outbox.put(Tell(Note("ui.pick-first")))
    return has_entry(picker)
