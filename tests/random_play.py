"""The one random-play checker. Each game's tests run it for every player count and house rule."""

import itertools
import random
from collections import Counter

import librt.random
import pytest

import tutor
from tutor.coach.plain import suggest
from tutor.rules.bits import size
from tutor.rules.registry import find_game
from tutor.words import LANGUAGES, Words

LONGEST_DEAL = 3000
SPOKEN = Counter()  # words are slow, and the 200th pass reads like the first


def every_table(game):
    """Each player count with each combination of house rules, as pytest parameters."""
    found = find_game(game)
    combinations = itertools.product(found.players, *found.house_rules.values())
    return [
        pytest.param(players, dict(zip(found.house_rules, values, strict=True)), id=f"{players}-{values}")
        for players, *values in combinations
    ]


def check_match(game, players, rules, elsewhere, tries, seed=0, most_deals=3, guided=0):
    """Plays a match at random, and returns it as it stands after `most_deals`.

    `elsewhere(deal)` lists the sets of cards (as bits) that are in no hand and not in the stock.
    `tries(deal, chance)` gives move texts to attempt, legal or not.
    `guided` is the share of moves left to the plain player, for a game that random play seldom ends.
    """
    rng = random.Random(f"{game}{players}{rules}{seed}")
    match = tutor.Match.start(game, rng.getrandbits(32), players, rules)
    while True:
        match = match.with_deal(check_deal(match.deal, rng, elsewhere, tries, guided))
        if match.verdict:
            speak(match.verdict)
        if match.verdict or len(match.deals) == most_deals:
            return match
        match = match.next_deal()


def check_deal(deal, rng, elsewhere, tries, guided=0):
    for _ in range(LONGEST_DEAL):
        for note in deal.notes:
            speak(note)
        check_cards(deal, elsewhere)
        if deal.to_move is None:
            check_record(deal)
            assert len(deal.scores) == deal.players
            return deal
        moves = deal.legal_moves()
        assert moves, tutor.dumps(deal)
        assert len(moves) == len(deal.position.moves()), "two legal moves are written alike"
        assert deal.scores is None
        if rng.random() < 0.25:
            check_refusals(deal, tries(deal, rng))
            check_view(deal, rng)
        if rng.random() < 0.02:
            check_record(deal)
        before = snapshot(deal)
        if guided and rng.random() < guided:
            moves = [deal.game.write_move(suggest(deal.view(deal.to_move)).move)]
        after = deal.play(rng.choice(moves))
        assert snapshot(deal) == before, "playing changed the earlier deal"
        deal = after
    raise AssertionError(f"the deal never ended:\n{tutor.dumps(deal)}")


def snapshot(deal):
    return deal.hands, deal.stock, deal.to_move, deal.position.moves(), deal.scores


def speak(note):
    SPOKEN[note.key] += 1
    if SPOKEN[note.key] > 200:
        return
    for lang in LANGUAGES:
        for you in (None, 0):
            assert Words(lang, you).say(note).strip()


def check_cards(deal, elsewhere):
    position = deal.position
    piles = [*position.hands, *position.stock_cards(), *elsewhere(deal)]
    assert sum(piles) == deal.setup.in_play, "a card was lost or made"
    assert sum(map(size, piles)) == size(deal.setup.in_play), "a card is in two places"
    assert list(position.counts) == [size(hand) for hand in position.hands]
    for hand, shown, barred in zip(position.hands, position.shown, position.barred, strict=True):
        assert not shown & ~hand, "a seat is known to hold a card that it lacks"
        assert not barred & hand & ~shown, "a seat is known to lack a card that it holds"


def check_record(deal):
    text = tutor.dumps(deal)
    again = tutor.loads(text)
    assert snapshot(again) == snapshot(deal)
    assert tutor.dumps(again) == text


def check_refusals(deal, attempts):
    """The list of legal moves and the refusals are two faces of one rule, so they must agree."""
    speak(deal.position.demand())
    legal = deal.legal_moves()
    for move, code in deal.codes.items():
        assert deal.game.write_move(deal.read_move(move)) == move
        assert deal.position.refusal(code) is None
        speak(deal.game.describe_move(code))
    for text in attempts:
        try:
            assert deal.play(text).move in legal, text
        except tutor.IllegalMove as error:
            speak(error.note)


def check_view(deal, rng):
    seat = deal.to_move
    view = deal.view(seat)
    for other in range(deal.players):
        known = deal.position.hands[other] if other == seat else deal.position.shown[other]
        assert view.position.hands[other] == known
    assert view.position.moves() == deal.position.moves()
    move, reason = suggest(view)
    assert move in deal.position.moves()
    speak(reason)

    # Any deal that the seat imagines must look the same to it as the real one.
    dice = librt.random.Random(rng.getrandbits(32))
    imagined = next(twin for twin in (view.position.copy() for _ in range(200)) if twin.deal_unseen(dice))
    assert [size(hand) for hand in imagined.hands] == list(deal.position.counts)
    assert all(imagined.stock_cards())
    assert max(Counter(imagined.stock_cards()).values(), default=1) == 1
    imagined.hide(1 << seat)
    assert list(imagined.hands) == list(view.position.hands)
    assert imagined.unseen == view.position.unseen
    assert imagined.stock_cards() == view.position.stock_cards()
