"""The coach's parts for 红心."""

from functools import partial

from tutor.coach.game_coach import GameCoach
from tutor.coach.race import Race
from tutor.games.hearts.coach.features import HeartsFeatures
from tutor.games.hearts.coach.plain import Plain
from tutor.rules.suits import ALL_CARDS
from tutor.tricks.coach import cheaper
from tutor.tricks.coach.judge import Unscathed

COACH = GameCoach(
    name="hearts",
    unit="counters",
    outcome="no-heart",
    slight=0.15,
    mistake=0.8,
    big_mistake=2.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=ALL_CARDS),
    judge=Unscathed,
    features=HeartsFeatures,
    horizon=16,
    work=18_000,
    patience=2.0,
    race=Race(reach=16, near=6, blur=(5.0, 0.2)),
)
