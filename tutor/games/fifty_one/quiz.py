"""51's questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.deck import ANY, Deck, each, played
from tutor.course.quiz.forms import (
    YOU,
    at_table,
    choice,
    event,
    events,
    number,
    which_is_allowed,
    which_is_forbidden,
    with_cards,
)
from tutor.course.quiz.kind import Kind, need
from tutor.games.fifty_one.rules.position import CALL, PASS, SWAP_ALL, SWEEP, FiftyOnePosition, swap
from tutor.games.fifty_one.rules.values import HAND, PERFECT, count_up, points, value
from tutor.rules.deal import Deal
from tutor.rules.pack import BY_SUIT
from tutor.rules.suits import ACES, HONOURS, JOKER, PICTURES, TWOS, ranks_in, suit_at

GAME = "fifty-one"
PLAYERS = 3


class Table(Deck):
    def __init__(self, rng: Random) -> None:
        super().__init__(GAME, rng)
        self.suits = [suit_at(suit) for suit in rng.sample(range(4), 4)]

    def flush(self, seat: int) -> int:
        """A hand of one suit, which is another for each seat."""
        hand = self.take(self.suits[seat], HAND)
        need(value(hand) < PERFECT)
        return hand

    def nearly_flush(self, seat: int) -> int:
        return self.take(self.suits[seat], HAND - 1) | self.take(self.suits[PLAYERS])

    def hand(self, seat: int, flush: bool) -> int:
        if flush:
            return self.flush(seat)
        return self.nearly_flush(seat)

    def lay_out(self, hands: Sequence[int], table: int = 0, **keys: Any) -> Deal:
        hands = [self.fill(hand, HAND) for hand in (*hands, *[0] * (PLAYERS - len(hands)))]
        table = self.fill(table, HAND)
        deal = self.deal(hands, table=self.write(table), stock=self.shuffled(self.left), **keys)
        need(deal.to_move is not None)
        return deal

    def some_moves(self, deal: Deal) -> list[int]:
        """A move of each sort, legal or not, in any order."""
        assert isinstance(deal.position, FiftyOnePosition)
        given, taken = (
            self.rng.choice(each(cards)) for cards in (deal.position.hands[YOU], deal.position.table)
        )
        return self.rng.sample([swap(given, taken), SWAP_ALL, SWEEP, CALL, PASS], 5)


def _sort_of(move: int) -> Note:
    sort = {SWAP_ALL: "all", SWEEP: "sweep", CALL: "call", PASS: "pass"}.get(move, "one")
    return Note(f"ask-fifty-one.option.{sort}")


def _worth(hand: int, rng: Random, wrong: dict[int, Note]) -> Question:
    counted = count_up(YOU, hand)
    question = number([Note("ask-fifty-one.worth.ask")], counted.facts["total"], [counted], wrong)
    return with_cards(question, rng.sample(BY_SUIT.cards(hand), HAND))


def worth(rng: Random) -> Question:
    table = Table(rng)
    suit = table.suits[0]
    hand = table.fill(table.take(suit & PICTURES) | table.take(suit & ACES, rng.randrange(2)), HAND, suit)
    # What the pictures would add if they counted 11, 12 and 13.
    ranked = sum((card.bit_length() - 1) % 13 + 2 - points(card) for card in each(hand & PICTURES))
    wrong = {value(hand) + ranked: Note("ask-fifty-one.worth.pictures")}
    if hand & ACES:
        wrong |= dict.fromkeys([value(hand) - 10, value(hand) - 1], Note("ask-fifty-one.worth.ace"))
    return _worth(hand, rng, wrong)


def mixed(rng: Random) -> Question:
    table = Table(rng)
    hand = table.hand(0, flush=rng.random() >= 0.7)
    wrong = {
        0: Note("ask-fifty-one.worth.one-suit"),
        points(hand & table.suits[0]): Note("ask-fifty-one.worth.best-suit"),
        points(hand): Note("ask-fifty-one.worth.mixed"),
    }
    return _worth(hand, rng, wrong)


def joker(rng: Random) -> Question:
    table = Table(rng)
    hand = JOKER | table.take(table.suits[0] & rng.choice([HONOURS, ANY]), HAND - 1)
    wrong = {
        0: Note("ask-fifty-one.worth.joker-fits"),
        value(hand) - 1: Note("ask-fifty-one.worth.joker-eleven"),
        points(hand): Note("ask-fifty-one.worth.joker-ten"),
    }
    return _worth(hand, rng, wrong)


def first_circuit(rng: Random) -> Question:
    table = Table(rng)
    deal = table.lay_out([table.flush(0)])
    return which_is_allowed(deal, [Note("ask-fifty-one.told.first")], table.some_moves(deal), _sort_of)


def later_turn(flush: bool, rng: Random) -> Question:
    table = Table(rng)
    deal = table.lay_out([table.hand(0, flush)], lead=0)
    moves = [move for move in table.some_moves(deal) if flush or move != PASS]
    return which_is_forbidden(deal, [Note("ask-fifty-one.told.later")], moves, _sort_of)


def after_sweep(rng: Random) -> Question:
    table = Table(rng)
    deal = table.lay_out([table.flush(0)], lead=0).play_code(SWEEP)
    return which_is_allowed(deal, [Note("ask-fifty-one.told.swept")], table.some_moves(deal), _sort_of)


def last_turn(rng: Random) -> Question:
    table = Table(rng)
    deal = table.lay_out([table.flush(0), 0, table.flush(2)], lead=2).play_code(CALL)
    return which_is_forbidden(
        deal, [Note("ask-fifty-one.told.called", seat=Seat(2))], table.some_moves(deal), _sort_of
    )


def stop(rng: Random) -> Question:
    """One of the offered swaps makes 51."""
    table = Table(rng)
    suit = table.suits[0]
    kept = table.take(suit & HONOURS, HAND - 1)
    wanted = table.take(JOKER if rng.random() < 0.2 else suit & HONOURS)
    # One has the right suit but too few points, and one the right rank in another suit.
    same_rank = ranks_in(wanted & ~JOKER) * TWOS or ACES
    decoys = [table.take(suit & ~HONOURS), table.take(~suit & same_rank)]
    spare = table.take(~(suit | JOKER))
    start = table.lay_out([kept | spare], wanted | sum(decoys), lead=0)
    sequel = start.play_code(swap(spare, wanted))
    option = start.game.describe_move
    wrong = [(option(swap(spare, card)), count_up(YOU, kept | card)) for card in decoys]
    why = [count_up(YOU, kept | wanted), event(sequel, "fifty-one.stop.made")]
    question = choice([Note("ask-fifty-one.stop.ask")], option(swap(spare, wanted)), why, wrong)
    return at_table(question, start, sequel)


def _showdown(rng: Random, caller: int) -> Deal:
    table = Table(rng)
    hands = [table.hand(seat, flush=seat == caller or rng.random() < 0.6) for seat in range(PLAYERS)]
    return played(table.lay_out(hands, lead=caller), CALL, PASS, PASS)


def _with_hands(question: Question, deal: Deal) -> Question:
    """The table would add each hand up, so the hands are drawn by themselves."""
    piles = [(hand[::-1], Note("ask.option.seats", seats=Seat(seat))) for seat, hand in enumerate(deal.hands)]
    return replace(question, piles=piles)


def winner(rng: Random) -> Question:
    caller = Seat(rng.randrange(PLAYERS))
    deal = _showdown(rng, int(caller))
    won = event(deal, "fifty-one.showdown.won")
    options = [
        (Note("ask.option.seats", seats=Seat(seat)), count_up(seat, deal.position.hands[seat]))
        for seat in range(PLAYERS)
    ]
    right, counted = options.pop(won.facts["seat"])
    prompt = [Note("ask-fifty-one.told.showdown", seat=caller), Note("ask-fifty-one.showdown.winner")]
    return _with_hands(choice(prompt, right, [counted, won], options), deal)


def callers_score(rng: Random) -> Question:
    deal = _showdown(rng, 0)
    counted = count_up(YOU, deal.position.hands[YOU])
    wrong = {
        counted.facts["total"]: Note("ask-fifty-one.showdown.beaten"),
        0: Note("ask-fifty-one.showdown.stands"),
    }
    why = [counted, *(events(deal, "fifty-one.beaten") or events(deal, "fifty-one.showdown"))]
    prompt = [Note("ask-fifty-one.told.showdown", seat=YOU), Note("ask-fifty-one.showdown.score")]
    return _with_hands(number(prompt, deal.position.score(YOU), why, wrong), deal)


KINDS = (
    Kind("worth", "fifty-one.points", worth),
    Kind("mixed", "fifty-one.suit", mixed),
    Kind("joker", "fifty-one.joker", joker),
    Kind("first-circuit", "fifty-one.swap", first_circuit),
    Kind("later-turn", "fifty-one.turn", partial(later_turn, True)),
    Kind("after-sweep", "fifty-one.sweep", after_sweep),
    Kind("stop", "fifty-one.stop", stop),
    Kind("mixed-call", "fifty-one.call", partial(later_turn, False)),
    Kind("last-turn", "fifty-one.last-turn", last_turn),
    Kind("callers-score", "fifty-one.beaten", callers_score),
    Kind("winner", "fifty-one.showdown", winner),
)
