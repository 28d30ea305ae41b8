"""Tricks: leading, following suit, and taking. Each game says which card wins and what cards are worth."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note, Seat
from tutor.rules.bits import bit, size, spread, zeros
from tutor.rules.pack import BY_SUIT
from tutor.rules.position import NOBODY, Position
from tutor.rules.suits import ALL_CARDS, JOKER, SUITED, name_of, suit_name, suit_of, top

# A move is the card that it plays, alone or with one of these. Other seats see DOWN without its card.
CALL: Final = 1 << 58
DOWN: Final = 1 << 59


class TrickPosition(Position):
    def __init__(self, players: i64) -> None:
        super().__init__(BY_SUIT, players)
        self.in_play: i64 = 0  # the pack, less the cards removed for this many players
        self.dealer: i64 = NOBODY
        self.sitting_out: i64 = NOBODY
        self.trumps: i64 = 0  # the whole suit, in a game that has them
        self.taken = zeros(players)
        self.keeper: i64 = NOBODY  # the seat whose tricks hold every card that a record forgets, if one does
        self.gone: i64 = 0  # every card that all have seen played, those of this trick included
        self.leader: i64 = NOBODY  # who plays first to this trick
        self.plays = zeros(players)  # each seat's card in this trick
        self.table: i64 = 0  # those of them that lie face up
        self.led: i64 = 0  # what a follower must play if he can; 0 until a card is led
        self.waiting: i64 = 0  # how many have yet to play, the mover included

    # What each game supplies.

    def contest(self, cards: i64, led: i64) -> tuple[i64, str]:
        """Which of these face-up cards takes a trick in which a suit was led, and the rule that says so."""
        return top(cards & led), "tricks.highest"

    def ruling(self, cards: i64) -> tuple[i64, str]:
        """The same, for this trick as it was led."""
        return self.contest(cards, self.led)

    def loss(self, card: i64, best: i64, rule: str) -> str:
        """The key of the note on why `card` lost, when `best` won by `rule`."""
        return "tricks.highest.lower" if card & self.led else "tricks.highest.off-suit"

    def worth(self, cards: i64) -> i64:
        """What a pile of taken cards counts."""
        raise NotImplementedError

    def scoring(self) -> i64:
        """The cards that count for or against their taker."""
        raise NotImplementedError

    def tell_gain(self, seat: i64, cards: i64) -> None:
        """Says what the scoring cards that a seat has just taken have done."""
        raise NotImplementedError

    def tell_scores(self) -> None:
        raise NotImplementedError

    def after_trick(self, taker: i64) -> i64:
        """Does what comes between tricks, while the cards still lie there, and returns the next leader."""
        return taker

    # What the table and the bots ask. All of it is public.

    def points(self, seat: i64) -> i64:
        """What a seat's tricks count so far."""
        return self.worth(self.taken[seat])

    def score(self, seat: i64) -> i64:
        return self.points(seat)

    def active(self) -> i64:
        return self.players if self.sitting_out == NOBODY else self.players - 1

    def at_rest(self) -> bool:
        return self.waiting == self.active()

    def next_player(self, seat: i64) -> i64:
        seat = self.left_of(seat)
        return self.left_of(seat) if seat == self.sitting_out else seat

    def order(self) -> list[int]:
        """The seats in the order in which they play to this trick."""
        seats = [(self.leader + step) % self.players for step in range(self.players)]
        return [seat for seat in seats if seat != self.sitting_out]

    def player_of(self, card: i64) -> i64:
        for seat in range(self.players):
            if self.plays[seat] == card:
                return seat
        return NOBODY

    def winning(self) -> i64:
        """The seat that takes the trick as it stands."""
        if not self.table:
            return NOBODY
        best, _ = self.ruling(self.table)
        return self.player_of(best)

    def unplayed(self) -> i64:
        """The cards that have not been seen played, a face-down one included."""
        return self.in_play & ~self.gone

    def stock_size(self) -> i64:
        return 0

    def stock_top(self) -> i64:
        """The card that shows on the stock; 0 if none does."""
        return 0

    # The course of a deal.

    def copy_from(self, other: Position) -> None:
        assert isinstance(other, TrickPosition)
        super().copy_from(other)
        self.in_play = other.in_play
        self.dealer = other.dealer
        self.sitting_out = other.sitting_out
        self.trumps = other.trumps
        self.keeper = other.keeper
        self.gone = other.gone
        self.leader = other.leader
        self.table = other.table
        self.led = other.led
        self.waiting = other.waiting
        for seat in range(self.players):
            self.taken[seat] = other.taken[seat]
            self.plays[seat] = other.plays[seat]

    def playable(self) -> i64:
        """The cards with which the mover may follow, or lead once the opening is past."""
        hand = self.hands[self.turn]
        if hand & self.led:
            return hand & (self.led | JOKER)
        return hand

    def legal(self, moves: vec[i64]) -> i64:
        return spread(self.playable(), moves)

    def spends(self, move: i64) -> i64:
        return move & ALL_CARDS

    def play(self, move: i64) -> None:
        if not self.led:
            self.led = suit_of(move)
            if self.telling:
                self.tell(self.note("tricks.lead.led", move, routine=True))
        else:
            # The joker may be played at any time, so it proves no void.
            void = not move & (self.led | JOKER)
            if void:
                self.barred[self.turn] |= self.led
            if self.telling:
                self.tell(self.note(self.following(move, void), move, routine=True))
        self.lay(move)

    def lay(self, card: i64) -> None:
        self.remove(self.turn, card, 1)
        self.plays[self.turn] = card
        self.table |= card
        self.gone |= card
        self.pass_turn()

    def pass_turn(self) -> None:
        self.waiting -= 1
        if self.waiting:
            self.turn = self.next_player(self.turn)
        else:
            self.finish_trick()

    def finish_trick(self) -> None:
        best, rule = self.ruling(self.table)
        taker = self.player_of(best)
        cards: i64 = 0
        for seat in range(self.players):
            cards |= self.plays[seat]
        self.taken[taker] |= cards
        self.gone |= cards
        if self.telling:
            self.tell_trick(taker, best, rule)
            if cards & self.scoring():
                self.tell_gain(taker, cards & self.scoring())
        self.begin_trick(self.after_trick(taker))
        if self.turn != NOBODY:
            self.round += 1

    def begin_trick(self, leader: i64) -> None:
        """Clears the table for the next trick, or ends the deal if the cards have run out."""
        for seat in range(self.players):
            self.plays[seat] = 0
        self.table = 0
        self.led = 0
        self.leader = leader
        self.waiting = self.active()
        if self.counts[leader]:
            self.turn = leader
        else:
            self._end_deal()

    def _end_deal(self) -> None:
        self.turn = NOBODY
        if self.keeper != NOBODY:
            # Every other card has been played, so those still unseen are the ones that it took.
            self.taken[self.keeper] |= self.unseen
            self.gone |= self.unseen
            self.unseen = 0
        if self.telling:
            self.tell_scores()

    # The reasons.

    def demand(self) -> Note:
        if not self.led:
            return self.note("tricks.lead.demand", 0)
        if self.hidden(self.turn):
            return self.note(f"{self.duty()}.unseen", 0)
        if self.hands[self.turn] & self.led:
            return self.note(f"{self.duty()}.demand", 0)
        return self.note(f"{self.duty()}.void", 0)

    def refusal(self, move: i64) -> Note | None:
        if broken := self.breach(move):
            return self.note(broken, self.spends(move))
        if self.unseen:
            after = self.copy()
            after.play(move)
            if not can_be_dealt(after):
                return self.note("tricks.misuse.impossible", self.spends(move))
        return None

    def breach(self, move: i64) -> str:
        """The key of the note on the rule that a move breaks; empty if it breaks none."""
        if move & CALL:
            return "tricks.misuse.no-calls"
        if move & DOWN:
            return "tricks.misuse.no-down"
        if not move & self.playable():
            return f"{self.duty()}.must"
        return ""

    def duty(self) -> str:
        """The rule that binds those who follow in this trick."""
        return "tricks.follow"

    def following(self, card: i64, void: bool) -> str:
        return f"{self.duty()}.{'discarded' if void else 'followed'}"

    def scene(self) -> dict[str, Any]:
        """Facts that any sentence about this trick may use."""
        facts: dict[str, Any] = {}
        if self.led & SUITED:
            facts["suit"] = suit_name(self.led)
        if self.trumps:
            facts["trumps"] = suit_name(self.trumps)
        return facts

    def note(self, key: str, cards: i64, routine: bool = False) -> Note:
        """A note on the mover. A routine one is public; any other may say what he holds."""
        facts = self.scene()
        if not routine:
            hand = self.hands[self.turn]
            facts["held"] = self.names(hand & self.led)
            facts["joker"] = bool(hand & JOKER)
        return Note(key, routine=routine, seat=Seat(self.turn), cards=self.names(cards), **facts)

    def tell_trick(self, taker: i64, best: i64, rule: str) -> None:
        facts = self.scene()
        facts["best"] = name_of(best)
        cards = tuple([name_of(self.plays[seat]) for seat in self.order()])
        self.tell(Note(f"{rule}.took", seat=Seat(taker), cards=cards, **facts))
        for seat in self.order():
            card = self.plays[seat]
            key = f"{rule}.won" if card == best else self.loss(card, best, rule)
            self.tell(Note(key, routine=True, seat=Seat(seat), card=name_of(card), **facts))

    def sum_up(self, key: str, seat: i64, groups: list[int]) -> Note:
        """A seat's score as a sum, with a term for each group of cards of which it took any."""
        piles = [self.taken[seat] & group for group in groups if self.taken[seat] & group]
        values = [self.worth(pile) for pile in piles]
        terms = [Note("tricks.sum.term", cards=self.names(pile), points=self.worth(pile)) for pile in piles]
        working = " + ".join([str(value) for value in values]).replace("+ -", "− ").replace("-", "−")
        return Note(
            key,
            seat=Seat(seat),
            terms=tuple(terms),
            count=len(terms),
            sum=working,
            plain=sum(values),
            total=self.score(seat),
        )


def can_be_dealt(position: Position) -> bool:
    """Whether the unseen cards can fill every hand, given the voids: each group of seats needs enough."""
    for group in range(1, bit(position.players)):  # every set of seats, as a bit mask
        wanted: i64 = 0
        allowed: i64 = 0
        for seat in range(position.players):
            if group & bit(seat):
                wanted += position.hidden(seat)
                allowed |= position.unseen & ~position.barred[seat]
        if wanted > size(allowed):
            return False
    return True
