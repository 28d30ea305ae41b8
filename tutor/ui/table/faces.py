"""How a card looks: whole, or as a chip one row high where there is no room."""

from rich.cells import set_cell_size

from tutor.core.cards import BIG_JOKER, JOKER, PIPS, RANKS, UNSEEN, Card
from tutor.table.names import short_name
from tutor.ui.table.canvas import Canvas
from tutor.words import Words

CARD_WIDTH, CARD_HEIGHT = 4, 4
Run = tuple[str, str]  # a text and its style names


def fan_width(count: int, step: int = CARD_WIDTH - 1) -> int:
    return (count - 1) * step + CARD_WIDTH if count else 0


def is_red(card: Card) -> bool:
    return card.suit in ("h", "d") or card in (BIG_JOKER, JOKER)


def _ink(card: Card) -> str:
    return "card.red" if is_red(card) else "card.black"


def chip(card: Card, words: Words, paper: str = "card") -> Run:
    return ("░░", "card.back") if card == UNSEEN else (short_name(card, words), f"{paper} {_ink(card)}")


def draw_card(canvas: Canvas, x: int, y: int, card: Card, words: Words, paper: str = "card") -> None:
    if card == UNSEEN:
        face, paper, ink = ["░░", "░░"], "card.back", ""
    elif card.rank in RANKS:
        face, ink = [card.rank, PIPS.get(card.suit, "")], _ink(card)
    else:
        face, ink = words(f"ui.face.{card.rank.lower()}").split("/"), _ink(card)
    overlaps = canvas.glyph_at(x, y) == "┐"
    for row, edge in enumerate(
        ("┬──┐", "│  │", "│  │", "┴──┘") if overlaps else ("┌──┐", "│  │", "│  │", "└──┘")
    ):
        canvas.put(x, y + row, edge, f"{paper} card.edge")
    for row, text in enumerate(face, 1):
        canvas.put(x + 1, y + row, set_cell_size(text, 2), f"{paper} {ink}")
