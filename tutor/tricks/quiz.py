"""What the four trick games' questions share: a stacked trick, and a finished deal's piles."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.deck import Deck
from tutor.course.quiz.forms import (
    YOU,
    at_table,
    choice,
    event,
    events,
    number,
    pick_seats,
    playable,
    plays,
    with_cards,
)
from tutor.course.quiz.kind import Kind, need
from tutor.notation.fields import Fields
from tutor.rules.deal import Deal, shuffled
from tutor.rules.game import Rules
from tutor.rules.suits import BY_LETTER, JOKER, SPADE_THREE, SPADES, SUITED, suit_name, suit_of
from tutor.tricks.rules.position import CALL
from tutor.tricks.rules.trump_game import HAND_WITH_STOCK, TRUMP_ORDER, TrumpGame


class Table(Deck):
    def __init__(self, game: str, rng: Random, rules: Rules | None = None, players: int = 0) -> None:
        super().__init__(game, rng)
        self.players = players or rng.choice([4, 4, 5])
        self.keys: dict[str, Any] = {"rules": dict(rules or {})}
        self.trumps = 0
        if isinstance(self.game, TrumpGame):
            self.keys["trump"] = rng.choice(TRUMP_ORDER)
            self.trumps = BY_LETTER[self.keys["trump"]]
        self.left = self.game.in_play(self.players, Fields(self.keys))
        special = self.trumps and self.trumps | SPADES
        # A suit with no powers, and the other such cards.
        self.suit = rng.choice([suit for suit in BY_LETTER.values() if not suit & special])
        self.others = SUITED & ~(special | self.suit)

    def trumps_named(self) -> list[Note]:
        if not self.trumps:
            return []
        return [Note("tricks.trumps.named", trumps=suit_name(self.trumps))]

    def lay_out(self, hands: Sequence[int], leader: int, opening: bool = False) -> Deal:
        """A deal in which the rest of the pack is in the stock, or has been played."""
        keys = dict(self.keys)
        if self.trumps:
            stock = self.left
            if not opening:
                # The joker goes into the stock, or the table would show it as played.
                stock = self.fill(self.take(JOKER, bool(self.left & JOKER)), 3 * self.players)
            keys["stock"] = self.shuffled(stock)
        if opening:
            return self.deal(hands, dealer=(leader - 1) % self.players, **keys)
        return self.deal(hands, lead=leader, **keys)

    def trick(self, pools: Sequence[int], hand: int = 0, call: bool = False) -> Deal:
        """A trick led from the first of `pools`, with a card from each other pool and the rest following.

        It is played to its end or, if the learner's `hand` is given, up to the learner's turn.
        """
        lead = self.take(pools[0])
        duty = self._duty(lead, call)
        count = self.players
        if hand:
            count = self.rng.randrange(len(pools), self.players)
        cards = [self.take(pool) for pool in pools[1:]]
        followers = SUITED if call else duty
        cards += [self.take(followers) for _ in range(count - len(pools))]
        cards = [lead, *self.rng.sample(cards, len(cards))]
        leader = self.players - count if hand else self.rng.randrange(self.players)
        deal = self.lay_out(self._hands_behind(cards, leader, duty, hand), leader)
        for card in cards:
            calls = call and card == SPADE_THREE
            deal = deal.play_code(card | CALL if calls else card)
        return deal

    def _duty(self, lead: int, call: bool) -> int:
        """The cards that must be played to a lead by whoever has one."""
        if call:
            return JOKER
        if lead == JOKER:
            return self.trumps
        return suit_of(lead)

    def _hands_behind(self, trick: Sequence[int], leader: int, duty: int, hand: int) -> list[int]:
        """Hands from which each card of a trick is a legal play. `hand` is the learner's, if given."""
        hands = [hand, *[0] * (self.players - 1)]
        held = hand.bit_count() or HAND_WITH_STOCK
        for place, card in enumerate(trick):
            among = SUITED
            if place and not card & (duty | JOKER):
                among &= ~duty  # it did not follow, so it must be void
            hands[(leader + place) % self.players] = self.fill(card, held, among)
        return [self.fill(cards, held, SUITED) for cards in hands]

    def finished(self, piles: Sequence[int], **keys: Any) -> Deal:
        return self.deal([0] * self.players, taken=list(map(self.write, piles)), **self.keys, **keys)


Stack = Callable[[Table], Deal]


