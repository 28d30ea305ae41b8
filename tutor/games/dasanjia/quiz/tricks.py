"""Questions on 打三家's sides, sets and tricks."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from tutor.core.notes import Note, Seat, seats
from tutor.course.question import Question
from tutor.course.quiz.deck import Deck, each, played
from tutor.course.quiz.forms import (
    at_table,
    choice,
    event,
    number,
    pick_seats,
    playable,
    plays,
    which_is_allowed,
    with_cards,
)
from tutor.course.quiz.kind import Kind, need
from tutor.games.dasanjia.rules.position import PASS
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import (
    ACE,
    JOKERS,
    LITTLE,
    PACK,
    THREE,
    TRIBUTE_CARDS,
    TWO,
    above,
    of_rank,
    rank_of,
)
from tutor.rules.deal import Deal
from tutor.rules.registry import find_game

GAME = "dasanjia"


def partners(rng: Random) -> Question:
    seat = rng.randrange(SEATS)

    def pair(*steps: int) -> Note:
        return Note("ask.option.seats", seats=seats(sorted((seat + step) % SEATS for step in steps)))

    side = seats(sorted(find_game(GAME).side(seat)[1:]))
    beside = Note("ask-dasanjia.partners.beside")
    across = Note("ask-dasanjia.partners.across")
    wrong = [(pair(1, -1), beside), (pair(2, 3), across), (pair(3, 4), across)]
    why = [Note("ask-dasanjia.partners.why", seat=Seat(seat), side=side)]
    prompt = [Note("ask-dasanjia.partners.ask", seat=Seat(seat))]
    return choice(prompt, Note("ask.option.seats", seats=side), why, wrong)


def _facing(deck: Deck, hand: int, top: int, **keys: Any) -> Deal:
    """The learner, with `hand`, is to answer `top`; or to lead, if that is 0."""
    leader = deck.rng.randrange(1, SEATS) if top else 0
    others = [deck.fill(top * (seat == leader), deck.rng.randint(5, 7)) for seat in range(1, SEATS)]
    deal = deck.deal([hand, *others], lead=leader, **keys)
    if top:
        return played(deal, top, *[PASS] * (SEATS - 1 - leader))
    return deal


def _to_beat(top: int) -> list[Note]:
    return [Note("ask-dasanjia.told.to-beat", cards=PACK.names(top))]


def beats_a_high_card(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    rank = rng.choice([ACE, ACE, ACE, TWO, TWO, TWO, TWO, THREE, LITTLE])
    top = deck.take(of_rank(rank))
    lower = [*rng.sample(range(rank - 3, rank), 2), 0]  # the 4 looks as if it should beat a 2 or a 3
    moves = [deck.take(of_rank(other)) for other in (rank + 1, *lower)]
    question = which_is_allowed(_facing(deck, sum(moves), top), [], moves)
    # A hand on the table is sorted by rank, which would give the answer away.
    prompt = Note("ask-dasanjia.ranks.ask", cards=PACK.names(top))
    why = Note("ask-dasanjia.ranks.why")
    return with_cards(
        replace(question, prompt=(prompt,), why=(why,), scenario=None, sequel=None), PACK.names(top)
    )


def legal_lead(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    low = rng.randrange(TWO - 2)
    run = [deck.take(of_rank(rank)) for rank in range(low, low + 3)]
    rank = rng.choice([rank for rank in range(LITTLE) if not low <= rank < low + 3])
    same = deck.take(of_rank(rank), rng.randint(1, 4))
    wrong = [sum(run), run[0] | run[1], same | run[2], PASS, deck.take(JOKERS, 2)]
    wrong = rng.sample(wrong, 3)
    hand = deck.fill(sum(run) | same | JOKERS * (JOKERS in wrong), 7)
    return which_is_allowed(_facing(deck, hand, 0), [Note("ask.told.your-lead")], [same, *wrong])


def legal_answer(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    count = rng.choice([1, 2, 2, 3])
    rank = rng.randrange(1, ACE)
    top = deck.take(of_rank(rank), count)
    higher, other = rng.sample(range(rank + 1, LITTLE), 2)
    moves = [
        deck.take(of_rank(higher), count),
        deck.take(of_rank(rng.choice([rank, rank - 1])), count),
        deck.take(of_rank(other), rng.choice([size for size in (1, 2, 3, 4) if size != count])),
    ]
    need(sum(moves).bit_count() <= 9)
    return which_is_allowed(_facing(deck, sum(moves), top), _to_beat(top), moves)


def cards_that_beat(count: int, highest: int, rng: Random) -> Question:
    deck = Deck(GAME, rng)
    rank = rng.randrange(2, highest)
    top = deck.take(of_rank(rank), count)
    # No higher rank has more cards than are wanted, so there is no doubt which of them to pick.
    ranks = rng.sample(range(highest + 1), 5)
    hand = 0
    for other in ranks:
        most = count if other > rank else 2
        hand |= deck.take(of_rank(other), rng.randint(1, most))
    need(hand.bit_count() <= 9)
    return playable(_facing(deck, hand, top), _to_beat(top), "ask-dasanjia.beat.ask")


def _passed_out(deal: Deal) -> list[Deal]:
    """The state after each pass, up to the end of the trick."""
    steps = [deal.play_code(PASS)]
    while steps[-1].position.round == deal.position.round:
        steps.append(steps[-1].play_code(PASS))
    return steps


def _beaten_once(rng: Random) -> tuple[Deal, int]:
    """A trick in which a lead has been beaten, perhaps after passes; and who led it."""
    deck = Deck(GAME, rng)
    out = rng.sample(range(1, SEATS), rng.randint(0, 2))
    leader, beater = rng.sample([seat for seat in range(SEATS) if seat not in out], 2)
    low = deck.take(~above(5))
    cards = {leader: low, beater: deck.take(above(rank_of(low)))}
    hands = deck.hands(out, sizes=(2, 6), holding=cards)
    deal = played(deck.deal(hands, lead=leader, out=out), low)
    while deal.to_move != beater:
        deal = deal.play_code(PASS)
    return deal.play_code(cards[beater]), leader


def who_leads_next(rng: Random) -> Question:
    start, opener = _beaten_once(rng)
    steps = _passed_out(start)
    won = event(steps[-1], "dasanjia.trick.won")
    last = [start, *steps][-2].position.turn
    wrong = {
        start.position.turn: Note("ask-dasanjia.lead.not-next"),
        last: Note("ask-dasanjia.lead.not-last", seat=Seat(last)),
        opener: Note("ask-dasanjia.lead.not-opener", seat=Seat(opener)),
    }
    prompt = [plays(start, "ask-dasanjia.told.unbeaten"), Note("ask.who.leads-next")]
    return at_table(pick_seats(prompt, [won.facts["leader"]], [won], wrong), start, steps[-1])


def passes_to_win(rng: Random) -> Question:
    start, _ = _beaten_once(rng)
    steps = _passed_out(start)
    passers = seats(event(step, "dasanjia.trick.passed").facts["seat"] for step in steps)
    earlier = sum(step.code == PASS for step in start.history())
    wrong = {
        len(steps) - earlier: Note("ask-dasanjia.passes.again"),
        len(steps) + 1: Note("ask-dasanjia.passes.owner"),
        SEATS - 1: Note("ask-dasanjia.passes.out"),
    }
    why = [Note("ask-dasanjia.passes.why", seats=passers, count=len(steps))]
    return at_table(
        number([plays(start, "ask-dasanjia.passes.ask")], len(steps), why, wrong), start, steps[-1]
    )


def who_inherits(inherit: str, rng: Random) -> Question:
    deck = Deck(GAME, rng)
    seat = rng.randrange(SEATS)
    out = [(seat + step) % SEATS for step in rng.choice([[], [1], [1], [2], [3], [2, 1]])]
    last = deck.take(above(5))
    hands = deck.hands(out, sizes=(2, 5))
    hands[seat] = last
    start = played(deck.deal(hands, lead=seat, out=out, rules={"inherit": inherit}), last)
    sequel = _passed_out(start)[-1]
    ruling = event(sequel, "dasanjia.inherit")
    wrong = {}
    for other in range(SEATS):
        case = inherit if sequel.hands[other] else "out"
        wrong[other] = Note(f"ask-dasanjia.inherit.not-{case}", seat=Seat(other))
    prompt = [plays(start, "ask-dasanjia.told.out-unbeaten"), Note("ask.who.leads-next")]
    question = pick_seats(prompt, [ruling.facts["leader"]], [ruling], wrong)
    return replace(at_table(question, start, sequel), show_turn=False)


def wild_rank(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    natural = deck.take(of_rank(rng.randrange(LITTLE)), rng.randint(1, 2))
    cards = natural | deck.take(TRIBUTE_CARDS & above(rank_of(natural)), rng.randint(1, 2))
    start = _facing(deck, deck.fill(cards, 6), 0, rules={"wild": True})
    sequel = start.play_code(cards)
    made = event(sequel, "dasanjia.wild.made")
    counts_as = partial(Note, "ask-dasanjia.wild.counts-as", count=made.facts["count"])
    wrong = [
        (counts_as(rank=PACK.names(cards)[-1]), Note("ask-dasanjia.wild.not-highest")),
        (Note("ask-dasanjia.wild.no-set"), Note("ask-dasanjia.wild.is-set")),
    ]
    prompt = [Note("ask-dasanjia.wild.ask", cards=PACK.names(cards))]
    return at_table(choice(prompt, counts_as(rank=made.facts["rank"]), [made], wrong), start, sequel)


def wild_answer(rng: Random) -> Question:
    deck = Deck(GAME, rng)
    rank = rng.randrange(2, ACE - 1)
    top = deck.take(of_rank(rank), 2)
    low = deck.take(~above(rank))
    high, other = each(deck.take(above(rank) & ~TRIBUTE_CARDS, 2))
    need(rank_of(high) != rank_of(other))
    weak, strong = each(deck.take(TRIBUTE_CARDS, 2))
    moves = [high | weak, low | strong, high | other, other | weak | strong]
    deal = _facing(deck, low | high | other | weak | strong, top, rules={"wild": True})
    return which_is_allowed(deal, _to_beat(top), moves)


KINDS = (
    Kind("partners", "dasanjia.sides", partners),
    Kind("beats-a-high-card", "dasanjia.ranks", beats_a_high_card),
    Kind("legal-lead", "dasanjia.sets", legal_lead),
    Kind("legal-answer", "dasanjia.beat", legal_answer, needs=("dasanjia.sets",)),
    Kind("cards-that-beat", "dasanjia.beat", partial(cards_that_beat, 1, ACE)),
    Kind("pairs-that-beat", "dasanjia.beat", partial(cards_that_beat, 2, THREE), needs=("dasanjia.sets",)),
    Kind("who-leads-next", "dasanjia.trick", who_leads_next),
    Kind("passes-to-win", "dasanjia.trick", passes_to_win),
    Kind("who-inherits", "dasanjia.inherit", partial(who_inherits, "next")),
    Kind("partner-inherits", "dasanjia.inherit", partial(who_inherits, "partner")),
    Kind("wild-rank", "dasanjia.wild", wild_rank),
    Kind("wild-answer", "dasanjia.wild", wild_answer),
)
