"""What holds for every game's playbook."""

import subprocess
import sys
from functools import cache
from itertools import cycle, islice, product
from random import Random

import pytest
from librt.random import Random as Chance

import tutor
from tutor.coach.playbook import playbook_for
from tutor.rules.deal import shuffled
from tutor.rules.position import NOBODY
from tutor.rules.registry import NAMES, find_game
from tutor.words import LANGUAGES, Words

every_game = pytest.mark.parametrize("name", NAMES)

FEWEST_TABLES = 8
DEALS = 2  # at each table, since a later deal may open with tribute
LONGEST = 80  # moves of a deal
STRAYS = 0.2  # the share of moves made at random, to reach what the playbook alone would not


def tables(game):
    """Each number of players, and each combination of house rules."""
    houses = [dict(zip(game.house_rules, each, strict=True)) for each in product(*game.house_rules.values())]
    count = max(FEWEST_TABLES, len(houses), 2 * len(game.players))
    counts = sorted(islice(cycle(game.players), count))
    return zip(counts, cycle(houses))


@cache
def positions(name):
    game, book, rng = find_game(name), playbook_for(name), Random(name)
    found = []
    for players, rules in tables(game):
        earlier = []
        while len(earlier) < DEALS:
            position = shuffled(game, players, rules, rng, earlier).position.copy()
            for _ in range(LONGEST):
                if position.turn == NOBODY:
                    break
                found.append(position.copy())
                strays = rng.random() < STRAYS
                position.play(rng.choice(position.moves()) if strays else book.choose(position).move)
            earlier.append(position)
            if position.turn != NOBODY or game.verdict(rules, earlier):
                break
    return found


@every_game
def test_it_is_short_and_its_ids_are_unique(name):
    ids = [principle.id for principle in tutor.playbook(name)]
    assert 0 < len(set(ids)) == len(ids) <= (20 if name == "dasanjia" else 8)


@every_game
def test_every_principle_has_its_own_words_in_both_languages(name):
    said = [
        text
        for lang in LANGUAGES
        for each in tutor.playbook(name, lang)
        for text in (each.name, each.maxim, each.why)
    ]
    assert all(said) and len(set(said)) == len(said)
    for zh, en in zip(tutor.playbook(name, "zh"), tutor.playbook(name, "en"), strict=True):
        for part in ("maxim", "when", "play", "why"):
            assert getattr(en, part) not in ("", getattr(zh, part)), (en.id, part)
            assert not getattr(zh, part).isascii(), (zh.id, part)


@every_game
def test_every_principle_has_a_worth_on_file(name):
    for principle in tutor.playbook(name):
        assert principle.worth and principle.worth.uses > 0, principle.id


@every_game
def test_some_principle_always_applies_and_each_that_does_gives_a_legal_move(name):
    book = playbook_for(name)
    for position in positions(name):
        moves = {choice.move for choice in book.choices(position)}
        assert moves and moves <= set(position.moves())


@every_game
def test_the_situation_can_be_said_wherever_a_principle_applies(name):
    book = playbook_for(name)
    notes = {
        repr(note): (note, position.turn)
        for position in positions(name)
        for choice in book.choices(position)
        if (note := book.situation(choice.principle, position))
    }
    for (note, seat), lang in product(notes.values(), LANGUAGES):
        text = Words(lang, seat).say(note)
        assert text and "{" not in text and "  " not in text, note


@every_game
def test_the_choice_does_not_turn_on_hidden_cards(name):
    book, rng, moved = playbook_for(name), Chance(1), 0
    for position in positions(name)[::5]:
        twin = position.copy()
        twin.hide(1 << position.turn)
        if twin.deal_unseen(rng):
            moved += list(twin.hands) != list(position.hands)
            assert list(book.choices(twin)) == list(book.choices(position))
    assert moved > 10


def test_choosing_needs_no_numpy():
    program = f"""
import sys, tutor
for name in {tuple(NAMES)}:
    deal = tutor.new_deal(name, seed=1)
    deal.play(tutor.playbook(name).choose(deal).move)
sys.exit("numpy" in sys.modules and "NumPy was loaded")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@every_game
def test_it_plays_a_deal_through_and_then_says_that_it_is_over(name):
    book, deal = tutor.playbook(name), tutor.new_deal(name, seed=2)
    while deal.to_move is not None:
        move, principle = book.choose(deal)
        assert move in deal.legal_moves() and principle in [each.id for each in book]
        deal = deal.play(move)
    with pytest.raises(tutor.TutorError, match="deal is over"):
        book.choose(deal)


def test_a_wrong_deal_is_refused_with_the_cause():
    book = tutor.playbook("page-one")
    with pytest.raises(tutor.TutorError, match=r"playbook is for .*Page One.*Hearts"):
        book.choose(tutor.new_deal("hearts", seed=1))
    with pytest.raises(tutor.TutorError, match="needs all of the mover's cards"):
        book.choose(tutor.loads('game = "page-one"\nhands = ["? ?", "2c 3c"]\nstock = "?49"\nlead = 0'))
    with pytest.raises(tutor.TutorError, match="Deal"):
        book.choose("page-one")
    with pytest.raises(tutor.TutorError, match="bridge"):
        tutor.playbook("bridge")
