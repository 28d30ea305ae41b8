"""Moving the cards that a seat has not seen changes nothing that the coach says or the screen shows to it."""

import pytest
from advice_positions import twins
from driving import ROOMY, learner

import tutor
from tutor.coach.search import evaluate
from tutor.rules.registry import NAMES
from tutor.ui.screens.play import RetryScreen


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("name", NAMES)
def test_the_hint_is_the_same(name, seed):
    first, second = (tutor.hint(deal, samples=6, lang=("en", "zh")[seed]) for deal in twins(name, seed))
    assert first == second


@pytest.mark.parametrize("name", NAMES)
async def test_the_screen_is_the_same_at_each_step_of_a_hint(name):
    async with learner(size=ROOMY) as person:
        shown = []
        for deal in twins(name, 2):
            screen = RetryScreen(deal, deal, deal, (deal.to_move,), "strong")
            await person.app.push_screen(screen)
            hints = screen.activity.play.hints
            hints.evaluation = evaluate(hints.view, samples=6)
            steps = []
            for _ in range(4):
                await person.do("h")
                steps.append(screen.coach.text)
            shown.append((steps, await person.rows()))
        assert shown[0] == shown[1]
        assert len(set(shown[0][0])) == 4
