"""In a deal that may be the last, the coach plays for the match."""

import pickle

import pytest
from headless import do, settle

import tutor
from tutor.activities.intents import Do, Play
from tutor.activities.match import PlayingMatch
from tutor.advice.reviews import review
from tutor.coach.game_coach import coach_for
from tutor.coach.search import evaluate, outlook
from tutor.rules.records import from_keys
from tutor.rules.registry import NAMES

BOOK_GAMES = [name for name in NAMES if name != "dasanjia"]
# Seat 0 cannot go out first. A heart lets seat 1 out, and a spade seat 2.
KINGMAKER = {
    "game": "page-one",
    "hands": ["4h 9s 2d", "5h", "8s"],
    "stock": "2c 3s 6h 3c 7h",
    "lead": 0,
}


def finished(deal):
    plain = coach_for(deal.game.name).plain()
    while deal.to_move is not None:
        deal = deal.play_code(plain.move(deal.position))
    return deal


def played_match(game, seed, rules=None):
    match = tutor.Match.start(game, seed, rules=rules)
    while not (match := match.with_deal(finished(match.deal))).verdict:
        match = match.next_deal()
    return match


@pytest.mark.parametrize(
    ("game", "rules"), [*((game, {}) for game in BOOK_GAMES), ("picture-taking", {"match": "300 points"})]
)
def test_the_last_deal_is_worth_what_the_rules_make_of_the_match(game, rules):
    match, race = played_match(game, 1, rules), coach_for(game).race
    winners, seats = match.verdict.facts["winners"], range(match.deal.players)
    end = tutor.loads(tutor.dumps(match.deal)).position
    assert [race.chance_after(end.standings, end, seat) for seat in seats] == [
        seat in winners for seat in seats
    ]
    for deal in match.deals[:-1]:
        assert not (deal.position.standings and deal.position.standings.is_last)
    first = match.deals[0]
    assert "standings" not in tutor.dumps(first)
    assert coach_for(game).for_the_match(first.position, 0) is coach_for(game)


@pytest.mark.parametrize(("totals", "fatal"), [([2, 2, 0], "4h"), ([2, 0, 2], "9s")])
def test_the_rival_in_the_match_is_the_one_to_block(totals, fatal):
    deal = from_keys(KINGMAKER | {"standings": {"deals": 4, "totals": totals}})
    found = evaluate(deal.view(0, 1, 2), samples=24)
    assert found.unit == "matches"
    assert found.option(deal.codes[fatal]).match_chance == 0
    assert found.ranking[0].match_chance > 0.9


@pytest.mark.parametrize(("totals", "suit"), [([2, 2, 0], "s"), ([2, 0, 2], "h")])
def test_a_last_deals_hint_changes_with_the_standings(totals, suit):
    keys = {"hands": ["4h 3h 9s", "5h", "8s"], "shown": ["", "5h", "8s"]}
    deal = from_keys(KINGMAKER | keys | {"standings": {"deals": 4, "totals": totals}})
    assert str(tutor.hint(deal, samples=24).move).endswith(suit)


@pytest.mark.parametrize("game", BOOK_GAMES)
def test_a_match_in_the_app_hands_on_its_standings_and_keeps_them_when_saved(game, context):
    first = tutor.Match.start(game, 1)
    first = first.with_deal(finished(first.deal))
    playing = PlayingMatch(context, first, {})
    playing.send(Do.ONWARD)
    settle(playing)
    do(playing, Play(str(playing.table.deal.legal_moves()[0])))
    saved, _ = context.store.match(game)
    standings = first.next_deal().deal.position.standings
    assert len(set(standings.totals)) > 1
    assert playing.table.view().position.standings == saved.deal.position.standings == standings


@pytest.mark.parametrize("standings", [{"deals": 3, "totals": [1, 1, 1]}, {"deals": 4, "totals": [0, 4, 0]}])
def test_where_the_match_does_not_turn_on_the_deal_the_deal_is_the_aim(standings):
    found = evaluate(from_keys(KINGMAKER | {"standings": standings}).view(0), samples=2)
    assert found == evaluate(from_keys(KINGMAKER).view(0), samples=2)


def test_a_goal_is_met_in_the_deal_whatever_the_standings():
    view = from_keys(KINGMAKER | {"standings": {"deals": 4, "totals": [2, 2, 0]}}).view(0)
    assert evaluate(view, samples=2, this_deal=True).unit == "wins"


def test_in_hearts_the_counters_are_the_standings():
    keys = {"game": "hearts", "hands": ["2h", "Ah", "3h"], "lead": 0, "moves": ["2h", "Ah", "3h"]}
    end = from_keys(keys | {"counters": [30, 2, 28]})
    assert [outlook(end.view(seat)).match_chance for seat in range(3)] == [1, None, 0]


def test_standings_reach_the_worker_and_the_review():
    deal = from_keys(KINGMAKER | {"standings": {"deals": 4, "totals": [2, 2, 0]}})
    assert pickle.loads(pickle.dumps(deal.view(0))).position.standings == deal.position.standings
    found = review(finished(deal.play("4h")), 0, samples=24)
    assert (found.unit, found.end.value) == ("matches", 0)


@pytest.mark.parametrize(
    ("game", "standings", "cause"),
    [
        ("page-one", [1, 1, 1, 1], "standings"),
        ("page-one", {"totals": [1, 1, 1, 1]}, "deals"),
        ("page-one", {"deals": 5, "totals": [2, 1, 1, 1]}, "0 to 4"),
        ("page-one", {"deals": 4, "totals": [2, 2]}, "each of the 4 seats"),
        ("page-one", {"deals": 4, "total": [1, 1, 1, 1]}, "totals"),
        ("fifty-one", {"deals": 4, "totals": [90, 40, 0, 50]}, "won"),
        ("four-jacks", {"totals": [-10, 0, -1, -1]}, "over already"),
    ],
)
def test_faulty_standings_are_refused_with_the_cause(game, standings, cause):
    with pytest.raises(tutor.RecordError, match=cause):
        from_keys(tutor.new_deal(game, seed=1).setup.data | {"standings": standings})
