"""Reviewing a deal: which moves to grade, and `tutor review` as text or JSON."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from tutor import jobs
from tutor.coach.advice import percent
from tutor.coach.beliefs import NoLayout
from tutor.coach.kit import kit_for
from tutor.coach.review import Decision, Review
from tutor.coach.search import DEFAULT_SECONDS
from tutor.coach.trials import FEWEST
from tutor.errors import TutorError
from tutor.games.deal import Deal
from tutor.hints import check_effort
from tutor.notes import Note, Seat
from tutor.real import part_for
from tutor.words import Words

SECONDS = 2.0  # for all the decisions of a deal
OUTLOOK_SECONDS = 0.12


class Choice(NamedTuple):
    step: int
    before: Deal
    move: int


def last_move(deal: Deal) -> int:
    """As the coach lists it: a record may also name suits that mean nothing, or the cards drawn."""
    assert deal.before and deal.move
    codes = deal.before.codes
    return codes[
        deal.move if deal.move in codes else next(move for move in codes if deal.move.startswith(move))
    ]


def choices(deal: Deal, seats: Sequence[int]) -> list[Choice]:
    """The turns at which these seats had more than one move, and a hand that the record shows."""
    return [
        Choice(step, before, last_move(after))
        for step, after in enumerate(deal.history()[1:])
        if (before := after.before)
        and before.to_move in seats
        and not before.position.hidden(before.position.turn)
        and len(before.codes) > 1
    ]


def paced(made: Sequence[Choice]) -> Iterator[tuple[Choice, float]]:
    """Each choice in turn, with its share of the seconds that are left by then."""
    ends = time.monotonic() + SECONDS
    for done, choice in enumerate(made):
        yield choice, min(DEFAULT_SECONDS, max(0.0, ends - time.monotonic()) / (len(made) - done))


def review(
    deal: Deal,
    seat: int | None = None,
    samples: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """For `seat`, or else the first whose hand the record shows."""
    check_effort(None, samples)
    samples = FEWEST if samples == 0 else samples  # there is no grade without figures
    if deal.to_move is None and deal.before and not part_for(deal.game.name).is_scored(deal):
        deal = deal.before  # its result is not known, and must not be made up
    first = deal.history()[0]
    known = [seat for seat in range(deal.players) if not first.position.hidden(seat)]
    if seat is None:
        seat = next((seat for seat in known if first.position.counts[seat]), 0)
    if seat not in range(deal.players):
        raise TutorError(Note("review.cannot.seat", seat=seat, last=deal.players - 1))
    if seat not in known:
        raise TutorError(Note("review.cannot.unseen", seat=Seat(seat)))
    made = choices(deal, [seat])
    decisions: list[Decision] = []
    timed = samples is None
    try:
        for (step, before, move), seconds in paced(made):
            if progress:
                progress(len(decisions), len(made))
            found = jobs.grade(jobs.Viewpoint.of(before), seconds if timed else None, samples, bool, [move])
            decisions.append(Decision(step, before.view(seat), move, found))
        start, end = (
            jobs.outlook(jobs.Viewpoint.of(point, [seat]), OUTLOOK_SECONDS if timed else None, samples, bool)
            for point in (first, deal)
        )
    except NoLayout:
        raise TutorError(Note("advice.cannot.no-layout")) from None
    kit = kit_for(deal.game.name)
    return Review(start, tuple(decisions), end, deal.to_move is None, kit.unit, kit.outcome)


def report(deal: Deal, seat: int | None, samples: int | None, in_json: bool, words: Words) -> str:
    """What `tutor review` prints. On a terminal it counts the decisions off as it goes."""

    def progress(done: int, count: int) -> None:
        print(words("review.progress", done=done, count=count), end="\r", file=sys.stderr, flush=True)

    found = review(deal, seat, samples, progress if sys.stderr.isatty() else None)
    if sys.stderr.isatty():
        print(" " * 40, end="\r", file=sys.stderr, flush=True)
    return json.dumps(as_json(found, words), ensure_ascii=False) if in_json else as_text(found, words)


def headline(decision: Decision, words: Words) -> str:
    move = decision.view.game.describe_move(decision.move)
    return words(
        "review.headline", number=decision.step + 1, move=move, grade=Note(f"advice.grade.{decision.grade}")
    )


def as_text(found: Review, words: Words) -> str:
    outcome = Note(f"advice.outcome.{found.outcome}")
    names = [
        words("review.start"),
        *(headline(decision, words) for decision in found.decisions),
        words("review.end" if found.over else "review.now"),
    ]
    graph = [
        f"{percent(chance):>4}% {'#' * round(20 * chance):.<20} {name}"
        for chance, name in zip(found.chances(), names, strict=True)
    ]
    accounts = [f"{figure:>7}  {words.say(name)}" for figure, name in found.accounts()]
    parts = [
        [words("review.whose", seat=Seat(found.start.seat)), words.say(found.summary())],
        [words("advice.table.title", outcome=outcome), *graph],
        [words(f"review.unit.{found.unit}"), *accounts],
        *([headline(decision, words), words.paragraph(decision.comment())] for decision in found.worst()),
    ]
    return "\n\n".join(map("\n".join, parts))


def as_json(found: Review, words: Words) -> dict[str, Any]:
    return {
        "seat": found.start.seat,
        "over": found.over,
        "summary": words.say(found.summary()),
        "unit": found.unit,
        "cards": found.start.value,
        "cost": found.cost,
        "luck": found.luck,
        "result": found.end.value,
        "outcome": found.outcome,
        "chances": found.chances(),
        "worst": [decision.step + 1 for decision in found.worst()],
        "decisions": [
            {
                "number": decision.step + 1,
                "move": decision.view.game.write_move(decision.move),
                "best": decision.view.game.write_move(decision.evaluation.best),
                "grade": decision.grade,
                "loss": decision.loss,
                "chance": decision.chance,
                "text": words.paragraph(decision.comment()),
            }
            for decision in found.decisions
        ],
    }
