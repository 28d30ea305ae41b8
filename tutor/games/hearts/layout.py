"""红心 on the table."""

from tutor.games.hearts.rules.position import HeartsPosition
from tutor.rules.view import View
from tutor.table.layout import Settings
from tutor.table.scene import Scene
from tutor.tricks.layout import TrickLayout
from tutor.words import Words


class HeartsLayout(TrickLayout):
    def takings(self, view: View, seat: int, words: Words) -> str:
        assert isinstance(view.position, HeartsPosition)
        return f"♥×{view.position.hearts(seat)} ●{view.position.counters_now(seat)}"

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        assert isinstance(view.position, HeartsPosition)
        scene = super().scene(view, words, settings)
        scene.pool = words("table.hearts.pool", pool=view.position.pool_now())
        scene.adds_up = False
        for plate in scene.plates:
            plate.taken = ()  # every heart costs the same, so the count says it all
        return scene


LAYOUT = HeartsLayout()
