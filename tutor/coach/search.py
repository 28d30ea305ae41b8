"""Compares moves on the same sampled layouts, and leaves the policy's move only on evidence."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from librt.random import Random
from librt.time import time

from tutor.coach.beliefs import Beliefs
from tutor.coach.choosing import chosen, natural
from tutor.coach.evaluation import Evaluation, Option, Outlook
from tutor.coach.game_coach import GameCoach, Stop, coach_for
from tutor.coach.players import Player, RandomPlayer
from tutor.coach.policy import Varied
from tutor.coach.trials import CARRIED, FEWEST, MATCH, NO_MOVE, SUCCESS, VALUE, Candidate, Trials
from tutor.rules.position import Position
from tutor.rules.view import View

# Who plays each layout out: the policy, the policy with second thoughts, the plain player, or chance.
Rollouts = Literal["policy", "varied", "plain", "random"]

DEFAULT_SECONDS = 0.4
EVIDENCE = 1.0  # standard errors by which a move must beat the policy's; twice that, in a great hurry
HOPELESS = 3.0  # standard errors behind the leader at which a move is no longer sampled
FIRST_REVIEW = 200  # layouts that every move meets, if there is time
ENOUGH = 400  # layouts for a chance to be good to about five points
ROUGH = 100  # with fewer, the clock has left only rough chances
TOO_FEW = 16  # and with fewer than these, none
SOLVER_STEPS = 2000  # positions that the solver may visit for each sample asked for


class _Budget:
    """A time, a number of samples, or both; and a way to be told to stop."""

    def __init__(self, seconds: float | None, samples: int | None, stop: Stop | None) -> None:
        if seconds is None:
            seconds = DEFAULT_SECONDS if samples is None else math.inf
        if not seconds >= 0 or (samples or 0) < 0 or (seconds == math.inf and samples is None):
            raise ValueError("seconds and samples must be finite and not negative")
        self.start = time()
        self.seconds = seconds
        self.samples = 10**6 if samples is None else samples
        self.fixed = seconds == math.inf
        self.stop = stop or bool

    def until(self, share: float) -> float:
        return self.start + share * self.seconds


def layouts(view: View, seed: int = 0) -> Beliefs:
    """What the view's seats believe: `.sample(n)` gives n positions with every card placed."""
    return coach_for(view.game.name).layouts(view, Random(seed))


def player(view: View, rollouts: Rollouts = "policy", seed: int = 0) -> Player:
    """Someone to play a layout on: `.move(position)` for one move, `.finish(position)` for the rest."""
    coach, rng = coach_for(view.game.name), Random(seed + 1)
    if rollouts in ("plain", "random"):
        return coach.plain() if rollouts == "plain" else RandomPlayer(rng)
    policy = coach.policy()
    return Varied(policy, rng) if rollouts == "varied" else policy


def evaluate(
    view: View,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    stop: Stop | None = None,
    rollouts: Rollouts = "policy",
    this_deal: bool = False,
    only: Collection[int] | None = None,
    needed: Collection[int] = (),
) -> Evaluation:
    """Ranks the moves of the seat whose turn it is, whose hand must be in sight.

    `samples` alone gives the same result every time. When `stop` returns True, the result so far comes back.
    With `this_deal`, what the deal hands on to the next counts for nothing.
    A short time goes to the policy's likeliest moves; `only` names those to play out besides its first.
    Moves that are `needed` get figures however short the time, and then so do the two likeliest.
    """
    position, coach = view.position, coach_for(view.game.name)
    coach = coach.for_this_deal() if this_deal else coach
    if view.to_move not in view.seats or position.hidden(position.turn):
        raise ValueError("the mover's hand is not in this view")
    budget = _Budget(seconds, samples, stop)
    leanings = dict(zip(position.moves(), coach.policy().leanings(position), strict=True))
    candidates = [Candidate(move) for move in sorted(leanings, key=lambda move: -leanings[move])]
    solved, measured, settled = None, [], True
    searching = (budget.seconds or needed) and budget.samples
    if searching and not (solved := _solved(view, coach, budget, leanings)):
        wanted = [each for each in candidates if only is None or each.move in only or each is candidates[0]]
        urgent = [each for each in wanted if needed and (each.move in needed or each in candidates[:2])]
        settled = _sample(view, coach, wanted, urgent, position.turn, budget, seed, rollouts)
        # A handful of layouts would give figures that only mislead.
        fewest = min(max(TOO_FEW, min(FEWEST, wanted[0].samples)), budget.samples)
        measured = [each for each in wanted if each.samples >= fewest]
    count = measured[0].samples if measured else 0
    hurried = not settled or count < min(2 * FEWEST, budget.samples)
    options = solved or _compared(position, coach, measured, leanings, EVIDENCE * (1 + hurried))
    options += [
        Option(each.move, 0.0, 0.0, math.inf, None, None, each is candidates[0], leanings[each.move])
        for each in candidates
        if not solved and each not in measured
    ]
    lapses = coach.lapses(position)
    options = [each for each in options if each.move not in lapses] + [
        replace(each, equal=False, lapse=lapses[each.move]) for each in options if each.move in lapses
    ]
    rough = count > 0 and (not settled or count < min(ROUGH, budget.samples))
    return Evaluation(
        position.turn,
        tuple(options),
        count,
        bool(solved),
        coach.unit,
        coach.outcome,
        coach.mistake,
        coach.big_mistake,
        rough,
    )


