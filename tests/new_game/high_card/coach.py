from high_card.bot import choose
from tutor.coach.game_coach import GameCoach
from tutor.coach.players import Player


class Plain(Player):
    def choose(self, position, moves, count):
        return choose(position)


COACH = GameCoach(
    name="high-card",
    unit="points",
    outcome="top-score",
    slight=0.04,
    mistake=0.2,
    big_mistake=0.5,
    plain=Plain,
    cheaper=lambda position, move, other: False,
)
