from tutor.table.layout import Layout
from tutor.table.scene import Plate, Scene


class HighCardLayout(Layout):
    def scene(self, view, words, settings):
        scene = Scene([Plate(tally=str(won)) for won in view.position.tricks_won])
        for seat, move in view.latest_moves():
            scene.plates[seat].played = view.game.pack.cards(move)
        return scene


LAYOUT = HighCardLayout()
