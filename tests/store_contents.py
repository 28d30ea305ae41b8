"""Fills a store with one of everything, and reads it all back through its public methods."""

import tutor
from tutor.rules.match import Match

NOW = 1_900_000_000.0
RECORD = 'game = "dasanjia"\nhands = ["4", "5", "6", "7 8", "9 10", "J Q"]\nlead = 0\n'


def fill(store):
    store.rename_profile(store.profile, "小明")
    store.set("lang", "zh")
    store.reach_step("dasanjia/pairs", 2)
    store.pass_task("dasanjia/pairs", "king")
    store.finish_lesson("dasanjia/ranks")
    match = Match(7, (tutor.loads(RECORD + 'moves = ["4", "5", "6", "7", "9", "J", "pass", "pass", "Q"]'),))
    store.save_match(match, {"you": [0]})
    store.keep_deal(match, (0,))
    for right in (False, True):
        store.record_answer("dasanjia.beat", "dasanjia", "quiz", "beats", right)
    store.keep_mistake(RECORD, 0, "dasanjia.trick", "dasanjia")
    store.set_rating("kang", 1012.5)


def contents(store):
    match = store.match("dasanjia")
    return {
        "lang": store.get("lang", "en"),
        "lessons": store.lessons(),
        "match": match and (match[0].seed, tutor.dumps(match[0].deal), match[1]),
        "deals": [kept[1:] for kept in store.deals()],
        "skills": store.skills(),
        "days": [day[1:] for day in store.days()],
        "repeats": store.due_repeats(),
        "ratings": (store.ratings(), store.rating_history("kang")),
    }
