"""`tutor.hint`: the coach's advice on a deal, in words."""

from dataclasses import asdict, dataclass, field, replace
from math import inf
from numbers import Integral, Real
from typing import Any

from tutor.advice.desk import Progress
from tutor.advice.ranking import ranked_rows, ranking_title
from tutor.coach import advice
from tutor.coach.beliefs import NoLayout
from tutor.coach.causes import explained
from tutor.coach.evaluation import Evaluation, Grade
from tutor.coach.reasons import reasons_for
from tutor.coach.review import as_far_as_known
from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.notation.arguments import expect
from tutor.rules.deal import Deal, Move
from tutor.rules.view import View
from tutor.words import Words

MOST_SECONDS = 60
MOST_SAMPLES = 100_000


@dataclass(frozen=True)
class Ranked:
    """One legal move. If it was not played out it has no figures, and no grade unless it is the first."""

    move: Move
    tactic: str
    grade: Grade | None
    chance: float | None  # of the hint's `outcome`
    match_chance: float | None
    loss: float | None  # against the best move, in the hint's `unit`
    why: str


@dataclass(frozen=True)
class Hint:
    move: Move
    text: str  # the move, with its reason
    ranking: tuple[Ranked, ...]  # every legal move, the best first
    seat: int
    nudge: str
    tactic: str  # its key, such as "kang"
    principle: str | None  # the id of the principle behind it; None for an exception
    idea: str  # the situation and the principle, without the move
    outcome: str
    unit: str
    samples: int
    exact: bool
    rough: bool  # there was time for rough chances only
    table: tuple[str, ...] = field(repr=False)  # the alternatives, as lines of text
    unscored: str | None = None  # why the score so far is not known; the figures then leave those cards out
    forgotten: str | None = None  # that played cards written "?" are counted as still out

    def __str__(self) -> str:
        return "\n\n".join(filter(None, (self.text, "\n".join(self.table), self.unscored, self.forgotten)))

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "table"}


def movers_view(deal: Deal) -> View:
    """What the seat to move knows. Raises `TutorError` if there is nobody to advise."""
    if deal.to_move is None:
        raise TutorError(Note("advice.cannot.over"))
    if deal.position.hidden(deal.to_move):
        raise TutorError(Note("advice.cannot.unseen", seat=Seat(deal.to_move)))
    return deal.view(deal.to_move)


def check_effort(seconds: float | None, samples: int | None) -> None:
    if seconds is not None:
        expect("seconds", seconds, Real)
    if samples is not None:
        expect("samples", samples, Integral)
    if not 0 <= (seconds or 0) < inf or (samples or 0) < 0:
        raise TutorError(Note("advice.cannot.effort"))
    if (seconds or 0) > MOST_SECONDS:
        raise TutorError(Note("api.limit.seconds", limit=MOST_SECONDS))
    if (samples or 0) > MOST_SAMPLES:
        raise TutorError(Note("api.limit.samples", limit=MOST_SAMPLES))


def hint(
    deal: Deal,
    seconds: float | None,
    samples: int | None,
    seed: int,
    lang: str,
    progress: Progress | None = None,
) -> Hint:
    view = movers_view(deal)
    words = Words(lang, view.seat)
    check_effort(seconds, samples)
    expect("seed", seed, Integral)
    seed = int(seed) if abs(seed) < 2**62 else int(seed) % 2**62  # the search's seeds are machine words
    samples = None if samples is None else int(samples)
    try:
        evaluation = explained(view, seconds=seconds, samples=samples, seed=seed, progress=progress)
    except NoLayout:
        raise TutorError(Note("advice.cannot.no-layout")) from None
    found = in_words(view, as_far_as_known(view, evaluation), words)
    count = deal.setup.pile("played").count(0)
    return replace(found, forgotten=words("real.forgotten", count=count)) if count else found


def thinking(share: float) -> Note:
    """What is said during a search, of which this share is known to be done."""
    return Note("coach.thinking-long", percent=min(int(100 * share), 99)) if share else Note("coach.thinking")


def in_words(view: View, evaluation: Evaluation, words: Words) -> Hint:
    found, reasons = advice.advise(view, evaluation), reasons_for(view)
    ranking = tuple(
        Ranked(
            Move(view.game.write_move(option.move)),
            reasons.tactic(option.move).partition(".")[2],
            evaluation.grade(option.move) if option.chance is not None or option.move == found.move else None,
            option.chance,
            option.match_chance,
            None if option.chance is None else option.loss,
            words.paragraph(advice.why_not(view, evaluation, option.move)),
        )
        for option in evaluation.ranking
    )
    rows = [f"{row.figure:>6}  {row.name} · {row.verdict}" for row in ranked_rows(view, evaluation, words)]
    return Hint(
        move=ranking[0].move,
        text=words.paragraph(found.reason),
        ranking=ranking,
        seat=evaluation.seat,
        nudge=words.say(found.nudge),
        tactic=ranking[0].tactic,
        principle=found.principle,
        idea=words.paragraph(found.idea),
        outcome=evaluation.outcome,
        unit=evaluation.unit,
        samples=evaluation.samples,
        exact=evaluation.exact,
        rough=evaluation.rough,
        table=(ranking_title(evaluation, words), *rows) if rows else (),
        unscored=words.say(view.unscored) if view.unscored else None,
    )
