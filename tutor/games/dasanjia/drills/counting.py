"""The card-counting drill: watch some tricks go by, then say which 贡牌 are still out."""

from dataclasses import dataclass
from random import Random

from tutor.coach.search import player
from tutor.core.cards import Card
from tutor.core.notes import Seat
from tutor.course.drills.drill import LEARNER
from tutor.games.dasanjia.rules import GAME
from tutor.games.dasanjia.rules.sets import BIG, LITTLE, THREE, TRIBUTE_CARDS, TWO, of_rank
from tutor.rules.bits import size
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.view import View

NAME = "count"
RULE = "dasanjia.count"
TRICKS = range(2, 9)
EASIEST, STEP = 950, 125  # the rating of the fewest tricks, and what each further trick adds
RANKS = tuple(of_rank(rank) & TRIBUTE_CARDS for rank in (BIG, LITTLE, THREE, TWO))


@dataclass(frozen=True)
class Tally:
    """Where the cards of one rank are, as far as the learner has seen."""

    card: Card
    total: int
    held: int
    played_by: tuple[Seat, ...]  # a seat for each card, in order
    out: int  # in the other hands


@dataclass(frozen=True)
class Count:
    seed: int
    tricks: int

    theme = NAME
    rule = RULE
    game = GAME.name

    @classmethod
    def near(cls, rating: float, rng: Random) -> Count:
        tricks = min(TRICKS, key=lambda tricks: abs(cls(0, tricks).rating - rating))
        return cls(rng.getrandbits(32), tricks)

    @property
    def id(self) -> str:
        return f"{NAME}-{self.seed}"

    @property
    def rating(self) -> int:
        return EASIEST + STEP * (self.tricks - TRICKS.start)

    def start(self) -> Deal:
        hands = Match.start(GAME.name, self.seed).deal.setup.data["hands"]
        return Deal.start({"game": GAME.name, "hands": hands, "lead": self.seed % len(hands)})

    def is_watched(self, deal: Deal) -> bool:
        """Whether it is time to ask. That comes early once two players are out, or the learner is."""
        position = deal.position
        late = sum(count == 0 for count in position.counts) >= 2 or not position.counts[LEARNER]
        return position.round > self.tricks or late

    def step(self, deal: Deal) -> Deal:
        """The deal after any passes and one more play, or at the end of the trick. A bot has every seat."""
        bots, trick = player(deal.view(LEARNER)), deal.position.round
        while True:
            move = bots.move(deal.view(deal.position.turn).position)
            deal = deal.play_code(move)
            if deal.position.spends(move) or deal.position.round != trick:
                return deal


def tallies(view: View) -> list[Tally]:
    """For each rank of 贡牌, highest first."""
    position = view.position
    plays = [(step.before.position.turn, step.move) for step in view.history() if step.before and step.move]
    return [
        Tally(
            position.names(rank)[0],
            size(rank),
            size(rank & position.hands[view.seat]),
            tuple(Seat(seat) for seat, cards in plays for _ in range(size(cards & rank))),
            size(rank & position.unseen),
        )
        for rank in RANKS
    ]
