from datetime import datetime

import pytest
from driving import ROOMY, SMALL, learner, new_app, snapshot

import tutor
from tutor.activities.menus.history import PAGE
from tutor.coach.plain import suggest
from tutor.progress.store import Store

SHORT = {"game": "dasanjia", "hands": ["4 A", "5", "6", "7", "8 K", "9"], "lead": 0}


@pytest.fixture(autouse=True)
def own(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


def finished(deal):
    while deal.to_move is not None:
        deal = deal.play_code(suggest(deal.view(deal.to_move)).move)
    return deal


def keep(deal, times=1):
    store = Store(clock=datetime(2030, 3, 1, 20, 15).timestamp)
    for seed in range(times):
        store.keep_deal(tutor.Match(seed, (deal,)), (0,))
    store.save_match(tutor.Match(0, (deal,)), {})
    store.close()
    return deal


async def test_the_history_is_paged():
    keep(finished(tutor.Deal.start(SHORT)), PAGE + 3)
    async with learner("history:") as person:
        assert len(person.screen.history.deals) == PAGE and await person.sees("8 K")
        await person.click("Older deals")
        assert len(person.screen.history.deals) == 3 and not await person.sees("Older deals")
        await person.press("left")
        assert len(person.screen.history.deals) == PAGE


async def test_a_replay_steps_both_ways_and_hides_the_other_hands_until_asked():
    deal = keep(finished(tutor.new_deal("hearts", players=4, seed=1)))
    async with learner("history:") as person:
        await person.press("enter", "enter", "right", "]", "]", "left")
        assert await person.sees("Move 7 of 52") and person.activity.table.view().position.hidden(1)
        await person.press("[", "o")
        assert person.activity.timeline.made == 4 and not person.activity.table.view().position.hidden(1)
        await person.click("End")
        assert person.activity.table.deal.scores == deal.scores


async def test_playing_again_from_another_seat_leaves_the_match_alone():
    deal = keep(finished(tutor.Deal.start(SHORT)))
    async with learner("history:") as person:
        await person.press("enter")
        for _ in range(4):
            await person.click("Seen and played from")
        await person.click("Play it again")
        playing, store = person.activity, person.app.store
        assert playing.table.seats == (4,)
        while playing.deal.to_move is not None:
            await person.make(playing.deal.legal_moves()[0])
        assert await person.sees("The first time")
        assert [kept.seats for kept in store.deals()] == [(4,), (0,)]
        assert tutor.dumps(store.match("dasanjia")[0].deal) == tutor.dumps(deal)


async def test_a_real_deal_is_reviewed_without_scores_that_nobody_knows():
    keys = {"game": "hearts", "hands": ["2h Ah", "?2", "?2"], "played": "?45", "lead": 0}
    deal = tutor.Deal.start(keys)
    for move in ("Ah", "3h", "4h", "2h", "5h", "6h"):
        deal = deal.play(move)
    keep(deal)
    async with learner("history:") as person:
        await person.press("enter")
        await person.click("Review it")
        await person.app.workers.wait_for_complete()
        assert await person.sees("In one decision") and await person.sees("The score cannot be known")
        assert not await person.sees("Result") and not await person.sees("●")


async def test_a_deal_is_saved_and_opened_again(tmp_path):
    deal = keep(finished(tutor.Deal.start(SHORT)))
    async with learner("history:") as person:
        await person.press("enter")
        await person.click("Save as a record")
        await person.press("enter")
        (saved,) = tmp_path.glob("*.toml")
        assert saved.read_text(encoding="utf-8") == tutor.dumps(deal)
        saved.write_text('game = "harts"', encoding="utf-8")
        await person.click("Save as a record")
        await person.press("enter", "enter", "escape", "escape")
        await person.click("Open a record")
        await person.click(saved.name)
        assert await person.sees('Did you mean "hearts"?')
        saved.write_text(
            'game = "hearts"\nhands = ["?1", "2h", "?1"]\nplayed = "?48"\nlead = 0', encoding="utf-8"
        )
        await person.press("enter")
        assert not await person.sees("Play it again")
        await person.click("Go on from its last move")
        await person.type("ah\n")
        assert person.activity.my_turn and person.activity.table.you == 1


LOOKS = {"list": "", "deal": "enter", "replay": "enter enter ] o", "save": "enter up up enter"}


@pytest.mark.parametrize(("lang", "size"), [("en", SMALL), ("zh", ROOMY)], ids=["en-80", "zh-120"])
@pytest.mark.parametrize("look", LOOKS)
def test_look(snap_compare, look, lang, size):
    keep(finished(tutor.new_deal("dasanjia", seed=1)), PAGE + 1)

    async def showing(person):
        assert len(person.app.screen_stack) == 3 + LOOKS[look].count("enter")

    assert snapshot(snap_compare, new_app("history:", lang), size, LOOKS[look], showing)
