"""The records and matches of the trick games."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from tutor.core.notes import Note, Seat
from tutor.errors import RecordError
from tutor.notation.cards import write_cards
from tutor.notation.fields import Fields
from tutor.rules.bits import size
from tutor.rules.game import Game, Rules, leaders
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import NOBODY, Position
from tutor.rules.setup import Setup
from tutor.rules.voids import read_voids
from tutor.tricks.rules import notation
from tutor.tricks.rules.position import TrickPosition, can_be_dealt

SCORING_RULES = ("score", "pool", "reversal")  # their notes give a running or final score


class TrickGame(Game):
    pack = BY_SUIT
    usual_players = 4
    places: ClassVar[Sequence[str]] = ("taken",)
    keys: ClassVar[Sequence[str]] = ("dealer", "voids")

    @abstractmethod
    def position(self, setup: Setup, rules: Rules) -> TrickPosition:
        """The game's own position, with no hands yet."""

    def sitting_out(self, players: int, dealer: int) -> int:
        return NOBODY

    def carried(self, earlier: Sequence[Position]) -> dict[str, Any]:
        """The record keys, besides the dealer, that follow from the match's earlier deals."""
        return {}

    def hand_size(self, cards: int, players: int) -> int:
        return cards // players

    def shuffle(self, players: int, rules: Rules, rng: Random, earlier: Sequence[Position]) -> dict[str, Any]:
        dealer = players - 1
        if earlier:
            assert isinstance(earlier[-1], TrickPosition)
            dealer = (earlier[-1].dealer + 1) % players
        keys = self.carried(earlier)
        cards = list(BY_SUIT.cards(self.in_play(players, Fields(keys))))
        rng.shuffle(cards)
        playing = [seat for seat in range(players) if seat != self.sitting_out(players, dealer)]
        hand_size = self.hand_size(len(cards), len(playing))
        hands = [""] * players
        for seat in playing:
            hand = BY_SUIT.set_of(cards[:hand_size])
            hands[seat] = write_cards(BY_SUIT.cards(hand))
            del cards[:hand_size]
        dealt = {"dealer": dealer, "hands": hands}
        if cards:
            dealt["stock"] = write_cards(cards)
        return dealt | keys

    def start(self, setup: Setup, rules: Rules) -> Position:
        position = self.position(setup, rules)
        position.telling = True
        position.in_play = setup.in_play
        position.dealer = setup.seat("dealer", setup.players - 1)
        position.sitting_out = self.sitting_out(setup.players, position.dealer)
        setup.seat_players(position)
        for seat, pile in enumerate(setup.piles("taken")):
            position.taken[seat] = sum(pile)
        # If just one seat's tricks have "?"s, whatever never comes to light must be there.
        keepers = [seat for seat, pile in enumerate(setup.piles("taken")) if 0 in pile]
        if len(keepers) == 1 and 0 not in setup.pile("played"):
            position.keeper = keepers[0]
        held = sum(position.hands[seat] for seat in setup.seats) + sum(position.stock_cards())
        position.gone = setup.in_play & ~held & ~setup.unseen
        leader = setup.seat("lead", position.left_of(position.dealer))
        _check_hands(setup, position, leader)
        _read_voids(setup, position)
        self.open(position)
        if "lead" in setup:
            # In mid-deal, the cards that are left tell which trick this is.
            left = position.counts[leader] * position.active() + position.stock_size()
            position.round = (size(setup.in_play) - left) // position.active() + 1
        elif position.counts[leader]:
            position.tell(Note("tricks.lead.first", dealer=Seat(position.dealer), seat=Seat(leader)))
        position.begin_trick(leader)
        return position

    def open(self, position: TrickPosition) -> None:
        """Says what the players must know before the first card."""

    def read_move(self, position: Position, text: str) -> int:
        assert isinstance(position, TrickPosition)
        return notation.read_move(position, text)

    def write_move(self, move: int) -> str:
        return notation.write_move(move)

    def describe_move(self, move: int) -> Note:
        return notation.describe_move(move)

    def why_unscored(self, setup: Setup, position: Position) -> Note | None:
        assert isinstance(position, TrickPosition)
        unowned = position.scoring() & sum(setup.pile("played"))  # the record does not say who took these
        forgotten = sum(pile.count(0) for pile in (setup.pile("played"), *setup.piles("taken")))
        doubtful = position.scoring() & position.unseen if forgotten else 0
        if position.turn == NOBODY:
            unowned |= doubtful  # every other card has come to light
        if unowned:
            return Note("api.unscored.taken", cards=position.names(unowned))
        if doubtful:
            return Note("api.unscored.forgotten", count=forgotten)
        return None

    def truthful(self, notes: Sequence[Note], unscored: Note | None) -> Sequence[Note]:
        if not unscored:
            return notes
        return [note for note in notes if not _states_score(note)]

    def standings(self, finished: Sequence[Position]) -> list[int]:
        if not finished:
            return []
        return self.totals(finished[0].players, finished)

    def best_total_wins(self, case: str, finished: Sequence[Position], **facts: Any) -> Note:
        totals = self.standings(finished)
        return Note(f"{self.name}.match.{case}", winners=leaders(totals), total=max(totals), **facts)


def _states_score(note: Note) -> bool:
    rule = note.key.split(".")[1]
    # A pool that waits, or a reversal that has been made, is so whatever the scores are.
    return rule in SCORING_RULES and not note.key.endswith((".waiting", ".made"))


def _check_hands(setup: Setup, position: TrickPosition, leader: int) -> None:
    out = position.sitting_out
    if out != NOBODY and (position.counts[out] or position.taken[out] or leader == out):
        raise RecordError(Note("tricks.record.sits-out", key="dealer", seat=Seat(out)))
    count = position.counts[leader]
    for seat in setup.seats:
        if seat != out and position.counts[seat] != count:
            facts: dict[str, Any] = {"seat": Seat(seat), "count": position.counts[seat], "wanted": count}
            raise RecordError(Note("tricks.record.uneven", key="hands", leader=Seat(leader), **facts))
    if not count and (position.stock_size() or "taken" not in setup):
        raise RecordError(Note("tricks.record.no-cards", key="hands"))
    for key in ("taken", "voids"):
        if count and "lead" not in setup and any(setup.each(key, str)):
            raise RecordError(Note("tricks.record.needs-lead", key=key))


def _read_voids(setup: Setup, position: TrickPosition) -> None:
    for seat, barred in enumerate(read_voids(setup, position)):
        position.barred[seat] |= barred
    if "voids" in setup and not can_be_dealt(position):
        raise RecordError(Note("input.voids.impossible", key="voids"))
