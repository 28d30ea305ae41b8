"""What is said of 顶风, and of what can beat a play, is checked by asking the rules.

`TUTOR_TEST_DEALS=200` makes it a long run.
"""

import os
from collections import Counter
from itertools import combinations, permutations

import pytest
from advice_positions import decisions

from tutor.coach.reasons import reasons_for
from tutor.games.dasanjia.rules.sets import PACK, fails_to_beat, not_a_set, rank_of
from tutor.rules.records import from_keys
from tutor.tricks.glance import each
from tutor.words import LANGUAGES, Words

DEALS = int(os.environ.get("TUTOR_TEST_DEALS", "6"))


def remarks(deal):
    """Each note on a move, or on what it has over another; and the move that the note speaks of."""
    reasons, moves = reasons_for(deal.view(deal.to_move)), deal.position.moves()[-6:]
    yield from ((reasons.account(move), move) for move in moves)
    for better, worse in permutations(moves, 2):
        for note in reasons.edges(better, worse):
            yield note, worse if ".wind" in note.key else better


def answering_ranks(view, seat, top):
    """By trying every handful of the cards that the seat could hold."""
    position = view.position
    could = position.hands[seat] | position.unseen & ~position.barred[seat]
    higher = [card for card in each(could) if rank_of(card) > rank_of(top)]
    sets = (sum(cards) for cards in combinations(higher, top.bit_count()))
    return {
        rank_of(cards)
        for cards in sets
        if (position.house.wild or rank_of(cards) == (cards.bit_length() - 1) // 4)
        and position.could_hold(seat, cards)
        and not not_a_set(cards, position.house.wild)
        and not fails_to_beat(cards, top)
    }


def check_threat(view, threat):
    position, facts = view.position, threat.facts
    top = next(move for move in position.moves() if PACK.names(move) == facts["cards"])
    others = [seat for seat in range(6) if seat != view.seat and position.counts[seat]]
    if threat.key.endswith("cards"):
        held = [card for card in each(PACK.all) if any(position.could_hold(seat, card) for seat in others)]
        assert facts["higher"] == sum(not fails_to_beat(card, top) for card in held)
    else:
        ranks = set().union(*(answering_ranks(view, seat, top) for seat in others))
        named = {rank_of(PACK.matching(rank.facts["card"])) for rank in facts["ranks"]}
        assert named == ranks and facts["higher"] == len(ranks)


def check_wind(deal, note, move):
    case, was, after = note.key.partition(".")[2], deal.position.headwind(), deal.play_code(move).position
    if case == "go-out.sweep":
        assert after.is_swept()
    elif case == "ting.stay":
        first, partner = deal.position.out[0], note.facts["seat"]
        assert (first - deal.to_move) % 6 < (first - partner) % 6
    elif "seat" in note.facts:
        assert after.headwind() == note.facts["seat"] and not after.is_swept()
        if case in ("ting.wind", "go-out.first") or case.startswith("escape"):
            assert after.headwind() != was
        else:
            assert after.headwind() == was
        assert case == "ting.wind" or case.endswith("ends") == (after.finished == 4)
    if case.startswith("escape"):
        assert was == deal.to_move


def test_winds_and_answers_in_dasanjia():
    checked = Counter()
    for deal in (deal for seed in range(DEALS) for deal in decisions("dasanjia", seed)):
        if deal.position.phase:
            continue
        checked["positions"] += 1
        view, threats = deal.view(deal.to_move), set()
        for note, move in remarks(deal):
            if note.key.split(".")[1] in ("ting", "go-out", "escape"):
                check_wind(deal, note, move)
            threats |= {fact for name, fact in note.facts.items() if name.endswith("threat")}
            checked[note.key.partition(".")[2]] += 1
            if checked[note.key.partition(".")[2]] < 20:
                assert all(Words(lang).say(note) for lang in LANGUAGES)
        for threat in threats:
            check_threat(view, threat)
            checked[threat.key.partition(".")[2], deal.rules["wild"]] += 1
    print(checked)
    assert checked["threat.sets", False] and checked["threat.sets", True] and checked["go-out.first"]


def test_a_partner_who_is_headwind_already_is_not_said_to_become_it():
    hands = ["", "Q Q", "4 10 10", "", "5 8 2", "9"]
    keys = {"game": "dasanjia", "hands": hands, "out": [0, 3], "lead": 2, "moves": ["10 10", "pass", "pass"]}
    deal = from_keys(keys)
    (said,) = {Words("en").say(note) for note, _ in remarks(deal) if ".wind" in note.key}
    assert "Seat 5 is Headwind already" in said


@pytest.mark.parametrize(
    ("wild", "words"), [(False, "nobody can have a pair that beats 3 3"), (True, "only a pair of rank")]
)
def test_a_pair_is_beaten_by_pairs_and_not_by_cards(wild, words):
    hands = ["4 5 3 3", "LJ BJ 6", "7 7", "8 8", "9 9", "J J"]
    deal = from_keys({"game": "dasanjia", "hands": hands, "lead": 0, "rules": {"wild": wild}})
    said = [
        Words("en").say(note) for note, _ in remarks(deal) if note.key.endswith(("hold.edge", "stronger"))
    ]
    assert any(words in sentence for sentence in said)
    assert not any("cards still out can beat 3 3" in sentence for sentence in said)
