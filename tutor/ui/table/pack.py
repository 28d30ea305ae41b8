"""A whole pack to pick from: a column for each rank, and the jokers below."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tutor.core.cards import PIPS, RANKS, SUITS, Card
from tutor.rules.pack import Pack
from tutor.table.names import short_name
from tutor.ui.blocks import styled
from tutor.ui.table.faces import is_red
from tutor.ui.widgets.reader import strip_of
from tutor.words import Words


class PackGrid(Widget):
    ALLOW_SELECT = False

    class Touched(Message):
        def __init__(self, card: Card) -> None:
            super().__init__()
            self.card = card

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self.pack = pack
        self.places: dict[Card, tuple[int, int]] = {}  # the column and row of each card on offer
        self.picked: Collection[Card] = ()
        self.cursor: Card | None = None
        self.caption = ""
        self.words: Words | None = None
        ranks = dict.fromkeys(card.rank for card in pack.cards(pack.all)[::-1])
        self.ranks = [rank for rank in ranks if rank in RANKS]
        self.jokers = [Card(rank) for rank in ranks if rank not in RANKS]

    def show(
        self,
        words: Words,
        caption: str,
        offered: Collection[Card],
        picked: Collection[Card],
        cursor: Card | None,
    ) -> None:
        self.words, self.caption, self.picked, self.cursor = words, caption, picked, cursor
        self.places = {}
        for column, rank in enumerate(self.ranks):
            cards = [Card(rank, suit) for suit in SUITS[::-1]]
            # Where suits mean nothing, a column is just so many cards of its rank.
            cards = cards if self.pack.suits_matter else [card for card in cards if card in offered]
            self.places |= {card: (column, row) for row, card in enumerate(cards) if card in offered}
        self.places |= {card: (at, len(SUITS)) for at, card in enumerate(self.jokers) if card in offered}
        self.refresh()

    def beside(self, across: int, down: int) -> Card | None:
        """Where the cursor goes. A row wraps round; None is off the top or the bottom."""
        places = self.places
        if self.cursor not in places:
            return min(places, key=lambda card: places[card][::-1], default=None)
        column, row = places[self.cursor]
        if across:
            cards = [card for card in places if places[card][1] == row]
            return cards[(cards.index(self.cursor) + across) % len(cards)]
        beyond = [card for card in places if (places[card][1] - row) * down > 0]
        return min(
            beyond, key=lambda card: (abs(places[card][1] - row), abs(places[card][0] - column)), default=None
        )

    def _cells(self, row: int) -> list[tuple[Text, Card | None]]:
        assert self.words
        wide = self.size.width >= 41
        pad = " " * (self.size.width >= 67)
        suited = row < len(SUITS)
        names = self.ranks if suited else [short_name(card, self.words) for card in self.jokers]
        pip = PIPS[SUITS[-1 - row]] if suited and self.pack.suits_matter else " "
        cells: list[tuple[Text, Card | None]] = [(Text.assemble(styled(pip), " "), None)]
        for column, name in enumerate(names):
            card = next((card for card, place in self.places.items() if place == (column, row)), None)
            face = name if card else "·" * suited
            face = " " * (max(cell_len(name), 2 * wide) - cell_len(face)) + face
            sign = "✓" if card in self.picked and pad else pad
            cell = Text(f"{pad}{face}{sign} ")
            for style in self._styles(card, wide):
                cell.stylize(style, 0, len(cell) - 1)
            cells.append((cell, card))
        return cells

    def _styles(self, card: Card | None, wide: bool) -> list[str]:
        if card is None:
            return ["quiet"]
        if card == self.cursor:
            return ["plate.turn" if card in self.picked else "plate.cursor", "underline"]
        if card in self.picked:
            return ["plate.turn"]
        red = is_red(card) and (self.pack.suits_matter or not card.suit)
        if wide:
            return ["card", "card.red" if red else "card.black"]
        return ["strong", "pip"] if red else ["strong"]

    def render_line(self, y: int) -> Strip:
        text = styled(self.caption, "quiet")
        if y:
            text = Text.assemble(*(cell for cell, _ in self._cells(y - 1))) if self.words else Text()
        return strip_of(text, self.app.theme).adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        x, y = offset or (0, 0)
        for cell, card in self._cells(y - 1) if y and self.words else ():
            if card and 0 <= x < cell.cell_len:
                self.post_message(self.Touched(card))
            x -= cell.cell_len
