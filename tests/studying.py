"""A learner with a past, and answers to quiz questions given by keys."""

import time
from random import Random

from tutor.progress.memory import DAY

NOON = time.mktime((2030, 3, 18, 12, 0, 0, 0, 0, -1))  # local, so that dates are the same everywhere
RULES = ("beat", "ranks", "sets", "trick", "wind", "mark", "sweep", "inherit")


def study(store, days=12):
    """Some days of practice, ending three days before `NOON`. Headwind is a weak spot."""
    rng, rating = Random(1), 1000.0
    for day in range(days):
        store.clock = lambda day=day: NOON - (days + 2 - day) * DAY
        for rule in RULES:
            right = rng.random() < (0.3 if rule == "wind" else 0.5 + day / days)
            store.record_answer(f"dasanjia.{rule}", "dasanjia", "quiz", rule, right)
        rating += rng.uniform(-10, 25)
        store.set_rating("dasanjia.block", rating)
    store.record_answer("tricks.follow", "hearts", "quiz", "follow", False)
    store.clock = lambda: NOON


def wrong_answer(question):
    if question.form == "choice":
        return (1,)
    if question.form == "number":
        return (question.answer[0] + 1,)
    start = question.scenario.start
    pool = (
        range(start.players) if question.form == "seats" else start.game.pack.names(start.position.hands[0])
    )
    return next((each,) for each in pool if not question.is_right((each,)))


async def give(person, right=True):
    asking = person.activity
    question = asking.question
    given = question.answer if right else wrong_answer(question)
    if question.form == "choice":
        await person.type(f"{asking.form.order.index(given[0]) + 1}\n")
    elif question.form == "cards":
        await person.type(" ".join(card.rank + card.suit for card in given) + "\n")
    else:
        await person.type("".join(map(str, given)) + "\n")
