"""The coach's parts for 四J."""

from functools import partial

from tutor.coach.game_coach import GameCoach
from tutor.coach.race import Race
from tutor.games.four_jacks.coach.features import FourJacksFeatures
from tutor.games.four_jacks.coach.plain import Plain
from tutor.rules.suits import ALL_CARDS
from tutor.tricks.coach import cheaper
from tutor.tricks.coach.judge import Unscathed

COACH = GameCoach(
    name="four-jacks",
    unit="points",
    outcome="no-jack",
    slight=0.04,
    mistake=0.2,
    big_mistake=0.5,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=ALL_CARDS, low_takes=True),
    judge=Unscathed,
    features=FourJacksFeatures,
    horizon=16,
    work=18_000,
    race=Race(reach=4, near=3, blur=(0.8, 0.1)),
)
