"""Each player lays one card, and the highest takes the trick."""

from tutor.core.cards import RANKS, Card
from tutor.core.notes import Note, Seat
from tutor.errors import IllegalMove
from tutor.notation.cards import write_cards
from tutor.rules.bits import spread
from tutor.rules.game import Game, leaders
from tutor.rules.pack import Pack
from tutor.rules.position import NOBODY, Position

PLAYERS = 3
HAND = 4
DEALS = 2
PACK = Pack({index: Card(rank, "s") for index, rank in enumerate(RANKS[: PLAYERS * HAND])})


class HighCardPosition(Position):
    """A move is the bit of the card that it plays, so a higher card is a larger number."""

    def __init__(self):
        super().__init__(PACK, PLAYERS)
        self.trick = [0] * PLAYERS
        self.tricks_won = [0] * PLAYERS

    def blank(self):
        return HighCardPosition()

    def copy_from(self, other):
        super().copy_from(other)
        self.trick = list(other.trick)
        self.tricks_won = list(other.tricks_won)

    def legal(self, moves):
        return spread(self.hands[self.turn], moves)

    def spends(self, move):
        return move

    def score(self, seat):
        return self.tricks_won[seat]

    def refusal(self, move):
        return None

    def demand(self):
        return Note("high-card.trick.demand", seat=Seat(self.turn))

    def play(self, move):
        if self.telling:
            self.tell(
                Note("high-card.trick.played", routine=True, seat=Seat(self.turn), cards=self.names(move))
            )
        self.remove(self.turn, move, 1)
        self.trick[self.turn] = move
        self.turn = self.left_of(self.turn)
        if all(self.trick):
            self._finish_trick()

    def _finish_trick(self):
        best = max(self.trick)
        taker = self.trick.index(best)
        if self.telling:
            self.tell(Note("high-card.trick.took", seat=Seat(taker), cards=self.names(best)))
        self.tricks_won[taker] += 1
        self.trick = [0] * PLAYERS
        if self.counts[taker]:
            self.turn = taker
            self.round += 1
        else:
            self.turn = NOBODY


class HighCard(Game):
    name = "high-card"
    pack = PACK
    players = range(PLAYERS, PLAYERS + 1)
    usual_players = PLAYERS

    def shuffle(self, players, rules, rng, earlier):
        cards = rng.sample(PACK.cards(PACK.all), PLAYERS * HAND)
        hands = [write_cards(cards[seat::PLAYERS]) for seat in range(PLAYERS)]
        return {"hands": hands, "lead": rng.randrange(PLAYERS)}

    def start(self, setup, rules):
        position = HighCardPosition()
        setup.seat_players(position)
        position.turn = setup.seat("lead", 0)
        return position

    def read_move(self, position, text):
        cards = PACK.read(text)
        if len(cards) != 1:
            raise IllegalMove(Note("input.move.unreadable", text=text[:40], demand=position.demand()))
        return PACK.matching(cards[0])

    def write_move(self, move):
        return write_cards(PACK.cards(move))

    def describe_move(self, move):
        return Note("common.move.cards", cards=PACK.names(move))

    def verdict(self, rules, finished):
        if len(finished) < DEALS:
            return None
        return Note("high-card.match.over", winners=leaders(self.totals(PLAYERS, finished)))


GAME = HighCard()
