"""Short ways to write a position of a trick game, and to ask what the rules said about it."""

import pytest

import tutor
from tutor.rules.records import from_keys


def deal(game, hands, moves="", **keys):
    """Hands are parted by `/` and moves by commas. Seat 0 leads in mid-deal, unless `lead` is None."""
    keys = {"game": game, "hands": [hand.strip() for hand in hands.split("/")], "lead": 0, **keys}
    keys["moves"] = [move.strip() for move in moves.split(",") if move]
    dealt = from_keys({key: value for key, value in keys.items() if value is not None})
    for step in dealt.history():
        for note in step.notes:
            assert all(tutor.Words(lang, 0).say(note) for lang in ("zh", "en"))
    return dealt


def trick(game, cards, **keys):
    """A last trick, in which each seat plays its one card."""
    return deal(game, cards.replace(" ", "/"), cards.replace(" ", ","), **keys)


def taken(dealt):
    """Who took the last trick, and by which rule."""
    (note,) = [note for note in dealt.notes if note.key.endswith(".took")]
    assert not note.routine
    return note.facts["seat"], note.rule


def card_lines(dealt):
    return [note.key for note in dealt.notes if note.routine and "card" in note.facts]


def legal(dealt):
    return set(dealt.legal_moves())


def refusal(dealt, move):
    with pytest.raises(tutor.IllegalMove) as caught:
        dealt.play(move)
    assert all(tutor.Words(lang).say(caught.value.note) for lang in ("zh", "en"))
    return caught.value.note.key


def names(dealt, cards):
    return " ".join(map(str, dealt.position.names(cards)))
