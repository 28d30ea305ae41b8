"""四J on the table."""

from tutor.rules.view import View
from tutor.tricks.layout import TrickLayout
from tutor.words import Words


class FourJacksLayout(TrickLayout):
    def takings(self, view: View, seat: int, words: Words) -> str:
        jacks = -view.position.score(seat)
        return f"J×{jacks}" if jacks else ""


LAYOUT = FourJacksLayout()
