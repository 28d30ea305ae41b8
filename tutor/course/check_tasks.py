"""Proves that one exercise or question can be both passed and failed, as its lesson says."""

from collections import Counter
from collections.abc import Callable, Sequence

from tutor.core.notes import Note
from tutor.course.exercise import Exercise, Mistake, Outcome
from tutor.course.goals import as_recorded
from tutor.course.judged import Searched, Solved
from tutor.course.question import Question
from tutor.errors import IllegalMove, RecordError
from tutor.rules.deal import Deal, Move
from tutor.rules.view import View
lazy from tutor.course.confirming import contrary_values

# Gives what `contrary_values` does, in this process or another.
Search = Callable[[View, Sequence[int]], dict[int, float] | None]

_FOUND_BY_PLAY = (
    "check.exercise.no-move",
    "check.exercise.unpassable",
    "check.exercise.too-large",
    "check.exercise.not-wrong",
    "check.exercise.unreached",
    "check.exercise.untried",
    "check.judged.too-large",
    "check.judged.best-fails",
    "check.judged.worse-passes",
)


def search_here(view: View, answers: Sequence[int]) -> dict[int, float] | None:
    """Loads the search only once a lesson turns out to need it."""
    return contrary_values(view, answers)


def confirm_answers(exercise: Searched, search: Search = search_here) -> None:
    codes = exercise.start.codes
    answers = [codes[Move(answer)] for answer in exercise.answers]
    if values := search(exercise.view(exercise.start), answers):
        figures = ", ".join(f"{move}: {values[code]:+.2f}" for move, code in codes.items())
        raise RecordError(Note("check.judged.unclear", key="best", figures=figures))


def is_disputed(exercise: Exercise, finding: Note) -> bool:
    """Whether a finding is the engine's opinion, which may differ from that of the writer's engine."""
    if finding.key == "check.judged.unclear":
        return True
    return exercise.rests_on_engine and finding.key in _FOUND_BY_PLAY


def is_playable(exercise: Exercise) -> bool:
    try:
        start = exercise.settle(exercise.start)
        if isinstance(exercise, Solved):
            exercise.prove()
        return exercise.outcome(start) is Outcome.GOING and exercise.can_pass(start)
    except RecordError:
        return False


def check_exercise(exercise: Exercise) -> None:
    _check_replies(exercise)
    start = exercise.settle(exercise.start)
    if exercise.outcome(start) is not Outcome.GOING:
        raise RecordError(Note("check.exercise.no-move"))
    if isinstance(exercise, Solved | Searched):
        exercise.prove()
    if not exercise.can_pass(start):
        raise RecordError(Note("check.exercise.unpassable"))
    if not exercise.mistakes:
        raise RecordError(Note("check.exercise.no-mistakes"))
    # Each mistake is proved to fail, so having one also proves that the exercise can be failed.
    for mistake in exercise.mistakes:
        _check_mistake(exercise, start, mistake)


def _check_replies(exercise: Exercise) -> None:
    """A reply that is illegal is skipped in play, so a misspelt one would go unnoticed."""
    for move in (move for turns in exercise.replies.values() for turn in turns for move in turn):
        try:
            exercise.start.read_move(move)
        except IllegalMove as error:
            if error.note.key.endswith(".unreadable"):
                raise RecordError(Note("check.exercise.reply", key="replies", move=move)) from None


def _check_mistake(exercise: Exercise, deal: Deal, mistake: Mistake) -> None:
    line = " > ".join(mistake.moves)
    *way, last = mistake.moves
    for move in way:
        if as_recorded(deal, move) not in exercise.solutions(deal):
            raise RecordError(Note("check.exercise.unreached", key="wrong", moves=line))
        deal = exercise.settle(deal.play(move))
        if exercise.outcome(deal) is not Outcome.GOING:
            raise RecordError(Note("check.exercise.unreached", key="wrong", moves=line))
    try:
        written = deal.game.write_move(deal.read_move(last))
    except IllegalMove as error:
        raise RecordError(Note("check.exercise.untried", key="wrong", move=last, cause=error.note)) from None
    if written in exercise.solutions(deal):
        raise RecordError(Note("check.exercise.not-wrong", key="wrong", moves=line))


def check_question(question: Question) -> None:
    if any(map(question.is_right, question.corrections)):
        raise RecordError(Note("check.ask.not-wrong", key="wrong"))
    if not question.corrections:
        raise RecordError(Note("check.exercise.no-mistakes"))
    if question.form == "cards" and question.scenario:
        position = question.scenario.start.position
        offered = position.names(position.hands[question.scenario.seats[0]])
        if Counter(question.answer) - Counter(offered):
            raise RecordError(Note("check.ask.not-held", key="ask"))
