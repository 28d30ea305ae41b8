"""A tutor for 打三家 and six more card games. This is the Python interface; it never loads Textual."""

from random import SystemRandom
from typing import TYPE_CHECKING

from tutor.cards import Card
from tutor.errors import IllegalMove, RecordError
from tutor.games.deal import Deal, Move
from tutor.games.game import Rules
from tutor.games.match import Match
from tutor.notes import Note
from tutor.records import dumps, loads
from tutor.words import Words

if TYPE_CHECKING:
    from tutor.course.drills.drill import Drill
    from tutor.hints import Hint

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "RecordError",
    "drills",
    "dumps",
    "explain",
    "hint",
    "loads",
    "new_deal",
]


def new_deal(
    game: str, players: int | None = None, seed: int | None = None, rules: Rules | None = None
) -> Deal:
    """The first deal of a match. The same seed gives the same cards."""
    return Match.start(game, SystemRandom().getrandbits(48) if seed is None else seed, players, rules).deal


def explain(deal: Deal, lang: str = "en") -> list[str]:
    """What the last move caused, and why. Before any move: how the deal opened, and what comes first."""
    notes = [note for note in deal.notes if note.only is None]
    if deal.setup.unseen:
        from tutor.real import part_for

        if not (part := part_for(deal.game.name)).is_scored(deal):
            notes = [note for note in notes if not part.is_about_scores(note)]
            notes += [Note("input.unscored")] if deal.to_move is None else []
    return list(map(Words(lang).say, notes or [deal.position.demand()]))


def hint(
    deal: Deal, seconds: float | None = None, seed: int = 0, lang: str = "en", samples: int | None = None
) -> Hint:
    """Advice for the seat to move, from its view alone. `samples` by itself makes it repeatable."""
    from tutor import hints

    return hints.hint(deal, seconds, samples, seed, lang)


def drills() -> list[Drill]:
    """The shipped bank, of every game and theme."""
    from tutor.course.drills.bank import shipped_bank

    return shipped_bank().all()
