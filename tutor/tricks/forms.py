"""The trick games' forms for a real table: a position to advise on, and a trick to referee."""

from itertools import combinations
from typing import Any

from tutor.core.cards import PIPS, UNSEEN, Card
from tutor.core.notes import Note, Seat
from tutor.notation.cards import write_cards
from tutor.notation.fields import Fields
from tutor.real_table.form import Form
from tutor.real_table.position_form import PositionForm, players_so_far
from tutor.real_table.referee import Ruling, TrickForm
from tutor.rules.bits import size
from tutor.rules.deal import Deal
from tutor.rules.suits import SPADE_THREE, name_of
from tutor.tricks.rules.game import SCORING_RULES, TrickGame
from tutor.tricks.rules.trump_game import HAND_WITH_STOCK, TRUMP_ORDER, TrumpGame

VOIDS = [" ".join(suits) for count in range(4) for suits in combinations("shdc", count)]


def _ask_trump(form: Form) -> dict[str, Any]:
    """Asks for trumps where there are any, which settles the pack."""
    keys = {}
    if isinstance(form.game, TrumpGame):
        keys["trump"] = form.choice("trump", TRUMP_ORDER, shown=lambda suit: Note(f"common.suit.{suit}"))
    form.in_play = form.game.in_play(form.players, Fields(keys))
    return keys


def _ask_moves(form: Form, cards: list[Card]) -> list[str]:
    """A trick's cards as moves. A led ♠3 may be a call."""
    moves = list(map(str, cards))
    if isinstance(form.game, TrumpGame) and cards[:1] == [name_of(SPADE_THREE)] and form.flag("called"):
        moves[0] += " call"
    return moves


def _voids(suits: str) -> Note:
    pips = " ".join(PIPS[suit] for suit in suits.split())
    if pips:
        return Note("form.value.plain", value=pips)
    return Note("form.blank.unknown")


class TrickPositionForm(PositionForm):
    game: TrickGame

    def ask(self) -> None:
        self.ask_players()
        self.keys = _ask_trump(self)
        seats = range(self.players)
        out = -1
        if self.game.sitting_out(self.players, 1) == 1:
            out = self.keys["dealer"] = self.seat("dealer", seats[1:], seats[-1])
        self.playing = [seat for seat in seats if seat != out]
        self.hand = self.cards("hand", "needed")
        self.trick = self.cards("trick", "lead")
        self.moves = _ask_moves(self, self.trick)
        self.turn = self.seat("turn", self.playing)
        self.before = players_so_far(self.playing, self.turn, len(self.trick))
        self.stock: list[Card] = []
        self.opening = False
        self.ask_stock()
        self.gone = self.cards("gone", "forgotten")
        self.ask_rules([name for name in self.game.house_rules if name not in ("match", "deals")])
        self.taken: list[list[Card]] = [[] for _ in seats]
        for seat in self.playing:
            self.taken[seat] = self.cards(f"taken{seat}", "forgotten", self.label("taken", seat), extra=True)
        self.ask_hands()

    def ask_stock(self) -> None:
        """Only a game with trumps has one."""

    def ask_hands(self) -> None:
        """What is known of the other hands."""
        self.known = [[] for _ in range(self.players)]
        voids = [""] * self.players
        for seat in self.playing[1:]:
            voids[seat] = self.choice(
                f"voids{seat}", VOIDS, "", _voids, self.label("voids", seat), extra=True
            )
        if any(voids):
            self.keys["voids"] = voids

    def may_share(self, name: str, other: str) -> bool:
        return "gone" in (name, other) and "taken" in name + other

    def lay_out(self) -> Deal:
        if len(self.moves) >= len(self.playing):
            raise self.wrong("trick", "complete", count=len(self.playing) - 1)
        before = players_so_far(self.playing, self.turn, len(self.moves))
        each = len(self.hand) + (0 in before)
        most = self.game.hand_size(size(self.in_play), len(self.playing))
        if each > most:
            raise self.wrong("hand", "long", seat=Seat(0), count=each, most=most)
        leader = before[0] if before else self.turn
        keys = dict(self.keys)
        if self.opening:
            keys["dealer"] = (leader - 1) % self.players
        else:
            keys["lead"] = leader
        if self.stock:
            keys["stock"] = write_cards(self.stock)
        if any(self.taken):
            keys["taken"] = list(map(write_cards, self.taken))
        taken = [card for pile in self.taken for card in pile]
        counts = [0] * self.players
        for seat in self.playing:
            counts[seat] = each - (seat in before)
        face_up = dict(zip(self.before, self.trick, strict=True))
        laid = {seat: [face_up.get(seat, UNSEEN)] for seat in before}
        if laid.get(0) == [UNSEEN]:
            raise self.wrong("down", "own-down")
        gone = [card for card in self.gone if card not in taken]
        deal = self.start(counts, laid, gone, len(self.stock) + len(taken), **keys)
        with self.blaming("trick"):
            for move in self.moves:
                deal = deal.play(move)
        return deal


