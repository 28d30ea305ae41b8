"""The coach's parts for 拿画牌."""

from functools import partial

from tutor.coach.game_coach import GameCoach
from tutor.coach.race import Race
from tutor.games.picture_taking.coach.features import PictureTakingFeatures
from tutor.games.picture_taking.coach.plain import Plain
from tutor.tricks.coach import cheaper

COACH = GameCoach(
    name="picture-taking",
    unit="points",
    outcome="top-score",
    slight=1.0,
    mistake=5.0,
    big_mistake=12.0,
    plain=Plain,
    cheaper=partial(cheaper, unwanted=0),
    features=PictureTakingFeatures,
    horizon=16,
    work=24_000,
    patience=2.0,
    race=Race(reach=100, near=80, blur=(20.0, 0.2)),
)
