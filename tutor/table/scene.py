"""What a game puts on the table. The painter decides where it goes."""

from dataclasses import dataclass, field

from tutor.core.cards import Card


@dataclass
class Plate:
    """What stands at one seat, beside its name and card count."""

    role: str = ""  # "partner" or "rival", in a game of sides
    tally: str = ""
    badge: str = ""
    alarm: bool = False  # whether the badge is bad news
    taken: tuple[Card, ...] = ()  # the scoring cards in its tricks
    played: tuple[Card, ...] = ()
    said: str = ""  # a move that lays no card, or a word that goes with one


@dataclass
class Pile:
    label: str
    cards: tuple[Card, ...]  # `UNSEEN` draws a back
    pickable: bool = False


@dataclass
class Scene:
    plates: list[Plate]
    piles: list[Pile] = field(default_factory=list)
    captions: list[str] = field(default_factory=list)
    pool: str = ""  # a last caption, which like the tallies is about the score
    leader: int | None = None  # named under the captions while a trick waits for its first card
    suitless: bool = False  # the cards were entered by rank alone, so their suits are not known
    adds_up: bool = False  # the tallies are sums of cards in sight, which a question may ask for

    def hide_scores(self) -> None:
        self.pool = ""
        for plate in self.plates:
            plate.tally = ""
