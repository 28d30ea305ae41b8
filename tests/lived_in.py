"""A store like that of a learner who has used everything, for a day or for years."""

import time
from itertools import cycle
from random import Random

import tutor
from tutor.coach.plain import suggest
from tutor.course.drills.bank import shipped_bank
from tutor.course.library import shipped
from tutor.course.quiz.pool import pool_of
from tutor.progress.memory import DAY
from tutor.progress.store import Store
from tutor.real_table.followed_deal import FollowedDeal
from tutor.rules.match import Match
from tutor.rules.registry import NAMES


def played_out(deal):
    while deal.to_move is not None:
        deal = deal.play_code(suggest(deal.view(deal.to_move)).move)
    return deal


def long_match(game, deals, seed=1):
    """So many finished deals, or as many as there can be without ending the match."""
    match = Match.start(game, seed)
    match = match.with_deal(played_out(match.deal))
    while len(match.deals) < deals:
        longer = match.next_deal()
        longer = longer.with_deal(played_out(longer.deal))
        if longer.verdict:
            break
        match = longer
    return match


def answer(store, answers):
    """Stores answers, a hundred a day up to yesterday. Returns the seconds that each took."""
    rng, took, now = Random(1), [], time.time()
    skills = [(course.name, rule) for course in shipped().courses.values() for rule in pool_of(course).taught]
    rng.shuffle(skills)
    drills = shipped_bank().all()
    for number, (course, rule) in zip(range(answers), cycle(skills)):
        store.clock = lambda number=number: now - DAY - (answers - number) * DAY / 100
        drill, right = rng.choice(drills), rng.random() < 0.8 and number > 0
        drilled = number % 4 == 0
        asked = (drill.rule, drill.game, "drill", drill.id) if drilled else (rule, course, "quiz", "made up")
        started = time.perf_counter()
        store.record_answer(*asked, right)
        took.append(time.perf_counter() - started)
        if drilled:
            store.set_rating(drill.rule, rng.gauss(1200, 50))
            if not right:
                store.keep_drill(drill.id, drill.rule, drill.game)
    return took


def live_in(folder, answers=40, kept=20, deals=1):
    """`kept` deals are in the history, and each game has a match that stands after up to `deals` deals."""
    store = Store(folder)
    store.set("lang", "en")
    store.set("position/game", "dasanjia")
    answer(store, answers)
    matches = [long_match(game, deals) for game in reversed(NAMES)]
    for seed, match in zip(range(kept, 0, -1), cycle(matches)):
        store.keep_deal(Match(seed, match.deals[-1:]), (0,))
    for match in matches:
        store.save_match(match, {})
        store.keep_deal(match, (0,))
        choice = next(deal for deal in match.deal.history() if len(deal.codes) > 1)
        store.keep_mistake(tutor.dumps(choice), choice.to_move, "dasanjia.beat", match.game.name)
    store.set("sitting", FollowedDeal(match.deal.history()[12]).saved())
    store.close()
