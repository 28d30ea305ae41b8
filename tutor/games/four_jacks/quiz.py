"""四J's questions."""

from random import Random

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.forms import at_table, event, pick_seats, plays
from tutor.course.quiz.kind import Kind, need
from tutor.rules.deal import Deal
from tutor.rules.suits import JACKS, KINGS, QUEENS, SEVENS
from tutor.tricks.quiz import Table, common_kinds, pile_worth, taking

GAME = "four-jacks"


def _strays(table: Table) -> Deal:
    return table.trick([table.suit, *[table.others] * table.rng.randint(1, 3)])


def _equal_strays(table: Table) -> Deal:
    rank = table.others & SEVENS << table.rng.randrange(1, 6)
    return table.trick([table.suit, rank, rank, table.rng.choice([table.suit, table.others])])


def next_leader(rng: Random) -> Question:
    table = Table(GAME, rng, {"next_lead": rng.choice(["taker", "highest"])})
    sequel = table.trick([table.suit, rng.choice([table.suit, table.others])])
    assert sequel.before and sequel.to_move is not None
    took = next(note for note in sequel.notes if note.key.endswith(".took"))
    if sequel.rules["next_lead"] == "taker":
        why = [took, Note("ask-four-jacks.lead.taker-leads")]
        case = "not-taker"
    else:
        why = [event(sequel, "four-jacks.next-lead")]
        case = "not-highest"
    wrong = {seat: Note(f"ask-four-jacks.lead.{case}", seat=Seat(seat)) for seat in range(table.players)}
    led = plays(sequel.history()[1], "ask.told.led")
    prompt = [led, plays(sequel, "ask.told.plays-last"), Note("ask.who.leads-next")]
    return at_table(pick_seats(prompt, [sequel.to_move], why, wrong), sequel.before, sequel)


def pile(rng: Random) -> Question:
    table = Table(GAME, rng, players=4)
    jacks = rng.randint(1, 4)
    taken = table.fill(table.take(JACKS, jacks), 8, ~JACKS)
    need(taken & (KINGS | QUEENS))
    wrong = {
        -(taken & (JACKS | QUEENS | KINGS)).bit_count(): Note("ask-four-jacks.pile.pictures"),
        jacks: Note("ask-four-jacks.pile.sign"),
    }
    return pile_worth(table, table.finished([taken, table.left, 0, 0]), [], wrong)


KINDS = (
    *common_kinds(GAME),
    taking("lowest", "four-jacks.lowest", GAME, lambda table: table.trick([table.suit])),
    taking("off-suit", "four-jacks.off-suit", GAME, _strays),
    taking("tie", "four-jacks.tie", GAME, _equal_strays),
    Kind("next-leader", "four-jacks.next-lead", next_leader),
    Kind("pile", "four-jacks.score", pile),
)
