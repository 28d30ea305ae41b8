"""The coach's parts for 2、10、J."""

from functools import partial

from tutor.coach.game_coach import GameCoach
from tutor.coach.players import InCredit
from tutor.coach.race import Race
from tutor.games.two_ten_jack.coach.features import TwoTenJackFeatures
from tutor.games.two_ten_jack.coach.plain import Plain
from tutor.rules.suits import SPADES
from tutor.tricks.coach import cheaper

COACH = GameCoach(
    name="two-ten-jack",
    unit="points",
    outcome="plus-score",
    slight=0.8,
    mistake=4.0,
    big_mistake=10.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=SPADES),
    judge=InCredit,
    features=TwoTenJackFeatures,
    horizon=16,
    work=24_000,
    race=Race(reach=70),
)
