"""What makes a drill of 51: with five of one suit, to call or to play on."""

from tutor.coach.game_coach import coach_for
from tutor.course.drills.mining.recipe import ANY, Case, Recipe, Wanted
from tutor.course.drills.themes import general_theme
from tutor.games.fifty_one.rules.position import CALL
from tutor.rules.view import View


class Calling(Recipe):
    wanted = frozendict({ANY: Wanted(34, 24)})

    def cases(self, view: View) -> list[Case]:
        moves = view.position.moves()
        others = [move for move in moves if move != CALL]
        # With 51 on the table there is nothing to weigh.
        if CALL not in moves or coach_for(self.game).lapses(view.position):
            return []
        return [Case(self.rule, False, [CALL], [CALL]), Case(self.rule, True, others, others, [CALL])]


RECIPES = (Calling(general_theme("fifty-one")),)
