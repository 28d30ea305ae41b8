"""What every game's form for a position shares. The learner sits in seat 0."""

from collections.abc import Sequence
from typing import Any

from tutor.core.cards import Card
from tutor.core.notes import Seat
from tutor.real_table.form import Form
from tutor.rules.bits import size
from tutor.rules.deal import Deal


class PositionForm(Form):
    hand: list[Card]
    known: list[list[Card]]

    def lay_out(self) -> Deal:
        raise NotImplementedError

    def deal(self) -> Deal:
        """The position. Raises `FormError` if no deal could come to it."""
        self.check_cards()
        if not self.hand:
            raise self.wrong("hand", "no-hand")
        deal = self.lay_out()
        if deal.to_move is None:
            raise self.wrong("hand", "over")
        return deal

    def start(
        self,
        counts: Sequence[int],
        laid: dict[int, list[Card]],
        gone: list[Card],
        elsewhere: int,
        **keys: Any,
    ) -> Deal:
        """The deal as it was before the cards in `laid` left their hands, which hold `counts` now.

        `elsewhere` counts the cards that `keys` place. All others have gone, remembered or not.
        """
        hands = []
        for seat, count in enumerate(counts):
            known = self.known[seat] if seat else self.hand
            if len(known) > count:
                raise self.wrong(f"known{seat}", "known", seat=Seat(seat), count=count)
            hands.append(self.written([*known, *laid.get(seat, ())], count - len(known)))
        held = sum(counts) + sum(map(len, laid.values()))
        total = held + elsewhere + len(gone)
        pack = size(self.in_play)
        if total > pack:
            facts = {"held": held, "rest": total - held, "total": total, "pack": pack}
            raise self.wrong("gone" if gone else "hand", "sum", **facts)
        if any(self.known):
            keys["shown"] = list(map(self.written, self.known))
        if played := self.written(gone, pack - total):
            keys["played"] = played
        with self.blaming("hand"):
            return Deal.start({"game": self.game.name, "hands": hands, **keys, "rules": self.rules})


def players_so_far(playing: Sequence[int], turn: int, count: int) -> list[int]:
    """Who has played to a trick of `count` cards in which it is now the turn of `turn`."""
    at = playing.index(turn)
    return [playing[(at - back) % len(playing)] for back in range(count, 0, -1)]
