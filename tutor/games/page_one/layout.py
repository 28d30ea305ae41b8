"""第一张 on the table."""

from collections import Counter

from tutor.core.cards import UNSEEN
from tutor.games.page_one.rules.position import DRAW, PageOnePosition
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings, lists_stock
from tutor.table.names import suit_in_words
from tutor.table.scene import Pile, Plate, Scene
from tutor.words import Words


class PageOneLayout(Layout):
    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = view.position
        assert isinstance(position, PageOnePosition)
        scene = Scene([Plate() for _ in range(position.players)])
        for seat, plate in enumerate(scene.plates):
            if seat == position.winner:
                plate.badge = words("table.page-one.won")
            elif position.has_called(seat):
                plate.badge = words("table.page-one.called")
                plate.alarm = True
        draws: Counter[int] = Counter()
        for seat, move in view.latest_moves():
            draws[seat] += bool(move & DRAW)
            scene.plates[seat].played = view.game.pack.cards(position.spends(move))
            if draws[seat]:
                scene.plates[seat].said = words("table.page-one.drew", count=draws[seat])
        if lists_stock(view) or position.shuffles:
            label = words("table.stock", count=position.stock_size)
            back = (UNSEEN,) if position.stock_size else ()
            scene.piles.append(Pile(label, back))
        scene.captions.append(words("table.aside", count=position.aside_size()))
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif position.suit:
            scene.captions.append(words("table.follow", suit=suit_in_words(position.suit, words)))
        elif not position.played:
            scene.leader = view.to_move
        return scene

    def caution(self, players: int) -> str | None:
        return "table.page-one.crowded" if players > 6 else None

    def actions(self, view: View) -> list[Action]:
        # The call is on offer at every turn: remembering when to make it is part of the game.
        return [Action("c", "table.page-one.call", "{} call"), Action("d", "table.page-one.draw", "draw")]


LAYOUT = PageOneLayout()
