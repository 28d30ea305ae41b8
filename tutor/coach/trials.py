"""Plays candidate moves out on the same sampled layouts, many at a time."""

from itertools import batched
from typing import Literal

from librt.random import Random

from tutor.coach.beliefs import Beliefs
from tutor.coach.game_coach import GameCoach, Stop
from tutor.coach.network.playouts import Diary, Playout, Questions, playout_at, unfinished
from tutor.coach.players import LONGEST_DEAL, RandomPlayer
from tutor.coach.results import KEPT, NO_MOVE, Candidate, judged
from tutor.rules.view import View

# Who plays each layout out: the policy among any beginners whom the moves betray, the policy with
# second thoughts, the plain player, or chance.
type Rollouts = Literal["policy", "varied", "plain", "random"]

BATCH = 384  # playouts side by side; many more would overflow the processor's cache
EVERYONE = -1  # as a mask of seats


class Stopped(Exception):
    """The caller no longer wants the answer, or its time is up."""


def beliefs_of(view: View, coach: GameCoach, seed: int = 0) -> Beliefs:
    """What the view's seats believe of the other hands, and of those who hold them."""
    beliefs = Beliefs(view.position, coach.features(), Random(seed))
    networks = coach.networks()
    if networks and networks.reads:
        diary = Diary()
        playout_at(view, beliefs.features, diary)
        weights, beginners = networks.read(diary, view.position.players)
        for seat in view.seats:
            beginners[seat] = 0.0
        beliefs.heed(weights, beginners)
    return beliefs


class Trials:
    def __init__(
        self,
        view: View,
        coach: GameCoach,
        seat: int,
        seed: int = 0,
        rollouts: Rollouts = "policy",
        horizon: int | None = None,
    ) -> None:
        """Results are for `seat`. A `horizon` of `LONGEST_DEAL` plays every layout to its end."""
        self.seat = seat
        self.judge = coach.judge(view.position)
        self.policy = coach.policy()
        self.networks = coach.networks()
        self.beliefs = beliefs_of(view, coach, seed)
        self.start = playout_at(view, self.beliefs.features)
        self.rollouts = rollouts
        self.horizon = horizon or coach.horizon
        if not self.judge.is_usual:
            self.horizon = LONGEST_DEAL
        rng = Random(seed + 1)
        self.beginner = RandomPlayer(rng) if rollouts == "random" else coach.plain()
        # With one layout and players who never vary, a single line of play would pass for a certainty.
        varied = rollouts == "varied" or not view.position.unseen
        self.whim = rng if varied else None
        self.layouts: list[Playout] = []
        self.work = 0  # positions shown to the networks, and playouts begun

    def layout(self, number: int) -> Playout:
        while len(self.layouts) <= number:
            layout = self.start.fork(self.beliefs.deal())
            if self.rollouts in ("plain", "random"):
                layout.beginners = EVERYONE
            elif self.rollouts == "policy":
                layout.beginners = self.beliefs.draw_beginners()
            self.layouts.append(layout)
        return self.layouts[number]

    def run(self, candidates: list[Candidate], samples: int, stop: Stop = bool) -> None:
        """Brings each candidate up to `samples` layouts. Raises `Stopped`, and keeps whole batches."""
        first = min(each.samples for each in candidates)
        wanted = [
            (each, number)
            for number in range(first, samples)
            for each in candidates
            if number >= each.samples
        ]
        for batch in batched(wanted, BATCH, strict=False):
            playouts = [self.after(each.move, number) for each, number in batch]
            results = self._results(playouts, stop)
            for index, (each, _) in enumerate(batch):
                each.add(results, index * KEPT)

    def after(self, move: int, number: int) -> Playout:
        """A move made on one of the layouts."""
        layout = self.layout(number)
        playout = layout.fork(layout.position)
        if move != NO_MOVE:
            playout.play(move)
        return playout

    def play_on(self, playouts: list[Playout], choices: int = LONGEST_DEAL, stop: Stop = bool) -> None:
        self.work += len(playouts)
        for _ in range(choices):
            if stop():
                raise Stopped
            questions = Questions()
            questions.ask_all(playouts, self.beginner)
            playouts = questions.playouts
            if not playouts:
                return
            questions.answer(self.policy.scores(questions), self.whim)
            self.work += len(playouts)

    def _results(self, playouts: list[Playout], stop: Stop) -> list[float]:
        self.play_on(playouts, self.horizon, stop)
        going = unfinished(playouts, self.beginner)
        forecasts = self.networks.forecasts(going, self.seat) if going and self.networks else []
        self.work += len(going)
        results: list[float] = []
        taken = 0
        for playout in playouts:
            if playout.is_over():
                results += judged(self.judge, playout.position, self.seat)
            else:
                results += forecasts[taken : taken + KEPT]
                taken += KEPT
        return results
