"""What every activity offers: `send` it intents, and read its state."""

from abc import ABC, abstractmethod

from tutor.activities import places
from tutor.activities.context import Context
from tutor.activities.intents import Do, Intent, Picking, Toggle, Touch
from tutor.activities.picking import offers_cards, pick
from tutor.activities.requests import Go, Signal
from tutor.table.picker import Picker


class Activity(ABC):
    """Only an intent or an answer from the coach changes an activity. Reading it never does."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.outbox = context.outbox

    def send(self, intent: Intent) -> None:
        picker = self.current.picker
        if isinstance(intent, Touch):
            if intent.spot not in picker.spots:
                return
            again = intent.spot in picker.picked and not picker.many
            intent = Do.CONFIRM if again else Toggle(intent.spot)
        if isinstance(intent, Picking):
            pick(picker, intent)
            return
        if intent is Do.OPEN_PLAYBOOK:
            self.outbox.put(Go(places.Playbook()))
            return
        self.handle(intent)
        if not self.current.takes_cards:
            self.current.picker.typed = ""
        self.outbox.put(Signal.REDRAW)

    @abstractmethod
    def handle(self, intent: Intent) -> None:
        """Acts on any intent but picking. One that holds other activities passes on what is not its own."""

    @property
    def current(self) -> Activity:
        """The one at the table: a lesson's task, a run's drill, or else this one. Ask it what follows."""
        return self

    @property
    def picker(self) -> Picker:
        return Picker()

    @property
    def takes_cards(self) -> bool:
        """Whether cards can be typed just now."""
        return offers_cards(self.picker)

    @property
    def awaits_coach(self) -> bool:
        """Whether it will go on by itself as soon as the coach answers."""
        return False

    @property
    def principle(self) -> str | None:
        """The one that is being spoken of just now, if not the last hint's."""
        return None

    def delay(self) -> float | None:
        """Seconds until `Do.GO_ON` is due; None while the learner or the coach is awaited."""
        return None
