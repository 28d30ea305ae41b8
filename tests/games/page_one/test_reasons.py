"""What the coach says happened in a deal of 第一张, against what the rules say."""

import pytest
from stock_playouts import event_names, told_playouts

import tutor
from tutor.games.page_one.rules.position import DRAW


def holds(event, told):
    start, end = told.start.position, told.steps[-1].position
    seat, tricks = start.turn, end.round - start.round
    moves = [(step.before.position, step.code) for step in told.steps]
    # By how many tricks from now: who draws and for which suit, who leads, and what the mover plays.
    draws = {(at.round - start.round, at.turn, at.suit) for at, move in moves if move & DRAW}
    drawers = {(trick, drawer) for trick, drawer, _ in draws}
    leaders = {at.round - start.round: at.turn for at, _ in moves[1:] if not at.played}
    played = {at.round - start.round: at.spends(move) for at, move in moves if at.turn == seat}
    winning = {trick: card for trick, card in played.items() if trick and leaders.get(trick + 1) == seat}
    return {
        "fouls": lambda: any(note.key == "page-one.penalty.taken" for note in told.steps[0].notes),
        "out-now": lambda: end.winner == seat and not tricks,
        "draws-now": lambda: (0, seat) in drawers,
        "take-lead": lambda: start.played and leaders[1] == seat,
        "keep-lead": lambda: not start.played and leaders[1] == seat,
        "leads": lambda: leaders[1] == event.seat != seat,
        "forces-draw": lambda: (0, event.seat, event.cards) in draws,
        "lead-out": lambda: end.winner == seat and leaders == {1: seat},
        "run-out": lambda: end.winner == seat and set(leaders.values()) == {seat},
        "follow-out": lambda: end.winner == seat and tricks == 1 and played[1] == event.cards,
        "out-on-it": lambda: end.winner == event.seat and not tricks,
        "leads-out": lambda: leaders == {1: end.winner} and end.winner == event.seat,
        "regains": lambda: event.cards & start.hands[seat] and event.cards in winning.values(),
        "finishes": lambda: end.winner == seat and winning[tricks - 1] == event.cards,
        "runs-short": lambda: any(draw[1:] == (seat, event.cards) for draw in draws),
        "draws-next": lambda: (1, seat) in drawers,
        "win": lambda: end.winner == seat,
    }[event.name]()


def test_every_event_is_met_and_agrees_with_the_rules():
    met = set()
    for told in told_playouts("page-one", 30):
        for event in told.events:
            assert holds(event, told), (event, tutor.dumps(told.start))
            met.add(event.name)
        assert (told.steps[-1].position.winner == told.start.to_move) == any(
            event.name == "win" for event in told.events
        )
    assert met == event_names("page-one")


def hint(hand, lang):
    hands = f'["{hand}", "? ? ? ?", "8c ? ? ?"]'
    deal = tutor.loads(f'game = "page-one"\nhands = {hands}\nstock = "?43"\nlead = 2\nmoves = ["8c"]')
    return tutor.hint(deal, samples=48, lang=lang)


@pytest.mark.parametrize(("lang", "reason"), [("zh", "全收进手里"), ("en", "take up every card")])
def test_a_foul_is_explained_and_no_word_is_added_about_winning(lang, reason):
    found = hint("9c 4h", lang)
    assert found.move == "9c call" and reason in found.text
    assert "赢" not in found.text and "win" not in found.text


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_joker_that_is_kept_can_be_spoken_of(lang):
    deal = tutor.loads(
        'game = "page-one"\nhands = ["4d 9d 10c joker", "? ? ? ?", "? ? ? ?"]\nstock = "?41"\nlead = 0'
    )
    joker = next(each for each in tutor.hint(deal, samples=64, lang=lang).ranking if each.move == "joker")
    assert {"zh": "留下的飞牌", "en": "Joker that you keep"}[lang] in joker.why
