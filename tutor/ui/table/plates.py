"""The rows of a seat's plate, as runs of styled text."""

from itertools import groupby
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

from tutor.cards import PIPS, Card
from tutor.ui.table.faces import Run, chip

if TYPE_CHECKING:
    from tutor.ui.table.painter import Sight


def heading(sight: "Sight", seat: int, width: int) -> list[Run]:
    """The seat's name and side, and a sign if it is to move, picked or under the cursor."""
    picker, words = sight.picker, sight.words
    picked = ("seat", seat) in picker.picked
    if picked or picker.cursor == ("seat", seat):
        sign, ground = (
            "✓" if picked else "?",
            "plate.cursor" if picker.cursor == ("seat", seat) else "plate.turn",
        )
    elif sight.show_turn and seat == sight.view.to_move:
        sign, ground = "▶", "plate.turn"
    else:
        sign, ground = " ", "plate"
    role = sight.scene.plates[seat].role
    side = f" {words(f'ui.role.{role}')}" if role else ""
    name = words("ui.role.you") if seat == words.you and seat not in words.names else str(words.seat(seat))
    name = set_cell_size(name, min(cell_len(name), width - 1 - cell_len(side)))
    return [
        (sign + name, f"{ground} strong"),
        (side, f"plate plate.{role}" if role and ground == "plate" else ground),
    ]


def standing(sight: "Sight", seat: int, width: int) -> list[Run]:
    """The card count, with as many backs as there is room for, then the tally and the badge."""
    plate, count = sight.scene.plates[seat], sight.view.position.counts[seat]
    runs = [(str(count), "plate strong")] if count else []
    if plate.tally:
        runs += [(f" {plate.tally}", "plate")]
    if plate.badge:
        runs += [(" ", "plate"), (plate.badge, "plate.alarm" if plate.alarm else "plate.badge")]
    room = width - sum(cell_len(text) for text, _ in runs)
    backs = "▮" * count if count + 2 <= room else "▮"[:count]
    spaces = min(2, room - len(backs)) if width else 0
    return [(" " * (spaces > 0) + backs + " " * (spaces > 1 and count > 0), "plate plate.backs"), *runs]


def cards_in_sight(sight: "Sight", seat: int, width: int) -> list[Run]:
    """The cards that a seat is known to hold, unless they are drawn as the hand."""
    view = sight.view
    cards = () if seat == sight.holder else view.game.pack.names(view.position.hands[seat])
    return _listed(sight, "ui.role.holds" if view.position.hidden(seat) else "", cards, width)


def cards_taken(sight: "Sight", seat: int, width: int) -> list[Run]:
    return _listed(sight, "ui.role.took", sight.scene.plates[seat].taken, width)


def _listed(sight: "Sight", label: str, cards: tuple[Card, ...], width: int) -> list[Run]:
    """A chip for each card or, if they are many, one for each suit or rank."""
    words = sight.words
    labels = [(words(label), "felt.quiet")] if label and cards else []
    chips = [chip(card, words) for card in cards]
    if sum(cell_len(text) + 1 for text, _ in (*labels, *chips)) > width + 1:
        groups = [list(group) for _, group in groupby(cards, key=lambda card: card.suit or card.rank)]
        chips = [(_together(group, sight), chip(group[0], words)[1]) for group in groups]
    return [run for each in (*labels, *chips) for run in ((" ", ""), each)][1:]


def _together(cards: list[Card], sight: "Sight") -> str:
    ranks = "".join(chip(Card(card.rank), sight.words)[0] for card in cards[::-1])
    return PIPS.get(cards[0].suit, "") + ranks


def flow(runs: list[Run], width: int, most_rows: int) -> list[list[Run]]:
    """Runs in rows of at most `width` cells. If there are too many, the last row says so."""
    rows: list[list[Run]] = []
    used = width + 1
    for text, style in runs:
        if used + cell_len(text) > width:
            if text == " ":
                continue
            rows.append([])
            used = 0
        rows[-1].append((text, style))
        used += cell_len(text)
    if len(rows) > most_rows > 0:
        rows[most_rows - 1][-1] = ("…", "felt.quiet")
    return rows[:most_rows]
