import asyncio
from concurrent.futures import Future

import pytest
from driving import EVERY_LOOK, NAMED_KEYS, SMALL, learner, new_app, snapshot

import tutor
from tutor.advice import jobs
from tutor.ui.screens.play import PlayScreen, RetryScreen
from tutor.ui.screens.review import ReviewScreen

# Seat 0 is Headwind. Leading the 4 lets Seat 3 out; the 3 and then the 4 escapes.
ENDING = {"game": "dasanjia", "hands": ["4 3", "", "", "9", "", "K"], "out": [1, 2, 4], "lead": 0}


def ending(*moves):
    return tutor.rules.records.from_keys(ENDING | {"moves": list(moves)})


async def sit_down(person, deal=None, **table):
    person.app.push_screen(PlayScreen(tutor.Match(1, (deal or ending(),)), table))
    await person.thought()


async def test_a_hint_comes_in_steps_and_the_first_needs_no_search(stand_in_playbook):
    async with learner() as person:
        await sit_down(person)
        person.app.worker.submit = lambda *_: Future()
        await person.do("h")
        assert await person.sees("You are Headwind")
        await person.do("h")
        assert await person.sees("The coach is thinking")
    async with learner() as person:
        await sit_down(person)
        await person.do("h", "h")
        await person.thought()
        assert await person.sees("Remember “Top card”")
        assert not await person.sees("Best: 3")
        await person.do("h")
        assert await person.sees("Best: 3.")
        await person.do("h")
        assert await person.sees("│ 4 big mistake")
        await person.click("3 best")
        assert person.activity.deal.history()[1].move == "3"


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("hhhh", "The coach is thinking… 40%"), ("4\n", "The coach is thinking… 40%"), ("r", "0 of 1 (20%)")],
    ids=["hint", "warning", "review"],
)
async def test_a_slow_search_shows_its_progress(keys, shown):
    async with learner(warn="on", pace="step") as person:
        listeners = []
        person.app.worker.submit = lambda job, progress, patient: listeners.append(progress) or Future()
        deal = ending("4", "9") if keys == "r" else ending()
        person.app.push_screen(PlayScreen(tutor.Match(1, (deal,)), {}))
        await person.pilot.pause()
        await person.pilot.press(*(NAMED_KEYS.get(key, key) for key in keys))
        await asyncio.to_thread(listeners[0], 0.4)
        assert await person.sees(shown)


@pytest.mark.parametrize("keys", [["4", "m"], ["right", "space", "m"], ["m", "4", "enter"]])
async def test_why_not_answers_without_playing(keys):
    async with learner() as person:
        await sit_down(person)
        await person.press(*keys)
        await person.thought()
        assert await person.sees("A big mistake: 4. The coach prefers 3.")
        assert person.activity.deal.before is None
        assert not person.app.store.due_repeats()


@pytest.mark.parametrize("again", ["\n", "4\n"])
async def test_a_big_mistake_draws_one_warning(again):
    async with learner(warn="on", pace="step") as person:
        await sit_down(person)
        await person.type("4\n")
        assert await person.sees("looks like a big mistake")
        assert not await person.sees("prefers 3")
        assert person.activity.deal.before is None
        await person.type(again)
        assert person.activity.deal.move == "4"


async def test_expert_bots_answer_from_the_worker():
    async with learner() as person:
        asked = []
        submit = person.app.worker.submit
        person.app.worker.submit = lambda job, *rest: asked.append(job.func) or submit(job, *rest)
        await sit_down(person, level="expert")
        await person.type("4\n")
        assert person.activity.deal.scores == (1, 0, 0, 0, 0, 0)
        assert asked == [jobs.bot_move]


async def test_the_level_follows_results():
    async with learner() as person:
        person.app.store.set("form/dasanjia", 2.1)
        await sit_down(person)
        await person.type("4\n")
        assert person.app.store.get("form/dasanjia", 0) == pytest.approx(1.85)
        person.app.follow("play:dasanjia")
        assert await person.sees("now Casual")
        await person.press("down", "enter")
        assert person.screen.activity.level == "casual"


async def test_a_review_grades_reveals_and_retries_without_touching_the_match(stand_in_playbook):
    async with learner() as person:
        await sit_down(person)
        await person.type("4\nr")
        await person.thought()
        saved = tutor.dumps(person.app.store.match("dasanjia")[0].deal), person.app.store.deals()
        assert await person.sees("In one decision, one big mistake.")
        await person.press("n")
        assert await person.sees("The coach prefers 3.")
        assert not person.screen.table.table_view.view.hand(5)
        await person.press("o")
        assert person.screen.table.table_view.view.hand(5)
        await person.press("enter")
        assert isinstance(person.screen, RetryScreen)
        await person.type("u3\n4\n")
        assert await person.sees("This time: Seat 5 +1.")
        await person.press("enter")
        assert isinstance(person.screen, ReviewScreen)
        assert saved == (tutor.dumps(person.app.store.match("dasanjia")[0].deal), person.app.store.deals())


@pytest.mark.parametrize("keys", ["home left right right s o down up end enter n", "s s s up o"])
@pytest.mark.parametrize("moves", [[], ["4"], ["4", "9"]])
async def test_any_deal_can_be_reviewed_with_unseen_hands(moves, keys):
    record = tutor.rules.records.from_keys(
        {
            "game": "dasanjia",
            "hands": ["4 3", "", "", "?1", "", "?1"],
            "out": [1, 2, 4],
            "lead": 0,
            "moves": moves,
        }
        | {"played": "4 4 4 3 3 3 9 9 9 K K K LJ BJ " + " ".join([*"5678JQA2", "10"] * 4)}
    )
    async with learner() as person:
        person.app.push_screen(ReviewScreen(record, (0,), "strong"))
        await person.thought()
        await person.press(*keys.split())
        await person.thought()
        assert person.activity.review.over == (len(moves) == 2)


@EVERY_LOOK
@pytest.mark.parametrize("scene", ["hint", "review"])
def test_look(snap_compare, stand_in_playbook, scene, lang, size):
    async def showing(person):
        await sit_down(person)
        await person.type("hh" * 3 if scene == "hint" else "4\nr")
        await person.thought()
        if scene == "review" and size != SMALL:
            await person.press("n")
        assert await person.sees("100%" if scene == "review" else {"en": "Best: 3.", "zh": "建议：3"}[lang])

    assert snapshot(snap_compare, new_app(lang=lang), size, showing=showing)
