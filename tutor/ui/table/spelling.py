"""Which keys spell a card or a move, and so cannot be commands by themselves."""

import re

from tutor.errors import TutorError
from tutor.notation.cards import read_cards

SUIT_LETTERS = "shdc"  # which also begin swap, sweep, small joker, draw, down and call
FIRST_LETTERS = "jqkatblp" + SUIT_LETTERS


def is_cards(text: str) -> bool:
    try:
        read_cards(text)
    except TutorError:
        return False
    return True


def goes_on(typed: str, key: str) -> bool:
    """Whether a key may be more of what is typed: a card, a separator, a joker's name, or a move's."""
    longer = typed + key
    return is_cards(longer) or is_cards(f"{longer}3") or bool(re.search(r"(jo|(^| )sm|^le|^take)$", longer))


def is_command_after(typed: str, letter: str) -> bool:
    """Whether a letter stands by itself, as in `h` and `7hc`, and is not the suit of `7h`."""
    return is_cards(typed) and not (typed and is_cards(typed + letter))
