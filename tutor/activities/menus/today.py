"""Today's set: the skills that are due, the misses that come back, and then the next lesson."""

from enum import StrEnum, auto

from tutor.activities import places
from tutor.activities.learner import Learner
from tutor.course.drills.bank import shipped_bank
from tutor.progress.agenda import agenda
from tutor.progress.drilling import Refresher, Repeats
from tutor.progress.examiner import Examiner
from tutor.progress.skills import next_lesson


class Chore(StrEnum):
    REVIEW = auto()
    TACTICS = auto()
    DRILLS = auto()
    MISTAKES = auto()
    LESSON = auto()
    MIXED = auto()


class Today:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.reload()

    def reload(self) -> None:
        learner = self.learner
        self.agenda = agenda(learner.store, learner.library)
        self.lesson = next_lesson(learner.store, learner.library, learner.last_course)

    @property
    def due(self) -> dict[Chore, int]:
        """How much there is of each kind that has any."""
        counts = {
            Chore.REVIEW: len(self.agenda.questions),
            Chore.TACTICS: len(self.agenda.tactics),
            Chore.DRILLS: len(self.agenda.drills),
            Chore.MISTAKES: len(self.agenda.mistakes),
        }
        return {chore: count for chore, count in counts.items() if count}

    @property
    def chores(self) -> list[Chore]:
        chores = list(self.due)
        if self.lesson:
            chores.append(Chore.LESSON)
        return [*chores, Chore.MIXED]

    def start(self, chore: Chore) -> places.Place:
        store = self.learner.store
        rng = self.learner.rng
        match chore:
            case Chore.REVIEW:
                quiz = Examiner(store, self.learner.library, rng).review(self.agenda.questions)
                return places.Questions(quiz, "quiz.review")
            case Chore.TACTICS:
                themes = list(self.agenda.tactics.values())
                return places.DrillRun(Refresher(store, shipped_bank(), themes, rng))
            case Chore.DRILLS:
                return places.DrillRun(Repeats(store, shipped_bank(), self.agenda.drills, rng))
            case Chore.MISTAKES:
                return places.Mistakes()
            case Chore.LESSON if self.lesson:
                return places.Lesson(self.lesson.id)
        return places.NewQuiz()
