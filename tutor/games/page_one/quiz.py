"""第一张's questions."""

from collections.abc import Sequence
from functools import partial
from random import Random

from tutor.core.notes import Note
from tutor.course.question import Question
from tutor.course.quiz.deck import ANY, Deck, each, played
from tutor.course.quiz.forms import (
    YOU,
    at_table,
    case_of,
    event,
    events,
    number,
    outcome,
    pick_seats,
    playable,
    plays,
    which_is_allowed,
)
from tutor.course.quiz.kind import Kind
from tutor.games.page_one.rules.position import CALL, DRAW
from tutor.rules.deal import Deal
from tutor.rules.suits import JOKER, suit_at

GAME = "page-one"


class Table(Deck):
    def __init__(self, rng: Random) -> None:
        super().__init__(GAME, rng)
        self.players = rng.randint(3, 5)
        self.suit = suit_at(rng.randrange(4))
        self.others = ~(self.suit | JOKER)

    def trick(
        self, cards: Sequence[int], leader: int, hand: int = 0, aside: int | None = None, stock: bool = True
    ) -> Deal:
        """The table once `cards` have been played. `hand` is the learner's, if it matters.

        `aside` is how many tricks have been set aside.
        """
        hands = [hand, *[0] * (self.players - 1)]
        for place, card in enumerate(cards):
            hands[(leader + place) % self.players] |= card
        # Three cards or more keep the call out of it.
        for seat in range(self.players):
            if seat != YOU or not hand:
                hands[seat] = self.fill(hands[seat], self.rng.randint(3, 5), ~JOKER)
            else:
                hands[seat] = hand
        if aside is None:
            aside = self.rng.randint(1, 3)
        pile = self.take(ANY, self.players * aside)
        keys = {"aside": self.write(pile), "stock": self.shuffled(self.left * stock)}
        return played(self.deal(hands, lead=leader, **keys), *cards)

    def up_to_you(self, hand: int, aside: int | None = None, stock: bool = True) -> tuple[Deal, list[Note]]:
        """A trick in the table's suit that has come round to the learner, and a sentence on its lead."""
        cards = [self.take(self.suit) for _ in range(self.rng.randrange(1, self.players))]
        deal = self.trick(cards, self.players - len(cards), hand, aside, stock)
        return deal, [plays(deal.history()[1], "ask.told.led")]


def follow(joker: bool, rng: Random) -> Question:
    table = Table(rng)
    hand = table.take(JOKER, joker) | table.take(table.suit, rng.randint(1 - joker, 2))
    return playable(*table.up_to_you(table.fill(hand, 5, table.others)))


def who_takes(joker: bool, rng: Random) -> Question:
    table = Table(rng)
    cards = each(table.take(JOKER, joker) | table.take(table.suit, table.players - joker))
    sequel = table.trick(rng.sample(cards, len(cards)), rng.randrange(table.players))
    assert sequel.before
    won = event(sequel, "page-one.trick.won", "page-one.joker.won")
    wrong = {
        note.facts["seat"]: note for note in events(sequel, "page-one.trick.beaten", "page-one.joker.beaten")
    }
    prompt = [plays(sequel, "ask.told.plays-last"), Note("ask.who.takes")]
    return at_table(pick_seats(prompt, [won.facts["seat"]], [won], wrong), sequel.before, sequel)


def draw_or_play(rng: Random) -> Question:
    table = Table(rng)
    strays = table.take(table.others, 3)
    held = table.take(table.suit, rng.random() < 0.4)
    deal, told = table.up_to_you(strays | held)
    return which_is_allowed(deal, told, [DRAW, *each(held), *each(strays)[::2]])


def when_to_call(rng: Random) -> Question:
    table = Table(rng)
    card = table.take(table.suit)
    deal, told = table.up_to_you(table.fill(card, rng.randint(1, 3), table.others))
    refusal = deal.position.refusal(card | CALL)
    if refusal:
        sequel = deal.play_code(card)
        case = case_of(refusal)
    else:
        sequel = deal.play_code(card | CALL)
        case = "now"
    prompt = [*told, Note("ask-page-one.call.ask", cards=deal.position.names(card))]
    why = [refusal or Note("ask-page-one.call.why")]
    return at_table(outcome(prompt, "ask-page-one.call", ("early", "now", "late"), case, why), deal, sequel)


