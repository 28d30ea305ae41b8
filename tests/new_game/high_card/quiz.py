from high_card.rules import PLAYERS
from tutor.core.notes import Note
from tutor.course.quiz.deck import Deck, played
from tutor.course.quiz.forms import at_table, event, pick_seats
from tutor.course.quiz.kind import Kind


def who_takes(rng):
    deck = Deck("high-card", rng)
    cards = [deck.take() for _ in range(PLAYERS)]
    before = played(deck.deal(cards, lead=1), *cards[1:])
    after = played(before, cards[0])
    took = event(after, "high-card.trick.took")
    question = pick_seats([Note("high-card.trick.ask")], [took.facts["seat"]], [took], {})
    return at_table(question, before, after)


KINDS = (Kind("who-takes", "high-card.trick", who_takes),)
