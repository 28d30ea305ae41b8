"""Questions on going out, the winds and the 条."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from tutor.core.notes import Note, Seat
from tutor.course.question import Question
from tutor.course.quiz.deck import Deck
from tutor.course.quiz.forms import YOU, at_table, case_of, event, events, outcome, pick_seats, plays
from tutor.course.quiz.kind import Kind, need
from tutor.games.dasanjia.rules.opening import is_sweep
from tutor.games.dasanjia.rules.position import DasanjiaPosition
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS, owers
from tutor.rules.bits import indexes
from tutor.rules.deal import Deal
from tutor.rules.match import Match

GAME = "dasanjia"


def finishers(rng: Random, count: int, sweep: bool = False) -> list[int]:
    """An order of going out. A sweep has three finishers."""
    if sweep:
        return rng.sample(range(rng.randrange(2), SEATS, 2), 3)
    order = rng.sample(range(SEATS), count)
    need(not is_sweep(order))
    return order


def going_out(rng: Random, order: Sequence[int], **keys: Any) -> tuple[Deal, Deal]:
    """The table just before and just after the last of `order` plays a last card."""
    deck = Deck(GAME, rng)
    *out, seat = order
    hands = deck.hands(out=order, sizes=(1, 4))
    hands[seat] = deck.take()
    start = deck.deal(hands, lead=seat, out=out, **keys)
    return start, start.play_code(hands[seat])


def _goes_out(sequel: Deal) -> Note:
    return plays(sequel, "ask-dasanjia.told.goes-out")


def _position(deal: Deal) -> DasanjiaPosition:
    assert isinstance(deal.position, DasanjiaPosition)
    return deal.position


def title(rng: Random) -> Question:
    place = rng.randint(1, 4)
    start, sequel = going_out(rng, finishers(rng, min(place, 3), sweep=place == 4))
    out = event(sequel, "dasanjia.out")
    prompt = [_goes_out(sequel), Note("ask-dasanjia.title.ask")]
    cases = ("first", "second", "third", "later")
    why = events(sequel, "dasanjia.out", "dasanjia.sweep")
    return at_table(outcome(prompt, "ask-dasanjia.title", cases, case_of(out), why), start, sequel)


def who_is(wind: str, places: Sequence[int], rng: Random) -> Question:
    """The table names the winds, so the question is about the move that sets or moves one."""
    order = finishers(rng, rng.choice(places))
    start, sequel = going_out(rng, order)
    ruling = event(sequel, "dasanjia.wind")
    need(wind in ruling.facts)
    position = _position(sequel)
    first = Seat(order[0])
    other_wind = position.tailwind() if wind == "headwind" else position.headwind()
    wrong = {}
    for seat in range(SEATS):
        if seat in order:
            case = "out"
        elif seat == other_wind:
            case = "other-side"
        else:
            case = "further"
        wrong[seat] = Note(f"ask-dasanjia.{wind}.{case}", seat=Seat(seat), first=first)
    prompt = [_goes_out(sequel), Note(f"ask-dasanjia.{wind}.ask")]
    return at_table(pick_seats(prompt, [ruling.facts[wind]], [ruling], wrong), start, sequel)


def who_is_marked(case: str, rng: Random) -> Question:
    order = finishers(rng, 4, sweep=case == "sweep")
    start, sequel = going_out(rng, order)
    position = _position(sequel)
    own_side = bool(events(sequel, "dasanjia.mark.own-side"))
    need(own_side == (case == "own-side"))
    wrong: dict[Any, Note] = {seat: Note("ask-dasanjia.mark.out", seat=Seat(seat)) for seat in order}
    if case == "sweep":
        wrong |= dict.fromkeys(owers(order), Note("ask-dasanjia.mark.swept"))
    else:
        # Unless Headwind is the one to go out, the table shows the answer already.
        need(own_side or _position(start).headwind() == order[-1])
        tailwind = Seat(position.tailwind())
        wrong[tailwind] = Note(f"ask-dasanjia.mark.{'rival' if own_side else 'tailwind'}", seat=tailwind)
        wrong[tuple(owers(order))] = Note("ask-dasanjia.mark.both")
    prompt = [_goes_out(sequel), Note("ask-dasanjia.mark.ask")]
    why = events(sequel, "dasanjia.mark", "dasanjia.sweep")
    return at_table(pick_seats(prompt, indexes(position.marked), why, wrong), start, sequel)


def match_result(rng: Random) -> Question:
    order = finishers(rng, 4)
    marks = [rng.randrange(MARKS_TO_LOSE) for _ in range(SEATS)]
    headwind, tailwind = owers(order)
    marks[headwind] = rng.choice([3, 4, 4])
    marks[tailwind] = rng.choice([2, 4])
    start, sequel = going_out(rng, order, marks=marks)
    given = event(sequel, "dasanjia.mark.given")
    ours = given.facts["seat"] in start.game.side(YOU)
    if given.facts["total"] < MARKS_TO_LOSE:
        case = "goes-on"
    elif ours:
        case = "lost"
    else:
        case = "won"
    prompt = [_goes_out(sequel), Note("ask-dasanjia.match.ask")]
    why = [given, Note("ask-dasanjia.match.why")]
    return at_table(
        outcome(prompt, "ask-dasanjia.match", ("goes-on", "won", "lost"), case, why), start, sequel
    )


def who_may_shoulder(rng: Random) -> Question:
    order = finishers(rng, 4)
    marks = [rng.randrange(MARKS_TO_LOSE - 1) for _ in range(SEATS)]
    marks[owers(order)[0]] = MARKS_TO_LOSE - 1
    start, sequel = going_out(rng, order, marks=marks, rules={"ting": "declare"})
    offered = event(sequel, "dasanjia.ting.offered")
    partner = offered.facts["partner"]
    side = start.game.side(partner)
    wrong = {}
    for seat in range(SEATS):
        if seat != partner:
            case = "right" if seat in side else "rival"
            wrong[seat] = Note(f"ask-dasanjia.ting.{case}", seat=Seat(seat), partner=partner)
    prompt = [_goes_out(sequel), Note("ask-dasanjia.ting.ask", partner=partner)]
    return at_table(pick_seats(prompt, [offered.facts["seat"]], [offered], wrong), start, sequel)


def dealt_first(rng: Random) -> Question:
    order = finishers(rng, 4)
    _, ended = going_out(rng, order)
    dealing = event(Match(rng.getrandbits(32), (ended,)).next_deal().deal, "dasanjia.dealing")
    wrong = {seat: Note("ask-dasanjia.dealing.unmarked", seat=Seat(seat)) for seat in range(SEATS)}
    wrong[order[0]] = Note("ask-dasanjia.dealing.first")
    prompt = [Note("ask-dasanjia.dealing.ask")]
    return at_table(pick_seats(prompt, [dealing.facts["seat"]], [dealing], wrong), ended)


KINDS = (
    Kind("title", "dasanjia.out", title),
    Kind("headwind", "dasanjia.wind", partial(who_is, "headwind", [1])),
    Kind("headwind-moves", "dasanjia.wind", partial(who_is, "headwind", [2, 3, 3])),
    Kind("tailwind", "dasanjia.wind", partial(who_is, "tailwind", [1, 2, 3, 3])),
    Kind("mark", "dasanjia.mark", partial(who_is_marked, "plain")),
    Kind("mark-on-own-side", "dasanjia.mark", partial(who_is_marked, "own-side")),
    Kind("sweep", "dasanjia.sweep", partial(who_is_marked, "sweep")),
    Kind("match-result", "dasanjia.match", match_result),
    Kind("who-may-shoulder", "dasanjia.ting", who_may_shoulder),
    Kind("dealt-first", "dasanjia.dealing", dealt_first),
)
