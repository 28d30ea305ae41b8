"""The rows of a seat's plate, as runs of styled text."""

from itertools import groupby

from rich.cells import cell_len, set_cell_size

from tutor.core.cards import PIPS, Card
from tutor.table.names import short_name
from tutor.ui.table.faces import Run, is_red
from tutor.ui.table.table_view import TableView
from tutor.words import Words


def heading(table_view: TableView, seat: int, width: int) -> list[Run]:
    """The seat's name and side, and a sign if it is to move, picked or under the cursor."""
    picker, words = table_view.picker, table_view.words
    picked = ("seat", seat) in picker.picked
    if picked or picker.cursor == ("seat", seat):
        sign, ground = (
            "✓" if picked else "?",
            "plate.cursor" if picker.cursor == ("seat", seat) else "plate.turn",
        )
    elif table_view.show_turn and seat == table_view.view.to_move:
        sign, ground = "▶", "plate.turn"
    else:
        sign, ground = " ", "plate"
    role = table_view.scene.plates[seat].role
    side = f" {words(f'ui.role.{role}')}" if role else ""
    name = words("ui.role.you") if seat == words.you and seat not in words.names else str(words.seat(seat))
    name = set_cell_size(name, min(cell_len(name), width - 1 - cell_len(side)))
    return [
        (sign + name, f"{ground} strong"),
        (side, f"plate plate.{role}" if role and ground == "plate" else ground),
    ]


def standing(table_view: TableView, seat: int, width: int) -> list[Run]:
    """The card count, with as many backs as there is room for; at the right, the tally and the badge."""
    plate, count = table_view.scene.plates[seat], table_view.view.position.counts[seat]
    badge = [(" ", "plate"), (plate.badge, "plate.alarm" if plate.alarm else "plate.badge")]
    right = [*([(f" {plate.tally}", "plate")] if plate.tally else []), *(badge if plate.badge else [])]
    number = str(count) if count else ""
    room = width - len(number) - sum(cell_len(text) for text, _ in right)
    one = "▮" * bool(count)
    choices = (f" {'▮' * count} ", f" {one}", one) if width else ()
    backs = next((choice for choice in choices if len(choice) <= room), "" if width else f" {one}")
    gap = " " * max(room - len(backs), 0 if width else 1)
    return [(backs, "plate plate.backs"), (number, "plate strong"), (gap, "plate"), *right]


def cards_in_sight(table_view: TableView, seat: int, width: int, height: int) -> list[list[Run]]:
    """The cards that a seat is known to hold, unless they are drawn as the hand."""
    view = table_view.view
    cards = () if seat == table_view.holder else view.game.pack.names(view.position.hands[seat])
    # Unlabelled, part of a hand would pass for all of it, and a lone rank for a count.
    label = table_view.words("ui.role.holds") if view.position.hidden(seat) or len(cards) < 3 else ""
    return _listed(table_view.words, label, cards, width, height)


def cards_taken(table_view: TableView, seat: int, width: int, height: int) -> list[list[Run]]:
    return _listed(
        table_view.words, table_view.words("ui.role.took"), table_view.scene.plates[seat].taken, width, height
    )


def _listed(words: Words, label: str, cards: tuple[Card, ...], width: int, height: int) -> list[list[Run]]:
    """Cards as text on the plate, so that only a played card is white. Short of room, they go by suit."""
    if not cards or height <= 0:
        return []
    labels = [(label, "plate felt.quiet")] if label else []
    rows = _flow([*labels, *((short_name(card, words), _ink(card)) for card in cards)], width)
    if len(rows) > height:
        groups = [list(group) for _, group in groupby(cards, key=lambda card: card.suit or card.rank)]
        rows = _flow([*labels, *((_together(group, words), _ink(group[0])) for group in groups)], width)
    if len(rows) > height:
        rows[height - 1][-1] = ("…", "plate")
    return rows[:height]


def _ink(card: Card) -> str:
    return "plate plate.red" if is_red(card) else "plate strong"


def _together(cards: list[Card], words: Words) -> str:
    """♠AK9 for cards of a suit, and 777 for cards of a rank."""
    return PIPS.get(cards[0].suit, "") + "".join(short_name(Card(card.rank), words) for card in cards[::-1])


def _flow(names: list[Run], width: int) -> list[list[Run]]:
    rows: list[list[Run]] = []
    used = width
    for text, style in names:
        if used + 1 + cell_len(text) > width:
            rows.append([])
            used = 0
        rows[-1] += [(" ", "plate"), (set_cell_size(text, min(cell_len(text), width - 1)), style)]
        used += 1 + cell_len(text)
    return rows
