"""Only a first try says what the learner knows, so only that is rated."""

from datetime import date

from tutor.progress.memory import start_of_day
from tutor.progress.store import Store

HELPED = "helped"  # by lesson and task, the day on which its hint or answer was last shown
LOOKED_AT = "drills-looked-at"  # those that were answered outside a run


def was_answered(store: Store, item: str, since: float = 0) -> bool:
    query = "SELECT 1 FROM answers WHERE profile = ? AND item = ? AND time >= ? LIMIT 1"
    return bool(store.read(query, item, since))


def was_answered_today(store: Store, item: str) -> bool:
    return was_answered(store, item, start_of_day(store.clock()))


def leave_for_tomorrow(store: Store, skill: str, course: str) -> None:
    """For a try that is not rated, which would otherwise leave its skill due all day."""
    memory = store.skills().get((course, skill))
    if memory and memory.is_due(store.clock()):
        store.postpone_skill(skill, course, 1)


def seen_drills(store: Store) -> set[str]:
    return store.answered("drill") | set(map(str, store.get(LOOKED_AT, [])))


def look_at_drill(store: Store, id: str) -> None:
    if id not in seen_drills(store):
        store.update(LOOKED_AT, [], lambda ids: [*ids, id])


def helped_tasks(store: Store) -> dict[str, set[str]]:
    """By lesson, the tasks that were got through with help and have not been solved since."""
    lessons = store.lessons()
    unsolved = {
        id: set(days) - lessons[id].passed
        for id, days in store.get(HELPED, {}).items()
        if id in lessons and isinstance(days, dict)
    }
    return {id: names for id, names in unsolved.items() if names}


class Task:
    """One learner's record of a lesson's exercise or question."""

    def __init__(self, store: Store, lesson: str, course: str, name: str, rule: str) -> None:
        self.store = store
        self.lesson = lesson
        self.course = course
        self.name = name
        self.rule = rule

    @property
    def _today(self) -> str:
        return date.fromtimestamp(self.store.clock()).isoformat()

    def _helped_on(self) -> str | None:
        days = self.store.get(HELPED, {}).get(self.lesson)
        if not isinstance(days, dict):
            return None
        return days.get(self.name)

    @property
    def helped(self) -> bool:
        """An answer that was shown today may be copied. On a later day it has to be known."""
        return self._helped_on() == self._today

    def judge(self, right: bool) -> None:
        with self.store.together():
            self._rate(right)
            if right and not self.helped:
                self.store.pass_task(self.lesson, self.name)

    def help(self) -> None:
        """Notes that the hint or the answer is about to be shown."""
        lesson = self.lesson
        shown = {self.name: self._today}

        def note(helped: dict[str, object]) -> dict[str, object]:
            days = helped.get(lesson)
            if not isinstance(days, dict):
                days = {}
            return helped | {lesson: days | shown}

        with self.store.together():
            self._rate(False)
            self.store.update(HELPED, {}, note)

    def _rate(self, right: bool) -> None:
        item = f"{self.lesson}/{self.name}"
        progress = self.store.lessons().get(self.lesson)
        # Answers keep a renamed lesson's old id, but these two follow it.
        met = self._helped_on() or (progress and self.name in progress.passed)
        if self.rule and not met and not was_answered(self.store, item):
            self.store.record_answer(self.rule, self.course, "lesson", item, right)


def rename_helped(store: Store, old: str, new: str) -> None:
    if old in store.get(HELPED, {}):
        store.rename_within(HELPED, old, new)
