"""A deal as it lies before the learner, and the way from picked or typed cards to a move."""

from tutor.activities.context import Context
from tutor.activities.intents import Act, ChangePace, Do, Intent, Play
from tutor.activities.pace import change_pace
from tutor.activities.picking import offers_cards, offers_seats, take_entry
from tutor.activities.requests import Explain
from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.errors import IllegalMove
from tutor.notation.cards import write_cards
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.table import layout_for
from tutor.table.layout import Action
from tutor.table.picker import Picker, Spot


class Table:
    """A part of every activity in which a deal is played."""

    def __init__(self, context: Context, deal: Deal, seats: tuple[int, ...], open: bool = False) -> None:
        self.context = context
        self.layout = layout_for(deal.game.name)
        self.deal = deal
        self.seats = seats  # those that the learner plays
        self.holder = seats[0]  # whose hand is in front
        self.open = open  # whether every hand is on show. The coach and the bots still see only their own
        self.picker = Picker()
        self.refusal: Note | None = None  # why the last move tried was not made

    @property
    def you(self) -> int | None:
        """The seat that is called "you", unless the learner has several."""
        return self.seats[0] if len(self.seats) == 1 else None

    def view(self) -> View:
        return self.view_of(self.deal)

    def view_of(self, deal: Deal) -> View:
        if self.open:
            return deal.view(*self.seats, *range(deal.players))
        return deal.view(*self.seats)

    def playable(self) -> frozenset[Card]:
        return frozenset(self.deal.game.pack.cards(self.view().position.usable()))

    def seat_move(self) -> str | None:
        return self.layout.seat_move(self.view())

    def takes_cards(self, others_moving: bool) -> bool:
        """A card may be typed ahead, while the other seats move."""
        return offers_cards(self.picker) or (others_moving and not self.picker.spots)

    # Laying a deal out.

    def lay(self, deal: Deal, my_turn: bool) -> None:
        moved = deal.before is self.deal
        earlier = self.picker
        self.deal = deal
        self.refusal = None
        if deal.to_move is not None and deal.to_move in self.seats:
            self.holder = deal.to_move
        self.picker = self._new_picker(my_turn, earlier.cursor)
        if not moved and len(deal.codes) > 1:
            self.picker.cursor = None  # or the Enter that opened the position, if doubled, would play a card
        typed_ahead = earlier.typed and not earlier.spots
        if moved and typed_ahead and deal.to_move is not None and not offers_seats(self.picker):
            self.picker.type(earlier.typed)

    def _new_picker(self, my_turn: bool, cursor: Spot | None) -> Picker:
        many = self.layout.picks_many and not self.seat_move()
        if not my_turn:
            return Picker((), many, self.deal.game.pack)
        picker = Picker(self._spots(), many, self.deal.game.pack)
        cards = self.playable()
        playable = [spot for spot in picker.spots if spot[1] in cards]
        if cursor in playable:
            picker.cursor = cursor
        elif playable:
            picker.cursor = playable[0]
        return picker

    def _spots(self) -> list[Spot]:
        if move := self.seat_move():
            legal_first = sorted(
                range(self.deal.players), key=lambda seat: move.format(seat) not in self.deal.codes
            )
            return [("seat", seat) for seat in legal_first]
        view = self.view()
        return [
            *(("hand", card) for card in view.hand(self.holder)),
            *(("table", card) for card in self.layout.table_cards(view)),
        ]

    # Moving.

    def try_move(self, intent: Intent) -> Deal | None:
        """The deal after the move that an intent makes, if that is whole and legal. It is not laid yet."""
        entry = self.entry_for(intent)
        return None if entry is None else self.try_entry(entry)

    def try_entry(self, entry: str) -> Deal | None:
        try:
            return self.deal.play(entry)
        except IllegalMove as refusal:
            self.refusal = refusal.note
            self.picker.clear()
            return None

    def entry_for(self, intent: Intent) -> str | None:
        """The move as the learner gave it, which may be any text. None if it is not whole yet."""
        match intent:
            case Play(move):
                return move
            case Act(action):
                return self._with_cards(action)
            case Do.CONFIRM if take_entry(self.picker, self.context.outbox):
                return self.picked_entry()
        return None

    def picked_entry(self) -> str | None:
        picker = self.picker
        if picker.typed and not picker.picked:
            return picker.typed
        if move := self.seat_move():
            return move.format(*picker.seats())
        if move := self.layout.move_of(picker.cards("hand"), picker.cards("table")):
            return move
        # Half of a swap: the cursor goes to where the other half is picked.
        picker.typed = ""
        picker.change_zone()
        return None

    def _with_cards(self, action: Action) -> str | None:
        if "{}" not in action.move:
            return action.move
        if not take_entry(self.picker, self.context.outbox):
            return None
        return action.move.format(write_cards(self.picker.cards("hand")) or self.picker.typed)

    def handle(self, intent: Intent) -> None:
        """The intents that mean the same at every table."""
        match intent:
            case Do.WHY:
                self.context.outbox.put(Explain([self.view()]))
            case ChangePace(step):
                change_pace(self.context, step)
