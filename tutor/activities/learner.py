"""The person at the keyboard: their progress, their lessons, and where they left off."""

from random import Random

from tutor.activities import places
from tutor.course.library import Library, shipped
from tutor.progress.skills import finished_lessons, follow_renames
from tutor.progress.store import Store
from tutor.rules.registry import NAMES

DEFAULT_GAME = NAMES[0]


class Learner:
    def __init__(self, store: Store, library: Library | None = None, seed: int | None = None) -> None:
        self.store = store
        self.library = self._first_library = library or shipped()
        self.rng = Random(seed)

    def arrive(self) -> None:
        """Takes up the store's current profile."""
        self.library = self._first_library  # a teacher's folders are opened under one learner's names
        follow_renames(self.store, self.library)

    def new_seed(self) -> int:
        return self.rng.getrandbits(48)

    @property
    def last_course(self) -> str:
        """The game, or other course, that was last studied or played."""
        course = str(self.store.get("course", ""))
        return course if course in self.library.courses else DEFAULT_GAME

    @property
    def last_game(self) -> str:
        return self.last_course if self.last_course in NAMES else DEFAULT_GAME

    def remember(self, place: places.Lesson | places.SavedMatch, course: str) -> None:
        with self.store.together():
            self.store.set("place", place.link)
            self.store.set("course", course)

    def next_place(self) -> places.Place:
        """Where "Continue" leads: the deal or lesson that was left unfinished, or else the next lesson."""
        finished = finished_lessons(self.store)
        match places.parse(str(self.store.get("place", ""))):
            case places.SavedMatch() | places.SavedRealDeal() as deal:
                return deal
            case places.Lesson(id) if self.library.lesson(id) and id not in finished:
                return places.Lesson(id)
        for lesson in self.library.courses[self.last_course].lessons:
            if lesson.id not in finished:
                return places.Lesson(lesson.id)
        return places.NewMatch(self.last_game)
