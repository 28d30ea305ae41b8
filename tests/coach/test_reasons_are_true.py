"""What a hint claims is checked against the real deal, or on layouts that the hint did not use."""

from functools import cache
from itertools import product

import pytest
from advice_positions import decisions
from coached_deals import decisions as some_decisions

from tutor.coach.advice import advise, why_not
from tutor.coach.causes import Teller, explained, shifts
from tutor.coach.evaluation import FAULTS, Event
from tutor.coach.reasons import reasons_for
from tutor.coach.rivals import tempting_faults
from tutor.core.notes import Note
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words

every_game = pytest.mark.parametrize("name", NAMES)
pytestmark = pytest.mark.usefixtures("stand_in_coach")

RETEST = 200  # layouts


@cache
def advised(name):
    deals = [deal for seed in range(4) for deal in some_decisions(name, seed, 3)]
    return [(view, explained(view)) for view in (deal.view(deal.to_move) for deal in deals)]


def within(notes):
    for note in notes:
        yield note
        yield from within(fact for fact in note.facts.values() if isinstance(fact, Note))


@every_game
def test_a_claimed_cause_holds_on_other_layouts(name):
    claims = [
        (view, found.best, move, shift)
        for view, found in advised(name)
        for move in tempting_faults(view, found)[:1]
        for shift in found.option(move).cause
    ]
    assert claims
    for view, best, move, shift in claims[:4]:
        teller = Teller(view, seed=1)
        better, worse = (
            sum(shift.event in each.events | each.outcomes for each in teller.tellings(made, RETEST))
            for made in (best, move)
        )
        assert better != worse and (better > worse) == shift.event.good, shift


def test_an_event_that_differs_only_by_chance_is_no_cause():
    event, nothing = frozenset([Event("some.event", good=True)]), frozenset()
    assert not shifts([(event, nothing)] * 30 + [(nothing, event)] * 20 + [(event, event)] * 50)
    assert not shifts([(nothing, event)] * 40)
    (shift,) = shifts([(event, nothing)] * 30 + [(event, event)] * 10 + [(nothing, nothing)] * 60)
    assert (shift.better, shift.worse) == (0.4, 0.1)


@every_game
def test_every_verdict_has_words_and_only_a_fault_is_given_a_cause(name):
    for (view, found), lang in product(advised(name), LANGUAGES):
        words = Words(lang, view.seat)
        for option in found.ranking:
            text = words.paragraph(why_not(view, found, option.move))
            assert text and "  " not in text and words(reasons_for(view).tactic(option.move))
            assert not option.cause or found.grade(option.move) in FAULTS


@every_game
def test_no_principle_takes_the_credit_where_no_move_is_worse(name):
    for view, found in advised(name):
        advice = advise(view, found)
        cites = any(note.key.startswith("playbook-") for note in within(advice.reason))
        assert not cites or tempting_faults(view, found)


@every_game
def test_all_that_can_happen_in_a_playout_can_be_said(name):
    told = {}
    for view, found in advised(name)[:6]:
        for telling in Teller(view).tellings(found.best, 8):
            told |= {event.key: (view, event) for event in telling.events | telling.outcomes}
    assert len(told) > 2
    for (view, event), lang in product(told.values(), LANGUAGES):
        assert Words(lang, view.seat).say(reasons_for(view).tell(event, Note("advice.how.usually")))


def test_a_count_of_a_players_cards_is_the_real_one():
    checked = 0
    for deal in (deal for seed in range(4) for deal in decisions("dasanjia", seed)):
        facts = reasons_for(deal.view(deal.to_move)).cue().facts
        if {"seat", "left"} <= facts.keys():
            assert facts["left"] == len(deal.hands[facts["seat"]])
            checked += 1
    assert checked > 20
