"""What the coach says happened in a deal of 51, against what the rules say."""

from collections import Counter

import pytest
from stock_playouts import event_names, told_playouts

import tutor
from tutor.games.fifty_one.rules.position import CALL, SWEEP
from tutor.games.fifty_one.rules.values import points
from tutor.rules.bits import size
from tutor.rules.suits import JOKER, suit_of


def holds(event, told):
    start, end = told.start.position, told.steps[-1].position
    seat, swept, called = start.turn, told.steps[0].code == SWEEP, told.steps[0].code == CALL
    after = told.steps[swept].position
    hand, before, score = after.hands[seat], start.value(seat), after.value(seat)
    later = [(step.before.to_move, step) for step in told.steps[swept + 1 :]]
    own = [step for mover, step in later if mover == seat]
    takers = {
        (
            mover,
            step.position.hands[mover] & ~step.before.position.hands[mover] & (event.cards or JOKER),
        ): step
        for mover, step in reversed(later)
    }
    taking = takers.get((event.seat, event.cards))
    is_high = all(points(1 << index) >= 9 for index in range(53) if event.cards >> index & 1)
    return {
        "stop": lambda: score == 51 and after.has_won(seat),
        "completes": lambda: not before and score and event.cards == hand,
        "raises": lambda: score > before > 0 and event.cards == hand,
        "lowers": lambda: before > score > 0 and event.cards == hand,
        "breaks": lambda: before and not score,
        "stays-mixed": lambda: not end.score(seat),
        "builds": lambda: is_high and event.cards & ~start.hands[seat] and not event.cards & ~hand,
        "lengthens": lambda: event.cards & ~start.hands[seat] and not event.cards & ~hand,
        "sets-back": lambda: is_high and event.cards & start.hands[seat] and not event.cards & hand,
        "shortens": lambda: event.cards & ~hand and not event.cards & ~start.hands[seat],
        "idles": lambda: not score and size(hand & ~start.hands[seat]),
        "forced-down": lambda: swept and score < before,
        "finds": lambda: swept and points(hand & ~start.hands[seat]) >= 9,
        "finds-higher": lambda: swept and score > before,
        "misses": lambda: swept,
        "joker-goes": lambda: any(card and mover != seat for mover, card in takers),
        "feeds": lambda: taking,
        "feeds-hand": lambda: taking and taking.position.value(event.seat),
        "feeds-stop": lambda: taking and end.value(event.seat) == 51,
        "call-holds": lambda: called and end.has_won(seat),
        "call-beaten": lambda: called and any(note.key == "fifty-one.beaten.caller" for note in told.notes),
        "caught-mixed": lambda: not end.value(seat),
        "overtaken": lambda: before and end.best_value() > end.value(seat),
        "calls-next": lambda: own[0].code == CALL and end.has_won(seat),
        "grows": lambda: end.value(seat) >= 48 and suit_of(end.hands[seat]) == event.cards,
        "win": lambda: end.has_won(seat),
    }[event.name]()


def test_every_event_is_met_and_agrees_with_the_rules():
    met = Counter()
    for told in told_playouts("fifty-one", 30):
        for event in told.events:
            assert holds(event, told), (event, tutor.dumps(told.start))
            met[event.name] += 1
        won = told.steps[-1].position.has_won(told.start.to_move)
        assert won == any(event.name == "win" for event in told.events)
    assert set(met) == event_names("fifty-one")


@pytest.mark.parametrize(("lang", "reason"), [("zh", "当场就赢"), ("en", "win the deal on the spot")])
def test_a_missed_51_is_explained(lang, reason):
    hands = '["9s 10s Js Ks As", "? ? ? ? ?", "? ? ? ? ?"]'
    deal = tutor.loads(
        f'game = "fifty-one"\nhands = {hands}\ntable = "2c 3d 4h Qs 6c"\nstock = "?33"\nlead = 0'
    )
    hint = tutor.hint(deal, samples=24, lang=lang)
    assert hint.move == "swap 9s Qs" and reason in hint.text
    assert tutor.playbook("fifty-one", lang)[0].name in hint.text