def outlook(
    view: View,
    seat: int | None = None,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    stop: Stop | None = None,
    rollouts: Rollouts = "policy",
) -> Outlook:
    """How the deal stands for a seat (the viewer's, by default) at any point, its end included."""
    position, coach = view.position, coach_for(view.game.name)
    seat = view.seat if seat is None else seat
    over = view.to_move is None
    budget = _Budget(None, 1, None) if over else _Budget(seconds, samples, stop)
    found = Candidate(NO_MOVE)
    if budget.seconds and budget.samples:
        _sample(view, coach, [found], [found], seat, budget, seed, rollouts)
    if not found.samples:
        # There is no policy's answer to fall back on, so one layout is played out whatever the budget.
        _trials(view, coach, Beliefs(position, Random(seed)), seat, seed, rollouts).run([found], 1, math.inf)
    value, chance, match = (found.mean(kept, found.samples) for kept in (VALUE, SUCCESS, MATCH))
    error = 0.0 if over else found.error(None)
    return Outlook(seat, value, error, chance, match if coach.knows_match else None, found.samples)


def _trials(
    view: View, coach: GameCoach, dealer: Beliefs, seat: int, seed: int, rollouts: Rollouts
) -> Trials:
    if rollouts == "policy" and not view.position.unseen:
        # With one layout and players who never vary, a single line of play would pass for a certainty.
        rollouts = "varied"
    return Trials(dealer, player(view, rollouts, seed), coach.judge(view.position), seat)


def _sample(
    view: View,
    coach: GameCoach,
    candidates: list[Candidate],
    urgent: list[Candidate],
    seat: int,
    budget: _Budget,
    seed: int,
    rollouts: Rollouts,
) -> bool:
    """Spends the budget on layouts, all of which the first candidate meets. False on hurried beliefs.

    The `urgent` candidates meet the fewest layouts that give figures, even if that overruns the time.
    """
    trials = _trials(view, coach, layouts(view, seed), seat, seed, rollouts)
    settled = trials.layouts.settle(budget.until(0.3))
    # One move at a time at first, so that a slow computer measures at least the likeliest.
    for each in candidates if budget.fixed else sorted(candidates, key=lambda each: each not in urgent):
        deadline = math.inf if each in urgent else budget.until(0.97)
        if budget.stop() or not trials.begin(each, min(FEWEST, budget.samples), deadline):
            return settled
    running, review_at = candidates, max(FIRST_REVIEW, budget.samples // 4 if budget.fixed else 0)
    lapses = {} if candidates[0].move == NO_MOVE else coach.lapses(view.position)
    # Short batches, so that a request to stop is soon heard.
    batch = max(1, 32 // len(candidates))
    while trials.samples < budget.samples and not budget.stop():
        if not trials.run(running, min(trials.samples + batch, budget.samples), budget.until(0.97)):
            break
        if trials.samples >= review_at:
            review_at += review_at // 2
            sound = [each for each in running if each.move not in lapses]
            leader = max(sound, key=lambda each: each.mean(VALUE, trials.samples))
            # The most by which each move might yet turn out better than the leader.
            hopes = {each: each.gain(leader, VALUE) + HOPELESS * each.error(leader) for each in running}
            running = [each for each in running if hopes[each] >= 0 or each is candidates[0]]
            if not budget.fixed and trials.samples >= ENOUGH and max(hopes.values()) <= coach.slight:
                break
    return settled


def _compared(
    position: Position,
    coach: GameCoach,
    candidates: list[Candidate],
    leanings: dict[int, float],
    evidence: float,
) -> list[Option]:
    if not candidates:
        return []
    samples = candidates[0].samples
    best = chosen(position, coach, [each for each in candidates if each.samples == samples], evidence)

    def estimate(candidate: Candidate, kept: int) -> float:
        return best.mean(kept, samples) + candidate.gain(best, kept)

    def option(each: Candidate) -> Option:
        loss = max(0.0, best.gain(each, VALUE))
        error = 0.0 if each is best else each.error(best)
        chance, match = (min(1.0, max(0.0, estimate(each, kept))) for kept in (SUCCESS, MATCH))
        equal = loss <= max(coach.slight, 2 * error) and loss + error <= coach.mistake
        value, leaning, carried = estimate(each, VALUE), leanings[each.move], estimate(each, CARRIED)
        return Option(
            each.move,
            value,
            loss,
            error,
            chance,
            match if coach.knows_match else None,
            equal,
            leaning,
            carried,
        )

    return _ranked(list(map(option, candidates)), best.move)


def _solved(view: View, coach: GameCoach, budget: _Budget, leanings: dict[int, float]) -> list[Option] | None:
    position = view.position
    # A seat that has worked out the last hands cannot count on the others' knowing its own.
    in_sight = all(seat in view.seats or not position.counts[seat] for seat in range(position.players))
    if coach.solve is None or position.unseen or not in_sight:
        return None
    judge, seat = coach.judge(position), position.turn
    ends = coach.solve(
        position, judge, budget.samples * SOLVER_STEPS, lambda: time() > budget.until(0.7) or budget.stop()
    )
    if ends is None:
        return None
    values = {move: judge.value(ends[move], seat) for move in sorted(ends, key=lambda move: -leanings[move])}
    most = max(values.values())

    def option(move: int) -> Option:
        loss, chance = most - values[move], float(judge.success(ends[move], seat))
        match = judge.match_chance(ends[move], seat) if coach.knows_match else None
        return Option(
            move,
            values[move],
            loss,
            0.0,
            chance,
            match,
            loss <= coach.slight,
            leanings[move],
            judge.carried(ends[move], seat),
        )

    same = [move for move in values if values[move] == most]
    return _ranked(list(map(option, values)), natural(position, coach, same, same))


def _ranked(options: list[Option], best: int) -> list[Option]:
    return sorted(options, key=lambda option: (option.move != best, -option.value))
