import asyncio
import itertools
import time

import pytest
from driving import ROOMY, SMALL, learner

import tutor
from tutor.coach.plain import suggest
from tutor.rules.registry import NAMES
from tutor.ui.screens.play import PlayScreen

HANDS = ["4 7 7 8 9 2 LJ BJ", "6 J", "9 9 A", "5 10 2", "J Q", "5 8 8 3"]


def position(*moves, lead=5, game="dasanjia", hands=HANDS, **keys):
    deal = tutor.Deal.start({"game": game, "hands": hands, "lead": lead, **keys})
    for move in moves:
        deal = deal.play(move)
    return deal


async def sit_down(person, deal, **table):
    person.app.push_screen(PlayScreen(tutor.Match(1, (deal,)), {"level": "beginner", **table}))
    await person.pilot.pause()
    await person.settle()


def last_move(person):
    return next(
        step.move for step in person.activity.deal.history()[::-1] if step.before and step.before.to_move == 0
    )


@pytest.mark.parametrize("game", NAMES)
async def test_a_whole_match_by_keys(game):
    async with learner(f"play:{game}", warn="off") as person:
        await person.press("enter")
        playing = person.screen.activity
        table = playing.table
        while not playing.match.verdict:
            before = table.deal
            if before.to_move is None:
                await person.press("enter")
            else:
                await person.make(before.game.write_move(suggest(table.view()).move))
            assert table.deal is not before, table.refusal
        assert await person.sees(person.screen.panel().words.say(playing.match.verdict))
        assert len(person.app.store.deals()) == len(playing.match.deals)


@pytest.mark.parametrize(
    ("top", "typed", "cause"),
    [
        ("8 8", "9", "must have exactly as many cards"),
        ("8 8", "89", "not all of one rank"),
        ("8 8", "77", "not high enough"),
        ("8 8", "789", "no runs"),
        ("8 8", "ljbj", "not a pair"),
        ("3", "2", "in this game 3 beats 2"),
        ("5", "k", "You do not hold K"),
    ],
)
async def test_any_cards_can_be_tried_and_each_is_refused_with_its_cause(top, typed, cause):
    async with learner() as person:
        await sit_down(person, position(top))
        await person.type(typed + "\n")
        assert await person.sees(cause)
        assert person.activity.deal.move == top


async def test_the_leader_may_not_pass_and_the_link_opens_that_lesson():
    async with learner(size=ROOMY) as person:
        await sit_down(person, position(lead=0))
        await person.press("p")
        assert await person.sees("The leader may not pass")
        await person.click("›")
        assert "dasanjia.trick" in person.screen.lesson.teaches
        await person.press("escape")
        assert isinstance(person.screen, PlayScreen)


@pytest.mark.parametrize(
    "keys",
    [
        ["7", "7", "enter"],
        ["７", "７", "enter"],
        ["对", "7", "enter"],
        ["7", "8", "backspace", "7", "enter"],
        ["right", "right", "space", "right", "up", "enter"],
    ],
)
async def test_ways_to_play_a_pair(keys):
    async with learner(pace="step") as person:
        await sit_down(person, position(lead=0))
        await person.press(*keys)
        assert last_move(person) == "7 7"


async def test_the_mouse_plays_the_very_card_that_was_clicked():
    hands = ["7s 7h 9c", "6c", "9d", "5c", "Jc", "8c"]
    async with learner(pace="step") as person:
        await sit_down(person, position(lead=0, hands=hands))
        table = person.screen.table
        region = next(region for region, spot in table.painter.spots if spot[1] == tutor.Card("7", "s"))
        await person.pilot.click(table, offset=(region.x + 1, region.y + 2))
        await person.click("Play")
        assert list(map(str, person.activity.deal.hands[0])) == ["7h", "9c"]
        assert tutor.loads(tutor.dumps(person.activity.deal)).hands == person.activity.deal.hands


async def test_stepping_undo_and_open_hands():
    async with learner(pace="step") as person:
        start = position(lead=0)
        await sit_down(person, start)
        await person.type("4\n")
        assert person.activity.deal.to_move == 1
        await person.press("n")
        assert person.activity.deal.to_move == 2
        await person.press("u")
        assert person.activity.deal is start
        assert not await person.sees("9 9 A")
        await person.press("o")
        assert await person.sees("9 9 A")


async def test_the_match_is_saved_after_every_move():
    async with learner("play:dasanjia", pace="step") as person:
        await person.press("enter")
        while not person.activity.my_turn:
            await person.press("n")
        await person.make(person.activity.deal.legal_moves()[0])
        left = tutor.dumps(person.activity.deal)
    async with learner(pace="step") as person:
        await person.press("enter")
        assert tutor.dumps(person.activity.deal) == left


