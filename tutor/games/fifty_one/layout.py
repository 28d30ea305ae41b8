"""51 on the table."""

from tutor.core.cards import PIPS, Card
from tutor.games.fifty_one.rules.game import Total
from tutor.games.fifty_one.rules.position import CALL, SWAP, FiftyOnePosition, given_by, taken_by
from tutor.games.fifty_one.rules.values import is_one_suit, points, value
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, letter_of, suit_at
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings, lists_stock
from tutor.table.scene import Pile, Plate, Scene
from tutor.words import Words


def _position(view: View) -> FiftyOnePosition:
    assert isinstance(view.position, FiftyOnePosition)
    return view.position


def _said(view: View, move: int, words: Words) -> str:
    if move & SWAP:
        given = view.game.pack.cards(given_by(move))
        taken = view.game.pack.cards(taken_by(move))
        return words("table.fifty-one.swapped", given=given, taken=taken)
    if move & CALL:
        return ""  # the badge says it
    return words.say(view.game.describe_move(move))


class FiftyOneLayout(Layout):
    counter_name = "table.fifty-one.counter"
    round_name = "why.circuit"

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = _position(view)
        scene = Scene([self._plate(view, seat, words) for seat in range(position.players)], adds_up=True)
        # A turn is two moves at most, so these hold every seat's latest.
        for step in view.history()[-2 * position.players :]:
            if step.before and step.move is not None:
                scene.plates[step.before.position.turn].said = _said(view, step.move, words)
        label = words("table.fifty-one.table", circuit=position.round)
        scene.piles.append(Pile(label, self.table_cards(view), pickable=True))
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif lists_stock(view):
            aside = position.aside_size()
            scene.captions.append(words("table.fifty-one.piles", stock=position.stock_size, aside=aside))
        return scene

    def _plate(self, view: View, seat: int, words: Words) -> Plate:
        position = _position(view)
        plate = Plate(alarm=True)
        if seat == position.caller:
            plate.badge = words("table.fifty-one.called")
        hand = position.hands[seat]
        if position.hidden(seat):
            return plate
        plate.tally = f"={value(hand)}"
        if seat == view.seat and not is_one_suit(hand):
            suit = max(map(suit_at, range(4)), key=lambda suit: points(hand & suit))
            best = f"{PIPS[letter_of(suit)]}{points(hand & (suit | JOKER))}"
            plate.tally = words("table.fifty-one.mixed", best=best)
        return plate

    def tally(self, total: int, settings: Settings) -> str:
        """A star for the deals won, which decide the match, and then the points that break a tie."""
        assert isinstance(total, Total)
        return f"★{total.won} ({total})"

    def unplayed(self, view: View) -> int:
        return view.position.unseen

    def table_cards(self, view: View) -> tuple[Card, ...]:
        return view.game.pack.cards(_position(view).table)

    def move_of(self, hand: list[Card], table: list[Card]) -> str | None:
        return f"swap {hand[0]} {table[0]}" if hand and table else None

    def play_label(self, view: View) -> str:
        return "table.fifty-one.swap"

    def actions(self, view: View) -> list[Action]:
        if _position(view).caller == NOBODY:
            ending = Action("c", "table.fifty-one.call", "call")
        else:
            ending = Action("p", "table.fifty-one.pass", "pass")
        return [
            Action("e", "table.fifty-one.swap-all", "swap all"),
            Action("f", "table.fifty-one.sweep", "sweep"),
            ending,
        ]

    def phrases(self, view: View, words: Words) -> list[tuple[str, str]]:
        listed = zip(view.position.moves(), super().phrases(view, words), strict=True)
        return [
            (words("table.fifty-one.any-swap"), ""),
            *(phrase for move, phrase in listed if not move & SWAP),
        ]


LAYOUT = FiftyOneLayout()
