"""A record's `voids`: the suits that each seat is known to lack."""

from tutor.core.notes import Note, Seat
from tutor.errors import RecordError
from tutor.notation.cards import read_suits
from tutor.rules.position import Position
from tutor.rules.setup import Setup


def read_voids(setup: Setup, position: Position) -> list[int]:
    """For each seat, the cards that its unshown cards cannot be."""
    texts = setup.each("voids", str)
    setup.one_each("voids", texts)
    voids = []
    for seat, text in enumerate(texts or [""] * setup.players):
        suits = read_suits(text[:40])
        if suits is None:
            raise RecordError(Note("input.voids.suit", key="voids", text=text[:40]))
        voids.append(sum(bit for card, bit in setup.pack.bits.items() if card.suit in suits))
        if held := position.hands[seat] & ~position.shown[seat] & voids[seat]:
            raise RecordError(
                Note("input.voids.held", key="voids", seat=Seat(seat), cards=position.names(held))
            )
    return voids