async def test_two_people_see_a_blank_screen_between_turns_and_only_their_own_side():
    async with learner() as person:
        await sit_down(person, position(lead=0), seating="two")
        await person.press("enter")
        assert await person.sees("9 9 A")
        assert not await person.sees("5 10 2")
        await person.type("4\n")
        assert await person.sees("Pass the keyboard to Player 2")
        assert not person.screen.table.display
        await person.do("w", "m", "h")
        assert not await person.sees("6 J")
        await person.press("enter")
        assert await person.sees("5 10 2")
        assert not await person.sees("9 9 A")


async def test_why_tells_any_earlier_trick():
    moves = ["5", "9", "J", "A", "2", "pass", "3", "pass", "pass", "pass", "pass", "pass", "8 8"]
    async with learner(size=ROOMY) as person:
        await sit_down(person, position(*moves))
        await person.press("w")
        assert await person.sees("Seat 5 is out before anyone else")
        assert await person.sees("Seat 4 sits on Seat 5's right: Headwind")
        await person.press("up")
        assert await person.sees("Everyone else passed on 3, so Seat 5 wins the trick")


async def test_a_resize_and_a_change_of_language_lose_nothing():
    async with learner(pace="step") as person:
        await sit_down(person, position(lead=0))
        await person.type("77")
        await person.pilot.resize_terminal(60, 20)
        assert await person.sees("needs 80×24")
        await person.press("enter")
        await person.pilot.resize_terminal(*ROOMY)
        await person.press("f2")
        await person.pilot.resize_terminal(*SMALL)
        await person.press("enter")
        assert last_move(person) == "7 7"
        assert await person.sees("同伙")


async def test_a_run_of_forced_draws_needs_one_key():
    deal = position("9h", lead=1, game="page-one", hands=["4s 5s", "9h Kh 2c"], stock="2s 3c 4d 5h 6h")
    async with learner() as person:
        await sit_down(person, deal)
        await person.do("d")
        assert person.activity.deal.legal_moves() == ["5h"]


async def test_each_arrow_on_the_key_bar_can_be_clicked():
    async with learner(pace="step") as person:
        await sit_down(person, position(lead=0))
        for arrow, rank in (("→", "4"), ("←", "BJ"), ("→", "4"), ("→", "7")):
            await person.click(arrow)
            assert person.activity.picker.cursor[1].rank == rank


async def test_enter_makes_a_forced_pass():
    async with learner(pace="step") as person:
        await sit_down(person, position("8 8"))
        await person.press("enter")
        assert last_move(person) == "pass"


async def test_the_call_can_be_forgotten():
    deal = position(lead=0, game="page-one", hands=["4s 5s", "9h Kh 2c"], stock="2s 3c")
    async with learner(pace="step", warn="off") as person:
        await sit_down(person, deal)
        await person.type("4s\n")
        assert any(note.rule == "page-one.penalty" for note in person.activity.deal.notes)
        assert len(person.activity.deal.hands[0]) == 2
        await person.press("u")
        await person.type("4scc")
        assert last_move(person) == "4s call"


@pytest.mark.parametrize("held", [17, 25, 40])
async def test_a_long_hand_is_all_in_sight_at_the_smallest_size(held):
    cards = [str(card) for card in tutor.new_deal("page-one").game.pack.bits]
    hands = [" ".join(cards[:held]), *cards[held : held + 9]]
    async with learner(pace="step") as person:
        await sit_down(person, position(lead=0, game="page-one", hands=hands))
        rows = "".join(row[:50] for row in await person.rows())
        assert all(person.app.words.card(card) in rows for card in person.activity.deal.hands[0])
        assert all(f"Seat {seat}" in rows for seat in range(1, 10))


async def test_a_lifted_table_card_is_drawn_whole():
    async with learner("play:fifty-one") as person:
        await person.press("enter", "right", "down", "right", "space")
        rows = await person.rows()
        top = next(y for y, row in enumerate(rows) if "table, circuit" in row) + 1
        x = rows[top].index("┌──┐")
        assert [row[x] + row[x + 3] for row in rows[top : top + 4]] == ["┌┐", "││", "││", "└┘"]


async def test_the_bots_move_on_a_machine_that_keeps_losing_milliseconds(monkeypatch):
    lost = itertools.count(step=0.002)
    monkeypatch.setattr("textual._time.get_time", lambda: time.perf_counter() + next(lost))
    async with learner("play:hearts") as person:
        await asyncio.wait_for(person.press("enter"), 30)
        await asyncio.wait_for(person.make(person.activity.deal.legal_moves()[0]), 30)
        assert person.activity.my_turn


async def test_the_end_of_a_deal_says_how_the_match_stands():
    async with learner() as person:
        await sit_down(person, position(game="four-jacks", hands=["Jh", "Qh", "Kh", "Ah"], lead=0))
        await person.press("enter")
        assert await person.sees("The match so far You: −1 / Seat 1: 0")