def _lead_of(table: Table, deal: Deal) -> list[Note]:
    led = deal.history()[1]
    called = led.code == SPADE_THREE | CALL
    return [*table.trumps_named(), plays(led, "ask.told.called" if called else "ask.told.led")]


def taking(name: str, rule: str, game: str, stack: Stack, rules: Rules | None = None) -> Kind:
    """Who takes a trick in which `rule` decides something. Each losing seat has the rules' own reason."""

    def make(rng: Random) -> Question:
        table = Table(game, rng, rules)
        sequel = stack(table)
        assert sequel.before
        verdicts = {
            note.facts["seat"]: note for note in sequel.notes if "best" in note.facts and note.routine
        }
        (took,) = [note for note in sequel.notes if note.key.endswith(".took")]
        cases = [note for note in verdicts.values() if note.rule == rule]
        need(cases)
        why = [took]
        if took.rule != rule:
            why.insert(0, cases[0])
        prompt = [*_lead_of(table, sequel), plays(sequel, "ask.told.plays-last"), Note("ask.who.takes")]
        return at_table(pick_seats(prompt, [took.facts["seat"]], why, verdicts), sequel.before, sequel)

    return Kind(name, rule, make)


def following(name: str, rule: str, game: str, stack: Stack) -> Kind:
    """Which cards the learner may play to a trick."""

    def make(rng: Random) -> Question:
        table = Table(game, rng)
        deal = stack(table)
        return playable(deal, _lead_of(table, deal))

    return Kind(name, rule, make)


def to_follow(table: Table, void: bool = False, joker: bool = False) -> Deal:
    held = 0
    if not void:
        held = table.take(table.suit, table.rng.randint(1, 2))
    held |= table.take(JOKER, joker)
    size = 4 if table.trumps else 5
    return table.trick([table.suit], table.fill(held, size, SUITED & ~table.suit))


def first_leader(game: str, rng: Random) -> Question:
    table = Table(game, rng)
    dealer = rng.randrange(table.players)
    keys = table.game.shuffle(table.players, table.game.read_rules({}), rng, [])
    ruling = event(Deal.start({"game": game, **keys, "dealer": dealer}), "tricks.lead.first")
    right = (dealer - 1) % table.players
    wrong = [
        (Note("ask.option.seats", seats=Seat(dealer)), Note("ask.first.not-dealer")),
        (Note("ask.option.seats", seats=Seat(right)), Note("ask.first.not-right", seat=Seat(right))),
    ]
    prompt = [Note("ask.first.ask", players=table.players, dealer=Seat(dealer))]
    return choice(prompt, Note("ask.option.seats", seats=ruling.facts["seat"]), [ruling], wrong)


def pack_size(game: str, rng: Random) -> Question:
    found = Deck(game, rng).game
    players = rng.choice(found.players)
    deal = shuffled(found, players, {}, rng, [])
    dealt = sum(deal.position.counts)
    each = max(deal.position.counts)
    total = dealt + len(deal.stock)
    stock = len(deal.stock)
    why = Note("ask.pack.why", players=players, total=total, each=each, stock=stock)
    if stock:
        wrong = {len(found.pack.bits) - dealt: Note("ask.pack.uneven")}
        return number([Note("ask.pack.ask-stock", players=players)], stock, [why], wrong)
    wrong = {52 // players: Note("ask.pack.short")}
    return number([Note("ask.pack.ask", players=players)], each, [*events(deal, f"{game}.pack"), why], wrong)


def pile_worth(table: Table, deal: Deal, told: Sequence[Note], wrong: Mapping[int, Note]) -> Question:
    """What the learner's pile in a finished deal scores."""
    score = event(deal, f"{table.game.name}.score", seat=YOU)
    pile = table.game.pack.cards(sum(deal.setup.piles("taken")[YOU]))
    prompt = [*told, Note("ask.pile.ask")]
    why = [*events(deal, f"{table.game.name}.reversal"), score]
    return with_cards(number(prompt, score.facts["total"], why, wrong), pile[::-1])


def common_kinds(game: str) -> tuple[Kind, ...]:
    return (
        Kind("pack", f"{game}.pack", partial(pack_size, game)),
        Kind("first-leader", "tricks.lead", partial(first_leader, game)),
        following("follow", "tricks.follow", game, lambda table: to_follow(table, table.rng.random() < 0.3)),
    )
