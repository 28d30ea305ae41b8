"""Draws the table: the felt, the seats around it, the middle and the hand."""

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Offset, Region

from tutor.core.cards import Card
from tutor.core.notes import Seat
from tutor.table.picker import Spot
from tutor.table.scene import Pile
from tutor.ui.table.canvas import Canvas
from tutor.ui.table.faces import CARD_HEIGHT, CARD_WIDTH, Run, chip, draw_card, fan_width
from tutor.ui.table.plates import cards_in_sight, cards_taken, heading, standing
from tutor.ui.table.table_view import TableView
from tutor.ui.wrapping import wrap

# How many of the other seats sit along each side, by how many there are. The rest sit at the top.
_A_SIDE = (0, 0, 1, 1, 1, 2, 2, 2, 3, 3)
_FAN_HEIGHT = CARD_HEIGHT + 2  # with a row to lift a card into, and a row for the cursor
_CHIP_WIDTH = 5
_MIDDLE_HEIGHT = 8


class Painter:
    caret = Offset()  # where the next typed character goes

    def __init__(self, table_view: TableView, width: int, height: int) -> None:
        self.table_view = table_view
        self.words = table_view.words
        self.canvas = Canvas(width, height, "felt")
        self.spots: list[tuple[Region, Spot]] = []  # what a click lands on; later ones lie on top
        self.roomy = width >= 66 and height >= 30
        felt = Region(0, 0, width, height)
        if self.roomy:
            self._rim(felt)
            felt = felt.shrink((1, 2, 1, 2))
        rest = self._hand(felt)
        if table_view.holder != table_view.view.seat:
            self.canvas.put(
                rest.x + 1,
                rest.bottom,
                self.words("table.hand-of", seat=Seat(table_view.holder)),
                "felt.mark",
            )
        self._seats(rest)

    def _rim(self, area: Region) -> None:
        self.canvas.put(0, 0, f"╭{'─' * (area.width - 2)}╮", "felt.edge")
        self.canvas.put(0, area.bottom - 1, f"╰{'─' * (area.width - 2)}╯", "felt.edge")
        for y in range(1, area.bottom - 1):
            self.canvas.put(0, y, "│", "felt.edge")
            self.canvas.put(area.right - 1, y, "│", "felt.edge")

    def _centred(self, area: Region, y: int, runs: list[Run]) -> int:
        x = area.x + max(0, area.width - sum(cell_len(text) for text, _ in runs)) // 2
        for text, style in runs:
            x = self.canvas.put(x, y, text, style)
        return x

    # The hand.

    def _hand(self, area: Region) -> Region:
        """Draws the hand at the foot of `area`, and returns what is left above it."""
        hand = self.table_view.hand
        per_row = (area.width - 1) // (CARD_WIDTH - 1)
        rows = -(-len(hand) // per_row) or 1
        if rows <= (2 if self.roomy else 1):
            per_row = -(-len(hand) // rows)
            rest, own = area.split_horizontal(area.height - rows * _FAN_HEIGHT)
            for row in range(rows):
                self._fan(
                    own, own.y + row * _FAN_HEIGHT + 1, hand[row * per_row : (row + 1) * per_row], "hand"
                )
        else:
            per_row = area.width // _CHIP_WIDTH
            rest, own = area.split_horizontal(area.height - max(_FAN_HEIGHT, -(-len(hand) // per_row)))
            gap = 2 if len(hand) <= per_row * _FAN_HEIGHT // 2 else 1
            for index, card in enumerate(hand):
                self._chip(
                    own.x + index % per_row * _CHIP_WIDTH, own.y + index // per_row * gap + gap - 1, card
                )
        return rest

    def _paper(self, spot: Spot) -> str:
        if spot in self.table_view.picker.picked:
            return "card.picked"
        playable = self.table_view.playable
        return (
            "card.dull" if spot[0] == "hand" and playable is not None and spot[1] not in playable else "card"
        )

    def _face(self, card: Card) -> Card:
        return Card(card.rank) if self.table_view.scene.suitless else card

    def _fan(self, area: Region, y: int, cards: tuple[Card, ...], zone: str = "") -> None:
        step = next((step for step in (5, 4) if zone and fan_width(len(cards), step) <= area.width), 3)
        left = area.x + (area.width - fan_width(len(cards), step)) // 2
        spots: list[Spot] = [("hand", card) if zone == "hand" else ("table", card) for card in cards]
        lifted = [bool(zone) and spot in self.table_view.picker.picked for spot in spots]
        # A lifted card is drawn last, so that it lies whole on top of the edges that it shares.
        for at in sorted(range(len(cards)), key=lifted.__getitem__):
            x, card, spot = left + at * step, cards[at], spots[at]
            paper = self._paper(spot) if zone else "card"
            draw_card(self.canvas, x, y - lifted[at], self._face(card), self.words, paper)
            if zone:
                self.spots.append((Region(x, y - 1, CARD_WIDTH, _FAN_HEIGHT), spot))
                offered = zone == "hand" and card in (self.table_view.playable or ())
                mark = "▲▲" if spot == self.table_view.picker.cursor else "──" if offered else ""
                self.canvas.put(x + 1, y + CARD_HEIGHT, mark, "felt.mark")

    def _chip(self, x: int, y: int, card: Card) -> None:
        spot: Spot = ("hand", card)
        paper = self._paper(spot)
        offered = card in (self.table_view.playable or ())
        mark = (
            "↑"
            if paper == "card.picked"
            else "▶"
            if spot == self.table_view.picker.cursor
            else "·"
            if offered
            else " "
        )
        self.canvas.put(self.canvas.put(x, y, mark, "felt.mark"), y, *chip(card, self.words, paper))
        self.spots.append((Region(x, y, _CHIP_WIDTH, 1), spot))

    # The seats.

    def _seats(self, area: Region) -> None:
        view = self.table_view.view
        players = view.position.players
        others = [(view.seat + step) % players for step in range(1, players)]
        side = _A_SIDE[len(others)]
        left, top, right = others[:side], others[side : len(others) - side], others[len(others) - side :]
        width = 21 if self.roomy else 16
        area = self._own_seat(area)

        # With one seat at the top, those at the sides can reach up beside it.
        alone = len(top) == 1 and side > 0
        beside = max(_MIDDLE_HEIGHT, 0 if alone else 5 * side)
        top_height = min(max(area.height - beside, 4), 8 if self.roomy else 6) if top else 0
        head, body = area.split_horizontal(top_height)
        if alone:
            head = head.shrink((0, width, 0, width))
        for index, seat in enumerate(top):
            room = head.width // len(top)
            self._seat(
                seat, Region(head.x + index * room, head.y, room, top_height), min(width, room - (room <= 16))
            )
        flank = area.shrink((4 if self.roomy else 2, 0, 0, 0)) if alone else body
        for x, column in ((area.x, left[::-1]), (area.right - width, right)):
            for index, seat in enumerate(column):
                room = flank.height // side
                lowered = max(0, room - 8) // 2
                self._seat(seat, Region(x, flank.y + index * room + lowered, width, room - lowered), width)
        self._middle(body.shrink((0, width, 0, width)) if side else body)

    def _seat(self, seat: int, area: Region, width: int) -> None:
        table_view, plate = self.table_view, self.table_view.scene.plates[seat]
        x = area.x + (area.width - width) // 2
        rows = [heading(table_view, seat, width), standing(table_view, seat, width)]
        for listed in (cards_in_sight, cards_taken):
            rows += listed(table_view, seat, width, area.height - 1 - len(rows))
        for y, runs in enumerate(rows, area.y):
            at = x
            self.canvas.put(x, y, " " * width, runs[0][1] if y == area.y else "plate")
            for text, style in runs:
                at = self.canvas.put(at, y, text, style)
        self.spots.append((Region(x, area.y, width, len(rows)), ("seat", seat)))
        self._last_move(area.shrink((len(rows), 0, 0, 0)), plate.played, plate.said)

    def _own_seat(self, area: Region) -> Region:
        table_view, seat = self.table_view, self.table_view.view.seat
        plate = table_view.scene.plates[seat]
        rest, own = area.split_horizontal(area.height - 1)
        runs = [
            *heading(table_view, seat, 16),
            (" ", "plate"),
            *standing(table_view, seat, 0),
            (" ", "plate"),
        ]
        if table_view.holder != seat:
            runs += [run for row in cards_in_sight(table_view, seat, 22, 1) for run in row]
        if plate.taken:
            rest, above = rest.split_horizontal(rest.height - 1)
            self._centred(above, above.y, cards_taken(table_view, seat, own.width, 1)[0])
        self.spots.append((own, ("seat", seat)))
        if self.roomy and rest.height >= 22:
            rest, front = rest.split_horizontal(rest.height - CARD_HEIGHT)
            self._last_move(
                front.shrink((0 if plate.played else CARD_HEIGHT - 1, 0, 0, 0)), plate.played, plate.said
            )
        elif not table_view.picker.typed:
            runs += [(" ", ""), *self._chips(plate.played, plate.said)]
        if table_view.picker.typed:
            runs += [(" ", ""), (f" {table_view.picker.typed[-14:]}_", "plate.cursor")]
        end = self._centred(own, own.y, runs)
        self.caret = Offset(min(end - bool(table_view.picker.typed), own.right - 1), own.y)
        return rest

    def _chips(self, cards: tuple[Card, ...], said: str) -> list[Run]:
        return [
            *(run for card in cards for run in (chip(self._face(card), self.words), (" ", ""))),
            (said, "felt.quiet"),
        ]

    def _last_move(self, area: Region, cards: tuple[Card, ...], said: str) -> None:
        if cards and area.height >= CARD_HEIGHT:
            width = fan_width(len(cards)) + (cell_len(said) + 1 if said else 0)
            x = area.x + max(area.width - width, 0) // 2
            self._fan(Region(x, area.y, fan_width(len(cards)), CARD_HEIGHT), area.y, cards)
            self.canvas.put(x + fan_width(len(cards)) + 1, area.y + 1, said, "felt.quiet")
        elif area.height:
            self._centred(area, area.y, self._chips(cards, said))

    # The middle.

    def _middle(self, area: Region) -> None:
        scene = self.table_view.scene
        captions = [
            row.plain
            for caption in filter(None, (*scene.captions, scene.pool))
            for row in wrap(Text(caption), area.width)
        ]
        pile_height = max(
            (_FAN_HEIGHT + 1 if pile.pickable else CARD_HEIGHT + 1 for pile in scene.piles), default=0
        )
        y = area.y + max(0, area.height - pile_height - len(captions)) // 2
        for index, pile in enumerate(scene.piles):
            room = min(area.width // len(scene.piles), 12) if len(scene.piles) > 1 else area.width
            x = area.x + (area.width - room * len(scene.piles)) // 2 + index * room
            self._pile(Region(x, y, room, pile_height), pile)
        for row, caption in enumerate(captions, y + pile_height):
            self._centred(area, row, [(caption, "felt.mark")])

    def _pile(self, area: Region, pile: Pile) -> None:
        self._centred(area, area.y, [(pile.label, "felt.quiet")])
        self._fan(area, area.y + 1 + pile.pickable, pile.cards, "table" if pile.pickable else "")
