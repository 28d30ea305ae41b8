"""打三家's themes, and what each tells the learner."""

from tutor.core.notes import Note, Seat
from tutor.course.drills.drill import LEARNER, Drill
from tutor.course.drills.theme import Theme
from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.rules.view import View


class Tactic(Theme):
    def goal(self, drill: Drill) -> Note:
        """With open hands the best result is known, so the learner is told what to play for."""
        if not drill.open:
            return super().goal(drill)
        best = drill.figures[drill.answers[0]]
        worse = [figures for figures in drill.figures.values() if figures.value < best.value]
        second = max(worse, key=lambda figures: figures.value)
        # The goal is whatever the best move achieves and the second best does not.
        if best.chance and second.chance:
            return Note("drill.goal.sweep")
        if best.chance:
            return Note("drill.goal.mark")
        if second.match_chance:
            return Note("drill.goal.no-sweep")
        return Note("drill.goal.no-bust")

    def footnotes(self, drill: Drill) -> list[Note]:
        if drill.open:
            return []
        return [Note("drill.costs.tribute")]


class GivingBack(Tactic):
    """The learner is 大贡 and gives first, so the tribute is all that has happened in the deal."""

    def goal(self, drill: Drill) -> Note:
        view = drill.deal().view(LEARNER)
        position = view.position
        assert isinstance(position, DasanjiaPosition)
        payer = payer_of(position)
        paid = position.hands[LEARNER] & position.shown[LEARNER]
        side = "partner" if payer in view.game.side(LEARNER) else "opponent"
        return Note(f"drill.goal.give-{side}", seat=Seat(payer), cards=position.names(paid))

    def background(self, view: View) -> list[Note]:
        """What the other owers paid, and to whom."""
        told = ("dasanjia.eat.second", "dasanjia.eat.third", "dasanjia.tribute.none")
        return [note for note in view.notes if note.key in told]


def payer_of(position: DasanjiaPosition) -> int:
    """Who is about to be given a card back."""
    return position.house.exchanges[position.given][1]


SLIP = Tactic("dian", "dasanjia", "dasanjia.slip")
BLOCK = Tactic("kang", "dasanjia", "dasanjia.block")
MAKE_ROOM = Tactic("guo", "dasanjia", "dasanjia.make-room")
FEED = Tactic("feed", "dasanjia", "dasanjia.feed")
ESCAPE = Tactic("escape", "dasanjia", "dasanjia.escape")
SHOULDER = Tactic("ting", "dasanjia", "dasanjia.shoulder")
GIVE = GivingBack("give", "dasanjia", "dasanjia.spare")
THEMES = (SLIP, BLOCK, MAKE_ROOM, FEED, ESCAPE, SHOULDER, GIVE)
