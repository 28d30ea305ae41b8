"""Each fact in a reason is checked against the real deal, or counted again from the cards."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from advice_positions import decisions

from tutor.coach.reasons import reasons_for
from tutor.core.cards import JOKER, RANKS
from tutor.core.notes import Note
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words

LADDER = [*"456789", "10", *"JQKA23", "LJ", "BJ"]


def said(name, deals):
    """Each deal, with a move and a note on it or on what it has over another."""
    rng = Random(name)
    for seed in range(deals):
        for deal in decisions(name, seed):
            reasons, moves = reasons_for(deal.view(deal.to_move)), deal.position.moves()
            for move in rng.sample(moves, min(len(moves), 3)):
                yield deal, move, None, reasons.account(move)
                if others := [other for other in moves if other != move]:
                    other = rng.choice(others)
                    yield from ((deal, move, other, edge) for edge in reasons.edges(move, other))


def height(cards):
    return LADDER.index(cards[0].rank)


def letter(suit):
    return suit.key[-1]


@pytest.mark.parametrize("name", NAMES)
def test_every_note_has_words_and_a_named_tactic(name):
    seen = Counter()
    for deal, _, other, note in said(name, 6):
        seen[note.key] += 1
        if seen[note.key] <= 2:
            cue = reasons_for(deal.view(deal.to_move)).cue()
            for words in (Words(lang, deal.to_move) for lang in LANGUAGES):
                assert all(map(words.say, (note, cue, Note(note.rule), Note(f"{note.rule}.idea"))))
                assert other is None or "  " not in words.say(note)
    assert len(seen) > 10


def test_dasanjia_facts():
    checked = Counter()
    for deal, move, _, note in said("dasanjia", 12):
        facts, seat, case = note.facts, deal.to_move, note.key.partition(".")[2]
        held = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
        mine = Counter(card.rank for card in deal.hands[seat])
        checked[case] += 1
        if "left" in facts:
            assert facts["left"] == len(deal.hands[facts["seat"]])
            assert ((facts["seat"] - seat) % 2 == 0) == case.startswith(("guo", "feed"))
        if "out" in facts:
            assert facts["out"] == len(held)
        if "lower" in facts:
            assert facts["lower"] == sum(height([card]) < height(facts["cards"]) for card in held)
        if case in ("keep.edge", "split.play", "keep.pass", "give.keeps-set"):
            assert mine[facts["set"][0].rank] == len(facts["set"]) > 1
        if case.endswith(".cards"):
            assert facts["possible"] >= facts["many"] > facts["few"]
            if not any(deal.position.shown) and not any(deal.position.barred):
                counts = [
                    sum(height([card]) > height(facts[key]) for card in held) for key in ("low", "high")
                ]
                assert [facts["possible"], facts["many"], facts["few"]] == [len(held), *counts]
        if case.endswith((".sure", ".then-out")):
            after = deal.play_code(move)
            while after.position.top:
                assert (after.to_move - seat) % 2 == 0 or after.legal_moves() == ["pass"]
                after = after.play("pass")
            assert after.to_move == seat
            assert "then-out" not in case or len({card.rank for card in after.hands[seat]}) == 1
        if case.startswith(("go-out", "escape")) and "seat" in facts:
            assert deal.play_code(move).position.headwind() == facts["seat"]
        if case == "dian.play":
            whole = [rank for rank in mine if mine[rank] == len(facts["cards"])]
            answers = [LADDER.index(rank) for rank in whole if LADDER.index(rank) > deal.position.top_rank]
            assert height(facts["cards"]) == min(answers)
    assert {
        "kang.cards",
        "guo.cards",
        "control.sure",
        "keep.edge",
        "dian.play",
        "hold.edge",
    } <= checked.keys()


def test_page_one_facts():
    checked = Counter()
    for deal, move, _, note in said("page-one", 12):
        facts, case = note.facts, note.key.partition(".")[2]
        checked[case] += 1
        if "higher" in facts:
            (card,) = facts["other" if case == "shed.edge" else "cards"]
            out = [
                *deal.stock,
                *(card for seat, hand in enumerate(deal.hands) if seat != deal.to_move for card in hand),
            ]
            suited = [RANKS.index(other.rank) for other in out if other.suit == card.suit]
            assert facts["higher"] == sum(rank > RANKS.index(card.rank) for rank in suited)
        if case == "win.last":
            assert deal.play_code(move).to_move == deal.to_move
        if case == "block.play" and not facts["fits"]:
            (last,) = deal.hands[facts["seat"]]
            assert last != JOKER and last.suit != facts["cards"][0].suit
    assert {"win.last", "shed.edge", "block.play"} <= checked.keys()


def test_fifty_one_facts():
    checked = Counter()
    for deal, move, other, note in islice(said("fifty-one", 4), 1500):
        facts, seat = note.facts, deal.to_move
        checked[note.key.partition(".")[2]] += 1
        for prefix, made in (("", move), ("other_", other)):
            if f"{prefix}total" in facts:
                after = deal.play_code(made)
                hand = after.hands[seat]
                assert facts[f"{prefix}total"] == after.position.value(seat)
                suited = [
                    card for card in hand if card.suit == letter(facts[f"{prefix}suit"]) or card == JOKER
                ]
                assert facts[f"{prefix}count"] == len(suited)
        if "known" in facts:
            assert set(facts["known"]) <= set(deal.hands[facts["seat"]])
    assert {"collect.edge", "deny.edge", "complete.edge"} <= checked.keys()
