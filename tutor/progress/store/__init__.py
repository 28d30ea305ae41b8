"""All that is kept for the current profile. No method raises for storage trouble: see `trouble`."""

from tutor.progress.store.answers import AnswerStore
from tutor.progress.store.history import HistoryStore
from tutor.progress.store.lessons import LessonStore
from tutor.progress.store.matches import MatchStore
from tutor.progress.store.ratings import RatingStore
from tutor.progress.store.repeats import RepeatStore


class Store(LessonStore, MatchStore, HistoryStore, AnswerStore, RepeatStore, RatingStore):
    """`Store()` opens the learner's store. It creates no file until something is written.

    Each base adds the queries of its own tables to `Profiles`, and none calls another.
    """