def _call_forgotten(rng: Random) -> tuple[Deal, Deal, Note]:
    table = Table(rng)
    card = table.take(table.suit)
    start, _ = table.up_to_you(card | table.take(table.others))
    sequel = start.play_code(card)
    taken = event(sequel, "page-one.penalty.taken").facts
    return (
        start,
        sequel,
        Note("ask-page-one.penalty.told", cards=start.position.names(card), aside=taken["aside"]),
    )


def penalty(rng: Random) -> Question:
    start, sequel, told = _call_forgotten(rng)
    taken = event(sequel, "page-one.penalty.taken")
    aside, trick, total = (taken.facts[name] for name in ("aside", "trick", "total"))
    wrong = {
        total - 1: Note("ask-page-one.penalty.own"),
        aside + 1: Note("ask-page-one.penalty.trick"),
        trick + 1: Note("ask-page-one.penalty.aside"),
    }
    return at_table(number([told, Note("ask-page-one.penalty.ask")], total, [taken], wrong), start, sequel)


def lead_after_penalty(rng: Random) -> Question:
    table = Table(rng)
    seat = rng.randrange(table.players)
    cards = [table.take(table.suit) for _ in range(rng.randint(2, table.players))]
    leader = (seat - len(cards) + 1) % table.players
    hands = [0] * table.players
    for place, card in enumerate(cards):
        hands[(leader + place) % table.players] = card
    hands = [table.fill(held, 2 if other == seat else 4, ~JOKER) for other, held in enumerate(hands)]
    sequel = played(table.deal(hands, lead=leader, stock=table.shuffled(table.left)), *cards)
    assert sequel.before
    ruling = event(sequel, "page-one.penalty.new-trick")
    wrong = dict.fromkeys(range(table.players), Note("ask-page-one.penalty.no-winner"))
    prompt = [plays(sequel, "ask-page-one.penalty.forgets"), Note("ask.who.leads-next")]
    return at_table(pick_seats(prompt, [ruling.facts["leader"]], [ruling], wrong), sequel.before, sequel)


def empty_stock(rng: Random) -> Question:
    table = Table(rng)
    aside = rng.choice([0, 2])
    start, told = table.up_to_you(table.take(table.others, 4), aside, stock=False)
    sequel = start.play_code(DRAW)
    ruling = event(sequel, "page-one.stock")
    prompt = [*told, Note("ask-page-one.stock.ask", aside=aside * table.players)]
    cases = ("reshuffled", "dry", "passes", "throws")
    happened = case_of(ruling)
    return at_table(outcome(prompt, "ask-page-one.stock", cases, happened, [ruling]), start, sequel)


def going_out(rng: Random) -> Question:
    table = Table(rng)
    card = table.take(table.suit)
    start, told = table.up_to_you(card | table.take(table.others, rng.randrange(2)))
    move = card
    if start.position.counts[YOU] > 1:
        move |= CALL
    sequel = start.play_code(move)
    ruling = event(sequel, "page-one.out.won", "page-one.call.called")
    called = ruling.rule == "page-one.call"
    prompt = [*told, plays(sequel, f"ask-page-one.out.ask{'-called' * called}")]
    happened = "not-yet" if called else "wins"
    question = outcome(prompt, "ask-page-one.out", ("wins", "if-highest", "not-yet"), happened, [ruling])
    return at_table(question, start, sequel)


KINDS = (
    Kind("follow", "page-one.follow", partial(follow, False)),
    Kind("who-takes", "page-one.trick", partial(who_takes, False)),
    Kind("draw-or-play", "page-one.draw", draw_or_play),
    Kind("joker-in-hand", "page-one.joker", partial(follow, True)),
    Kind("joker-in-trick", "page-one.joker", partial(who_takes, True)),
    Kind("empty-stock", "page-one.stock", empty_stock),
    Kind("when-to-call", "page-one.call", when_to_call),
    Kind("penalty", "page-one.penalty", penalty),
    Kind("lead-after-penalty", "page-one.penalty", lead_after_penalty),
    Kind("going-out", "page-one.out", going_out),
)
