"""打三家 on the table."""

from collections import Counter

from tutor.games.dasanjia.rules.position import GIVE, GIVING, NAMING, PLAYING, SHOULDERING, DasanjiaPosition
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings
from tutor.table.names import short_name
from tutor.table.scene import Pile, Plate, Scene
from tutor.words import Words

STROKES = ("", "一", "丅", "下", "止", "正")  # 正, a stroke at a time


def _position(view: View) -> DasanjiaPosition:
    assert isinstance(view.position, DasanjiaPosition)
    return view.position


class DasanjiaLayout(Layout):
    picks_many = True

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = _position(view)
        scene = Scene([self._plate(view, seat, words, settings) for seat in range(position.players)])
        for seat, move in view.latest_moves():
            plate, cards = scene.plates[seat], position.spends(move)
            laid = cards and not move & GIVE
            plate.played = view.game.pack.cards(cards) if laid else ()
            plate.said = "" if laid else words.say(view.game.describe_move(move))
            if move & GIVE:
                plate.said = words("table.dasanjia.gave", cards=position.names(cards))
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif position.phase != PLAYING:
            phase = {GIVING: "giving", NAMING: "naming", SHOULDERING: "shouldering"}[position.phase]
            scene.captions.append(words(f"table.dasanjia.{phase}"))
        elif position.top:
            scene.piles.append(Pile(words("table.dasanjia.to-beat"), view.game.pack.cards(position.top)))
            scene.captions.append(words("table.dasanjia.by", seat=words.seat(position.owner)))
        else:
            scene.leader = view.to_move
        return scene

    def _plate(self, view: View, seat: int, words: Words, settings: Settings) -> Plate:
        position = _position(view)
        role = "" if seat == view.seat else "partner" if seat in view.game.side(view.seat) else "rival"
        plate = Plate(role, self.tally(position.house.marks[seat] + position.score(seat), settings))
        finishers = position.finishers()
        if seat in finishers:
            place = finishers.index(seat)
            titled = place < 2 or position.is_swept()
            plate.badge = words(f"table.dasanjia.{('first', 'second', 'third')[place] if titled else 'out'}")
        elif position.is_swept():
            plate.badge, plate.alarm = words("table.dasanjia.swept"), True
        elif seat == position.headwind():
            plate.badge, plate.alarm = words("table.dasanjia.headwind"), True
        elif seat == position.tailwind():
            plate.badge = words("table.dasanjia.tailwind")
        return plate

    def tally(self, total: int, settings: Settings) -> str:
        if settings["tally"] == "circles":
            return "○" * total
        return f"{STROKES[total]}({total})" if total else ""

    def actions(self, view: View) -> list[Action]:
        phase = _position(view).phase
        if phase == SHOULDERING:
            return [Action("y", "table.dasanjia.take", "take"), Action("p", "table.dasanjia.decline", "pass")]
        return [Action("p", "table.dasanjia.pass", "pass")] if phase == PLAYING else []

    def seat_move(self, view: View) -> str | None:
        return "lead {}" if _position(view).phase == NAMING else None

    def play_label(self, view: View) -> str:
        return {GIVING: "table.dasanjia.give", NAMING: "ui.do.choose"}.get(
            _position(view).phase, "ui.do.play"
        )

    def request(self, view: View) -> str:
        asked = {GIVING: "give", NAMING: "lead", SHOULDERING: "shoulder"}.get(_position(view).phase, "move")
        return f"real.ask.{asked}"

    def counter(self, view: View, words: Words) -> list[str]:
        counts = Counter(view.game.pack.names(self.unplayed(view))[::-1])
        return [" ".join(f"{short_name(card, words)}×{count}" for card, count in counts.items())]


LAYOUT = DasanjiaLayout()
