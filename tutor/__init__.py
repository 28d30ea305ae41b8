"""A tutor for 打三家 and six more card games. This is the Python interface; it never loads Textual."""

from tutor.core.cards import Card
from tutor.errors import IllegalMove, RecordError, TutorError
from tutor.notation.arguments import expect
from tutor.notation.fields import unknown
from tutor.rules.deal import Deal, Move
from tutor.rules.game import Rules
from tutor.rules.match import Match
from tutor.rules.records import dumps, loads
from tutor.words import LANGUAGES, Words
lazy from tutor.advice import hints, plans
lazy from tutor.advice.hints import Hint
lazy from tutor.advice.plans import HandPlan
lazy from tutor.advice.playbooks import Playbook
lazy from tutor.course.drills.bank import shipped_bank
lazy from tutor.course.drills.drill import Drill

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "RecordError",
    "TutorError",
    "drills",
    "dumps",
    "explain",
    "hint",
    "loads",
    "new_deal",
    "plan",
    "playbook",
    "why_unscored",
]


def new_deal(
    game: str, players: int | None = None, seed: int | None = None, rules: Rules | None = None
) -> Deal:
    """The first deal of a match. The same seed gives the same cards."""
    return Match.start(game, seed, players, rules).deal


def explain(deal: Deal, lang: str = "en") -> list[str]:
    """What the last move caused, and why. Before any move: how the deal opened, and what comes first."""
    words = _words(deal, lang)
    notes = [note for note in deal.notes if note.only is None]
    if deal.to_move is None and deal.unscored:
        notes.append(deal.unscored)
    return list(map(words.say, notes or [deal.position.demand()]))


def why_unscored(deal: Deal, lang: str = "en") -> str | None:
    """What a record's "?"s hide that the scores depend on; None if nothing."""
    words = _words(deal, lang)
    return words.say(deal.unscored) if deal.unscored else None


def _words(deal: Deal, lang: str) -> Words:
    expect("deal", deal, Deal)
    return _voice(lang)


def _voice(lang: str) -> Words:
    expect("lang", lang, str)
    if lang not in LANGUAGES:
        raise unknown("language", lang, LANGUAGES)
    return Words(lang)


def hint(
    deal: Deal, seconds: float | None = None, seed: int = 0, lang: str = "en", samples: int | None = None
) -> Hint:
    """Advice for the seat to move, from its view alone. Without `seconds`, it is the same on any machine."""
    return hints.hint(deal, seconds, samples, seed, _words(deal, lang).lang)


def plan(deal: Deal, seat: int | None = None, lang: str = "en") -> HandPlan:
    """For a seat's whole hand, from its view alone, whoever is to move. By default, for the mover's."""
    return plans.plan(deal, seat, _words(deal, lang).lang)


def playbook(game: str, lang: str = "en") -> Playbook:
    """The principles that the course teaches. They play with no network and no search."""
    expect("game", game, str)
    return Playbook(game, _voice(lang))


def drills() -> list[Drill]:
    """The shipped bank, of every game and theme."""
    return shipped_bank().all()
