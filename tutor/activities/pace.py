"""How long the moves that the learner only watches are left on the table."""

from tutor.activities.context import Context
from tutor.activities.requests import Tell
from tutor.core.notes import Note
from tutor.rules.deal import Deal
from tutor.table.layout import Settings

SECONDS_A_MOVE = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
SLOWEST_FIRST = ("step", *SECONDS_A_MOVE)

# Shares of a move's time, by how much there is to take in.
AFTER_A_REPEAT = 0.3
AFTER_A_PASS = 0.6
AFTER_A_TRICK = 2.0


def seconds_a_move(settings: Settings) -> float | None:
    """None if the learner steps through the moves."""
    return SECONDS_A_MOVE.get(settings["pace"])


def pause_at(deal: Deal, settings: Settings, share: float = 1.0) -> float | None:
    """How long the next move waits."""
    seconds = seconds_a_move(settings)
    if seconds is None:
        return None
    seconds *= share
    if is_repeat(deal):
        return seconds * AFTER_A_REPEAT
    if deal.before is None or deal.before.position.round != deal.position.round:
        return seconds * AFTER_A_TRICK
    if deal.code is None or not deal.position.spends(deal.code):
        return seconds * AFTER_A_PASS
    return seconds


def is_repeat(deal: Deal) -> bool:
    """Whether the mover's only move is the one that he has just made, as in a run of draws."""
    return deal.before is not None and deal.before.to_move == deal.to_move and list(deal.codes) == [deal.move]


def change_pace(context: Context, step: int) -> None:
    place = SLOWEST_FIRST.index(context.settings["pace"]) + step
    pace = SLOWEST_FIRST[min(max(place, 0), len(SLOWEST_FIRST) - 1)]
    context.store.set("pace", pace)
    context.outbox.put(
        Tell(Note("ui.setting", name=Note("settings.pace"), value=Note(f"settings.pace.{pace}")))
    )
