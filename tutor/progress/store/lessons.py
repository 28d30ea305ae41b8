"""How far the learner has come in each lesson."""

import sqlite3
from typing import NamedTuple

from tutor.progress.profiles import Profiles


class LessonProgress(NamedTuple):
    step: int = 0  # the one last reached
    passed: frozenset[str] = frozenset()  # task names
    finished: bool = False


class LessonStore(Profiles):
    def lessons(self) -> dict[str, LessonProgress]:
        passed: dict[str, list[str]] = {}
        for lesson, name in self.read("SELECT lesson, name FROM tasks WHERE profile = ?"):
            passed.setdefault(lesson, []).append(name)
        rows = self.read("SELECT lesson, step, finished FROM lessons WHERE profile = ?")
        return {
            id: LessonProgress(step, frozenset(passed.get(id, ())), bool(done)) for id, step, done in rows
        }

    def reach_step(self, lesson_id: str, step: int) -> None:
        """Notes where to resume, be it further on or further back."""
        self.run(
            "INSERT INTO lessons VALUES (?1, ?2, ?3, 0)"
            " ON CONFLICT (profile, lesson) DO UPDATE SET step = ?3",
            lesson_id,
            step,
        )

    def pass_task(self, lesson_id: str, name: str) -> None:
        def change(db: sqlite3.Connection, profile: int) -> None:
            db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, 0, 0)", (profile, lesson_id))
            db.execute("INSERT OR IGNORE INTO tasks VALUES (?, ?, ?)", (profile, lesson_id, name))

        self.write(change)

    def finish_lesson(self, lesson_id: str) -> None:
        self.run(
            "INSERT INTO lessons VALUES (?, ?, 0, 1)"
            " ON CONFLICT (profile, lesson) DO UPDATE SET finished = 1",
            lesson_id,
        )

    def rename_lesson(self, old: str, new: str) -> None:
        """Moves a lesson's progress to its new id, adding to any that is there."""

        def change(db: sqlite3.Connection, profile: int) -> None:
            key = (profile, old, new)
            db.execute(
                "INSERT INTO lessons SELECT ?1, ?3, step, finished FROM lessons"
                " WHERE profile = ?1 AND lesson = ?2"
                " ON CONFLICT (profile, lesson) DO UPDATE SET finished = max(finished, excluded.finished)",
                key,
            )
            db.execute("DELETE FROM lessons WHERE profile = ? AND lesson = ?", key[:2])
            db.execute("UPDATE OR REPLACE tasks SET lesson = ?3 WHERE profile = ?1 AND lesson = ?2", key)

        self.write(change)

    def rename_course(self, old: str, new: str) -> None:
        """Moves all progress in a course to its new name, adding to any that is there."""
        if old == new:
            return
        with self.together():
            # Of a skill known under both names, the memory under the new one is the later.
            self.run("UPDATE OR IGNORE skills SET game = ?3 WHERE profile = ?1 AND game = ?2", old, new)
            self.run("DELETE FROM skills WHERE profile = ? AND game = ?", old)
            self.run("UPDATE repeats SET game = ?3 WHERE profile = ?1 AND game = ?2", old, new)
            self.run(
                "UPDATE answers SET game = ?3, item = CASE WHEN instr(item, ?2 || '/') = 1"
                " THEN ?3 || substr(item, length(?2) + 1) ELSE item END WHERE profile = ?1 AND game = ?2",
                *(old, new),
            )
            for lesson in self.lessons():
                if lesson.startswith(f"{old}/"):
                    self.rename_lesson(lesson, new + lesson.removeprefix(old))
            if (mark := self.get(f"exam/{old}", -1)) >= 0:
                self.update(f"exam/{new}", -1, lambda best: max(best, mark))
                self.run("DELETE FROM settings WHERE profile = ? AND key = ?", f"exam/{old}")
            if self.get("course", "") == old:
                self.set("course", new)
            if (place := self.get("place", "")).startswith(f"lesson:{old}/"):
                self.set("place", place.replace(f"lesson:{old}/", f"lesson:{new}/", 1))
