"""51 on the table."""

from tutor.core.cards import PIPS, Card
from tutor.games.fifty_one.rules.game import Total
from tutor.games.fifty_one.rules.position import CALL, SWAP, FiftyOnePosition, given_by, taken_by
from tutor.games.fifty_one.rules.values import is_one_suit, points, value
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import JOKER, letter_of, suit_at
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings, lists_stock
from tutor.table.scene import Pile, Plate, Scene
from tutor.words import Words


def _position(view: View) -> FiftyOnePosition:
    assert isinstance(view.position, FiftyOnePosition)
    return view.position


class FiftyOneLayout(Layout):
    counter_name = "table.fifty-one.counter"
    round_name = "why.circuit"

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position, pack = _position(view), view.game.pack
        scene = Scene([self._plate(view, seat, words) for seat in range(position.players)], adds_up=True)
        for step in view.history()[-2 * position.players :]:
            if step.before and step.move is not None:
                plate = scene.plates[step.before.position.turn]
                if step.move & SWAP:
                    given, taken = pack.cards(given_by(step.move)), pack.cards(taken_by(step.move))
                    plate.said = words("table.fifty-one.swapped", given=given, taken=taken)
                elif step.move & CALL:
                    plate.said = ""  # the badge says it
                else:
                    plate.said = words.say(view.game.describe_move(step.move))
        label = words("table.fifty-one.table", circuit=position.round)
        scene.piles.append(Pile(label, self.table_cards(view), pickable=True))
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif lists_stock(view):
            aside = size(position.aside) + position.forgotten
            scene.captions.append(words("table.fifty-one.piles", stock=position.stock_size, aside=aside))
        return scene

    def _plate(self, view: View, seat: int, words: Words) -> Plate:
        position = _position(view)
        plate = Plate(badge=words("table.fifty-one.called") if seat == position.caller else "", alarm=True)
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
        last_turn = _position(view).caller != NOBODY
        return [
            Action("e", "table.fifty-one.swap-all", "swap all"),
            Action("f", "table.fifty-one.sweep", "sweep"),
            Action("p", "table.fifty-one.pass", "pass")
            if last_turn
            else Action("c", "table.fifty-one.call", "call"),
        ]

    def phrases(self, view: View, words: Words) -> list[tuple[str, str]]:
        listed = zip(view.position.moves(), super().phrases(view, words), strict=True)
        return [
            (words("table.fifty-one.any-swap"), ""),
            *(phrase for move, phrase in listed if not move & SWAP),
        ]


LAYOUT = FiftyOneLayout()
