from high_card.bot import choose
from tutor.coach.game_coach import GameCoach
from tutor.coach.players import Player
from tutor.coach.policy import Policy, blank_weights


class Plain(Player):
    def choose(self, position, moves, count):
        return choose(position)


class Indifferent(Policy):
    """Rates all moves alike, which leaves the choice to the search."""

    def describe(self, position, moves, count):
        pass


class UntrainedCoach(GameCoach):
    def policy(self):
        return Indifferent(blank_weights(0))


COACH = UntrainedCoach(
    name="high-card",
    unit="points",
    outcome="top-score",
    slight=0.04,
    mistake=0.2,
    big_mistake=0.5,
    plain=Plain,
    learner=Indifferent,
    tables=0,
    cheaper=lambda position, move, other: False,
)
