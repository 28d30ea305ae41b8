"""51's theme: with five of one suit, to call or to play on."""

from collections.abc import Mapping

from tutor.course.drills.theme import ANY, Case, Theme
from tutor.games.fifty_one.position import CALL
from tutor.games.view import View


class Calling(Theme):
    wanted: Mapping[str, tuple[int, int]] = {ANY: (34, 24)}
    # The coach counts the margin in points, but a player who wins as often will not see his move as wrong.
    chance_lead = 0.08

    def cases(self, view: View) -> list[Case]:
        moves = view.position.moves()
        others = [move for move in moves if move != CALL]
        if CALL not in moves:
            return []
        return [Case(self.rule, False, [CALL], [CALL]), Case(self.rule, True, others, others, [CALL])]


THEMES = (Calling("fifty-one", "fifty-one", "fifty-one.tactics"),)
