"""打三家 on the table."""

from collections import Counter

from tutor.games.dasanjia.rules.position import GIVE, GIVING, NAMING, PLAYING, SHOULDERING, DasanjiaPosition
from tutor.rules.view import View
from tutor.table.layout import Action, Layout, Settings
from tutor.table.names import short_name
from tutor.table.scene import Pile, Plate, Scene
from tutor.words import Words

STROKES = ("", "一", "丅", "下", "止", "正")  # 正, a stroke at a time
# By phase: the ends of the catalogue keys for the table's caption, and for the question at a real table.
CAPTIONS = {GIVING: "giving", NAMING: "naming", SHOULDERING: "shouldering"}
REQUESTS = {PLAYING: "move", GIVING: "give", NAMING: "lead", SHOULDERING: "shoulder"}
PLAY_LABELS = {GIVING: "table.dasanjia.give", NAMING: "ui.do.choose"}
TITLES = ("first", "second", "third")


def _position(view: View) -> DasanjiaPosition:
    assert isinstance(view.position, DasanjiaPosition)
    return view.position


def _role(view: View, seat: int) -> str:
    if seat == view.seat:
        return ""
    return "partner" if seat in view.game.side(view.seat) else "rival"


def _badge(position: DasanjiaPosition, seat: int) -> str:
    finishers = position.finishers()
    if seat in finishers:
        place = finishers.index(seat)
        # The third out has a title only after a 打三家, when he too is paid tribute.
        return TITLES[place] if place < 2 or position.is_swept() else "out"
    if position.is_swept():
        return "swept"
    if seat == position.headwind():
        return "headwind"
    if seat == position.tailwind():
        return "tailwind"
    return ""


class DasanjiaLayout(Layout):
    picks_many = True

    def scene(self, view: View, words: Words, settings: Settings) -> Scene:
        position = _position(view)
        scene = Scene([self._plate(view, seat, words, settings) for seat in range(position.players)])
        for seat, move in view.latest_moves():
            plate = scene.plates[seat]
            cards = position.spends(move)
            plate.played = ()
            if move & GIVE:
                plate.said = words("table.dasanjia.gave", cards=position.names(cards))
            elif cards:
                plate.played = view.game.pack.cards(cards)
                plate.said = ""
            else:
                plate.said = words.say(view.game.describe_move(move))
        if view.to_move is None:
            scene.captions.append(words("table.deal-over"))
        elif position.phase != PLAYING:
            scene.captions.append(words(f"table.dasanjia.{CAPTIONS[position.phase]}"))
        elif position.top:
            scene.piles.append(Pile(words("table.dasanjia.to-beat"), view.game.pack.cards(position.top)))
            scene.captions.append(words("table.dasanjia.by", seat=words.seat(position.owner)))
        else:
            scene.leader = view.to_move
        return scene

    def _plate(self, view: View, seat: int, words: Words, settings: Settings) -> Plate:
        position = _position(view)
        marks = position.house.marks[seat] + position.score(seat)
        plate = Plate(_role(view, seat), self.tally(marks, settings))
        if badge := _badge(position, seat):
            plate.badge = words(f"table.dasanjia.{badge}")
            plate.alarm = badge in ("swept", "headwind")
        return plate

    def tally(self, total: int, settings: Settings) -> str:
        if settings["tally"] == "circles":
            return "○" * total
        return f"{STROKES[total]}({total})" if total else ""

    def actions(self, view: View) -> list[Action]:
        phase = _position(view).phase
        if phase == SHOULDERING:
            return [Action("y", "table.dasanjia.take", "take"), Action("p", "table.dasanjia.decline", "pass")]
        if phase == PLAYING:
            return [Action("p", "table.dasanjia.pass", "pass")]
        return []

    def seat_move(self, view: View) -> str | None:
        return "lead {}" if _position(view).phase == NAMING else None

    def play_label(self, view: View) -> str:
        return PLAY_LABELS.get(_position(view).phase, "ui.do.play")

    def request(self, view: View) -> str:
        return f"real.ask.{REQUESTS[_position(view).phase]}"

    def counter(self, view: View, words: Words) -> list[str]:
        counts = Counter(view.game.pack.names(self.unplayed(view))[::-1])
        return [" ".join(f"{short_name(card, words)}×{count}" for card, count in counts.items())]


LAYOUT = DasanjiaLayout()
