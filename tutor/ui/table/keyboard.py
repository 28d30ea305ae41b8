"""Tells typing from commands at a table, where `h` may be a hint or the start of `h10`.

No pause is timed: a letter that may begin a card is a command only once it is confirmed.
"""

from typing import Protocol

from tutor.activities.activity import Activity
from tutor.activities.intents import Intent, Pick, Toggle, Type
from tutor.activities.picking import has_entry
from tutor.ui.table.spelling import FIRST_LETTERS, goes_on, is_command_after

LONGEST_PASTE = 100  # characters that are looked at
PAGE_KEYS = "[]"  # never part of an entry


class Controls(Protocol):
    """What the keys can mean just now."""

    def card_letters(self) -> str: ...

    def intent_for(self, key: str) -> Intent | None: ...

    def is_command(self, key: str) -> bool: ...

    def run_key(self, key: str) -> bool: ...

    def send(self, intent: Intent) -> None: ...


class Keyboard:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.held = ""  # the last key, if it may be a command or the start of a card
        self._rest_of_pass: list[str] = []

    def press(self, key: str, activity: Activity) -> bool:
        """Whether the key has been dealt with. If not, it is for the commands."""
        controls = self.controls
        typed = activity.picker.typed
        held = self.held
        self.held = ""
        if self._spells_pass(key, activity):
            return True
        if held and (key == held or (key == "enter" and typed.endswith(held))):
            controls.send(Type(typed.removesuffix(held), lifts=False))
            controls.run_key(held)
            return True
        if len(key) == 1 and key in controls.card_letters() and controls.is_command(key):
            self._hold(key, activity)
            return True
        intent = controls.intent_for(key) or self._entering(key, activity)
        if intent:
            controls.send(intent)
            return True
        if key == "p" and controls.is_command(key):
            self._rest_of_pass = ["a", "s", "s", "enter"]
        return False

    def paste(self, text: str, activity: Activity) -> None:
        if activity.takes_cards:
            self.controls.send(Type(activity.picker.typed + " ".join(text[:LONGEST_PASTE].split())))

    def _hold(self, letter: str, activity: Activity) -> None:
        """Types a command's letter, and holds it if it could still be the command."""
        typed = activity.picker.typed
        if not activity.takes_cards:
            self.held = letter
        elif is_command_after(typed, letter):
            self.held = letter
            # What is picked stays so, for the command may be about it.
            self.controls.send(Type(typed + letter, lifts=False))
        else:
            self.controls.send(Type(typed + letter))

    def _spells_pass(self, key: str, activity: Activity) -> bool:
        """`p` passes at once, so the rest of the word must do nothing. Up to `as` it may be the next card."""
        rest = self._rest_of_pass
        if not rest or rest.pop(0) != key:
            rest.clear()
            return False
        if activity.takes_cards:
            may_be_card = len(rest) > 1
            self.controls.send(Type(activity.picker.typed + key if may_be_card else ""))
        return True

    def _entering(self, key: str, activity: Activity) -> Intent | None:
        picker = activity.picker
        if key == "escape":
            return Pick.CLEAR if has_entry(picker) else None
        if not activity.takes_cards:
            return next((Toggle(spot) for spot in picker.spots if str(spot[1]) == key), None)
        if key == "backspace" and picker.typed:
            return Type(picker.typed[:-1])
        if key == "space" and picker.typed:
            return Type(picker.typed + " ")
        if len(key) == 1 and self._is_typed(key, activity):
            return Type(picker.typed + key)
        return None

    def _is_typed(self, key: str, activity: Activity) -> bool:
        typed = activity.picker.typed
        if key in PAGE_KEYS:
            return False
        if not self.controls.is_command(key):
            begins_card = key.isdigit() or key in FIRST_LETTERS + self.controls.card_letters()
            return bool(typed) or begins_card or not key.isascii()
        if not typed:
            return False
        if key == "?":  # an unseen card, as in `down ?`
            return typed.endswith(" ")
        # "Why not?" may be asked of a move that is typed in words.
        finished = key == "m" or (activity.picker.named(typed) and not typed.endswith(" "))
        return not finished or goes_on(typed, key)
