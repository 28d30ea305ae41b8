"""What the four trick games share on the table."""

from abc import abstractmethod

from tutor.core.cards import UNSEEN
from tutor.rules.bits import size
from tutor.rules.position import NOBODY
from tutor.rules.suits import SPADE_THREE
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings
from tutor.table.names import suit_in_words
from tutor.table.scene import Pile, Plate, Scene
from tutor.tricks.rules.position import CALL, DOWN, TrickPosition
from tutor.tricks.rules.trumps import TrumpPosition
from tutor.words import Words


def _said(move: int, words: Words) -> str:
    if move & DOWN:
        return words("table.tricks.down")
    if move & CALL:
        return words("table.tricks.called")
    return ""


def _takers(view: View) -> list[int]:
    """The seats whose tricks grew by the last move."""
    if not view.before:
        return []
    before, after = view.before.position, view.position
    assert isinstance(before, TrickPosition) and isinstance(after, TrickPosition)
    return [seat for seat in range(after.players) if after.taken[seat] != before.taken[seat]]


class TrickLayout(Layout):
    @abstractmethod
    def takings(self, view: View, seat: int, words: Words) -> str:
        """What a seat has taken so far, in a few columns."""

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = view.position
        pack = view.game.pack
        assert isinstance(position, TrickPosition)
        scene = Scene([Plate(tally=self.takings(view, seat, words)) for seat in range(position.players)])
        for plate, taken in zip(scene.plates, position.taken, strict=True):
            plate.taken = pack.cards(taken & position.scoring())
        scene.adds_up = True
        if position.sitting_out != NOBODY:
            scene.plates[position.sitting_out] = Plate(badge=words("table.tricks.sits-out"))
        for seat, move in view.latest_moves():
            plate = scene.plates[seat]
            plate.played = pack.cards(position.spends(move)) or (UNSEEN,)
            plate.said = _said(move, words)
        for seat in _takers(view):
            scene.plates[seat].said = words("table.tricks.takes")
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif size(position.led) > 1:
            scene.captions.append(words("table.follow", suit=suit_in_words(position.led, words)))
        elif not position.led:
            scene.leader = view.to_move
        return scene

    def unplayed(self, view: View) -> int:
        assert isinstance(view.position, TrickPosition)
        return super().unplayed(view) & ~sum(view.position.plays)


class TrumpLayout(TrickLayout):
    def takings(self, view: View, seat: int, words: Words) -> str:
        assert isinstance(view.position, TrumpPosition)
        return words("table.tricks.points", points=view.position.points(seat)).replace("-", "−")

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = view.position
        assert isinstance(position, TrumpPosition)
        scene = super().scene(view, words, settings)
        if position.stock_size():
            top = view.game.pack.cards(position.stock_top()) or (UNSEEN,)
            scene.piles.append(Pile(words("table.stock", count=position.stock_size()), top))
        scene.captions.insert(0, words("table.tricks.trumps", suit=suit_in_words(position.trumps, words)))
        if size(position.led) == 1:
            scene.captions.append(words("table.tricks.joker-called"))
        return scene

    def actions(self, view: View) -> list[Action]:
        position = view.position
        assert isinstance(position, TrumpPosition)
        if position.led:
            return []
        actions = []
        if any(move & DOWN for move in position.moves()):
            actions.append(Action("f", "table.tricks.lay-down", "down {}"))
        if position.hands[position.turn] & SPADE_THREE:
            actions.append(Action("c", "table.tricks.call", "3s call"))
        return actions
