"""The mutable core that each game's rules extend. The table, the search and the drill miner all run it."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.rules.bits import bit, pick, size, zeros
from tutor.rules.pack import Pack
from tutor.rules.standings import Standings

NOBODY: Final = -1
MOST_MOVES: Final = 512  # room for the legal moves of any position


class Position:
    """Where every card is, or as much of that as is known.

    Sets of cards are bit masks (see `Pack`) and moves are integers of the game's own making. In a
    seat's view, or a record with `?` hands, `hands` holds the known cards alone and the rest are in
    `unseen`. So rules ask `counts`, never `hands`, how many cards a seat has.
    """

    def __init__(self, pack: Pack, players: i64) -> None:
        self.pack = pack
        self.players = players
        self.turn: i64 = NOBODY  # the seat to move; NOBODY once the deal is over
        self.round: i64 = 1  # the number of the trick or circuit; 0 during an opening such as tribute
        self.hands = zeros(players)
        self.counts = zeros(players)
        self.shown = zeros(players)  # cards that everyone knows a seat to hold
        self.barred = zeros(players)  # cards that everyone knows a seat's other cards not to be
        self.unseen: i64 = 0
        self.standings: Standings | None = None  # for the coach; the rules of a deal never ask
        # The rules give their reasons only while this is on, which the search leaves off.
        self.telling = False
        self.notes: list[Note] = []

    # What each game supplies.

    def blank(self) -> Position:
        """An empty position of the same game, players and house rules."""
        raise NotImplementedError

    def legal(self, moves: vec[i64]) -> i64:
        """Writes the legal moves into `moves` and returns how many there are."""
        raise NotImplementedError

    def play(self, move: i64) -> None:
        """Makes a legal move."""
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        raise NotImplementedError

    def refusal(self, move: i64) -> Note | None:
        """Why a move is illegal, given that the mover holds its cards; None if it is legal."""
        raise NotImplementedError

    def demand(self) -> Note:
        """What the rules ask of the mover, and so why the legal moves are the only ones."""
        raise NotImplementedError

    def spends(self, move: i64) -> i64:
        """The cards that a move takes from the mover's hand."""
        raise NotImplementedError

    def as_seen(self, move: i64) -> i64:
        """A move as the other seats see it. A game with face-down plays leaves the card out."""
        return move

    def at_rest(self) -> bool:
        """Whether every move so far has had its result, as when a trick of one card each is complete."""
        return False

    def stock_cards(self) -> list[int]:
        """The stock, top card first, with 0 for a card that is not known."""
        return []

    # What a game extends when it has more state, or more that is hidden.

    def copy_from(self, other: Position) -> None:
        """Takes on the state of another position of the same deal, without allocating."""
        self.turn = other.turn
        self.round = other.round
        self.unseen = other.unseen
        for seat in range(self.players):
            self.hands[seat] = other.hands[seat]
            self.counts[seat] = other.counts[seat]
            self.shown[seat] = other.shown[seat]
            self.barred[seat] = other.barred[seat]

    def hide(self, watchers: i64) -> None:
        """Forgets all that the seats in the bit mask `watchers` cannot know."""
        for seat in range(self.players):
            if not watchers & bit(seat):
                self.unseen |= self.hands[seat] & ~self.shown[seat]
                self.hands[seat] &= self.shown[seat]

    def deal_unseen(self, rng: Random) -> bool:
        """Deals out the unseen cards in one way that fits what is known.

        Returns False, and leaves the position spoilt, if this attempt ran into a dead end.
        """
        while True:
            # The seat with the least room to spare goes first, which makes dead ends rare.
            tightest: i64 = NOBODY
            least: i64 = 64  # more than any pack has
            for seat in range(self.players):
                wanted = self.hidden(seat)
                if wanted:
                    spare = size(self.unseen & ~self.barred[seat]) - wanted
                    if spare < least:
                        tightest = seat
                        least = spare
            if tightest == NOBODY:
                return True
            if least < 0:
                return False
            for _ in range(self.hidden(tightest)):
                card = pick(self.unseen & ~self.barred[tightest], rng)
                self.hands[tightest] |= card
                self.unseen ^= card

    def could_hold(self, seat: i64, cards: i64) -> bool:
        missing = cards & ~self.hands[seat]
        possible = self.unseen & ~self.barred[seat]
        return not missing & ~possible and size(missing) <= self.hidden(seat)

    # Shared by all games.

    def copy(self) -> Position:
        twin = self.blank()
        twin.copy_from(self)
        twin.standings = self.standings
        return twin

    def moves(self) -> list[int]:
        if self.turn == NOBODY:
            return []
        moves = zeros(MOST_MOVES)
        return [moves[index] for index in range(self.legal(moves))]

    def usable(self) -> i64:
        """The cards in the mover's hand that some legal move uses."""
        if self.turn == NOBODY:
            return 0
        cards: i64 = 0
        for move in self.moves():
            for card in self.names(self.spends(move)):
                cards |= self.pack.matching(card)
        return cards & self.hands[self.turn]

    def hidden(self, seat: i64) -> i64:
        """How many of a seat's cards are not known."""
        return self.counts[seat] - size(self.hands[seat])

    def reveal(self, seat: i64, cards: i64) -> None:
        """Learns that cards which were unseen are in a seat's hand."""
        self.hands[seat] |= cards
        self.unseen &= ~cards

    def remove(self, seat: i64, cards: i64, count: i64) -> None:
        self.hands[seat] &= ~cards
        self.shown[seat] &= ~cards
        self.counts[seat] -= count

    def add_openly(self, seat: i64, cards: i64) -> None:
        self.hands[seat] |= cards
        self.shown[seat] |= cards
        self.counts[seat] += size(cards)

    def left_of(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else 0

    def right_of(self, seat: i64) -> i64:
        return seat - 1 if seat else self.players - 1

    def names(self, cards: i64) -> tuple[Card, ...]:
        return self.pack.names(cards)

    def tell(self, note: Note) -> None:
        self.notes.append(note)


def play_at_random(start: Position, rng: Random, deals: i64) -> i64:
    """Plays `start` to its end `deals` times with random moves, and returns how many moves that took."""
    position = start.copy()
    moves = zeros(MOST_MOVES)
    made: i64 = 0
    for _ in range(deals):
        position.copy_from(start)
        while position.turn != NOBODY:
            position.play(moves[rng.randrange(position.legal(moves))])
            made += 1
    return made