class TrumpPositionForm(TrickPositionForm):
    def ask_stock(self) -> None:
        if self.hand and len(self.hand) + (0 in self.before) < HAND_WITH_STOCK:
            return
        full = size(self.in_play) - HAND_WITH_STOCK * self.players
        gone = {
            card for name in ("gone", *(f"taken{seat}" for seat in self.playing)) for card in self.peek(name)
        }
        sizes = range(0, full + 1, self.players)
        # Every seat draws after each trick, so the stock is always a multiple of the players.
        likely = max(full - len(gone), 0) // self.players * self.players
        depth = self.choice("stock", sizes, likely)
        self.opening = depth == full
        top = []
        if 0 < depth < full:
            top = self.cards("top", "forgotten")
        self.stock = top + [UNSEEN] * (depth - len(top))
        if self.opening and self.flag("down", extra=True):
            self.moves.insert(0, "down ?")

    def ask_hands(self) -> None:
        self.known = self.ask_known()

    def lay_out(self) -> Deal:
        if "top" in self.fields and len(self.peek("top")) > 1:
            raise self.wrong("top", "exactly", count=1)
        if self.opening and (self.gone or any(self.taken)):
            raise self.wrong("stock", "full-stock")
        return super().lay_out()


class TrickReferee(TrickForm):
    game: TrickGame

    def ask(self) -> None:
        most = self.game.players[-1]
        self.seat_trick(len(self.peek("trick-cards")), most - (self.game.sitting_out(most, 0) == 0))
        self.keys = _ask_trump(self)
        # Until the trick is complete, it may yet be one for any number of players.
        self.dealt = self.in_play
        for players in self.game.players:
            self.in_play |= self.game.in_play(players, Fields(self.keys))
        self.ask_rules(
            [name for name in self.game.house_rules if name not in ("match", "deals", "settle")], False
        )
        cards = self.cards("trick-cards", "needed")
        self.down = bool(self.keys) and self.flag("first-down")
        self.moves = [*(f"down {card}" for card in cards[: self.down]), *_ask_moves(self, cards[self.down :])]

    def judge(self) -> list[Ruling]:
        self.check_count(len(self.moves))
        for card in self.peek("trick-cards"):
            if not self.game.pack.matching(card) & self.dealt:
                raise self.wrong("trick-cards", "removed", card=card, players=self.players)
        # With a card to spare in each hand, the deal goes on and nothing is scored.
        keys = {"hands": ["?2"] * self.players, "played": f"?{size(self.dealt) - 2 * self.players}"}
        opening = {} if self.down else {"lead": 0}
        deal = Deal.start({"game": self.game.name, **keys, **self.keys, **opening, "rules": self.rules})
        last = self.play_out(deal, self.moves)
        notes = [note for note in last.notes if note.key.split(".")[1] not in SCORING_RULES]
        first_verdict = next(at for at, note in enumerate(notes) if "best" in note.facts)
        return self.verdict_first(notes[first_verdict:])
