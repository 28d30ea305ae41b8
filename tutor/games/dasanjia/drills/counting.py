"""打三家's counting drill: which 贡牌 are still out?"""

from tutor.course.drills.counting import Count
from tutor.course.drills.drill import LEARNER
from tutor.games.dasanjia.rules.sets import BIG, LITTLE, THREE, TRIBUTE_CARDS, TWO, of_rank
from tutor.rules.deal import Deal
from tutor.rules.match import Match


class TributeCount(Count):
    theme = "count"
    rule = "dasanjia.count"
    game = "dasanjia"
    counted = tuple(of_rank(rank) & TRIBUTE_CARDS for rank in (BIG, LITTLE, THREE, TWO))

    def start(self) -> Deal:
        hands = Match.start(self.game, self.seed).deal.setup.data["hands"]
        return Deal.start({"game": self.game, "hands": hands, "lead": self.seed % len(hands)})

    def is_watched(self, deal: Deal) -> bool:
        """The question comes early once two players are out, or the learner is."""
        position = deal.position
        players_out = sum(count == 0 for count in position.counts)
        return position.round > self.tricks or players_out >= 2 or not position.counts[LEARNER]
