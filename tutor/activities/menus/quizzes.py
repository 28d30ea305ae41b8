"""Before a quiz and after it: choosing one, and what its result offers."""

from tutor.activities import places
from tutor.activities.cycling import cycle_from
from tutor.activities.learner import Learner
from tutor.course.lesson import Lesson
from tutor.progress.exam import PASS_MARK, exam_left, lessons_to_skip
from tutor.progress.examiner import LESSON_LENGTH, MIXED, Examiner
from tutor.progress.quiz import Quiz
from tutor.progress.skills import Skill


def examiner_for(learner: Learner) -> Examiner:
    return Examiner(learner.store, learner.library, learner.rng)


def skip_lessons(learner: Learner, lessons: list[Lesson]) -> None:
    with learner.store.together():
        for lesson in lessons:
            learner.store.finish_lesson(lesson.id)


class QuizSetup:
    """A quiz is on a lesson, a course or a mix, as practice or as an exam."""

    def __init__(self, learner: Learner, subject: str) -> None:
        """`subject` is a course or a lesson's id. Anything else gives a mixed quiz."""
        self.learner = learner
        self.course = MIXED
        self.lesson: Lesson | None = None
        if lesson := learner.library.lesson(subject):
            self.course = lesson.course
            if lesson.teaches:
                self.lesson = lesson
        elif subject in learner.library.courses:
            self.course = subject

    @property
    def is_mixed(self) -> bool:
        return self.course == MIXED

    @property
    def subject(self) -> str:
        return self.lesson.id if self.lesson else self.course

    @property
    def unfinished_exam(self) -> tuple[int, int] | None:
        """The number of its next question, and how many it has."""
        return exam_left(self.learner.store, self.subject)

    @property
    def skippable(self) -> list[Lesson]:
        """The unfinished lessons that a passed exam excuses."""
        if self.is_mixed:
            return []
        return lessons_to_skip(self.learner.store, self.learner.library, self.course)

    def turn_course(self, step: int) -> None:
        self.course = cycle_from(self.course, [*self.learner.library.courses, MIXED], step)
        self.lesson = None

    def turn_lesson(self, step: int) -> None:
        lessons = self.learner.library.courses[self.course].lessons
        testable = [lesson for lesson in lessons if lesson.teaches]
        self.lesson = cycle_from(self.lesson, [None, *testable], step)

    def start(self, exam: bool) -> places.Questions:
        examiner = examiner_for(self.learner)
        if self.lesson:
            return places.Questions(examiner.on_lesson(self.lesson, exam))
        if self.is_mixed:
            return places.Questions(examiner.mixed(exam))
        return places.Questions(examiner.on_course(self.course, exam))

    def restart_exam(self) -> places.Questions:
        examiner_for(self.learner).give_up_exam(self.subject)
        return self.start(exam=True)


class QuizResult:
    def __init__(self, learner: Learner, quiz: Quiz) -> None:
        self.learner = learner
        self.quiz = quiz

    @property
    def passed(self) -> bool:
        return self.quiz.mark >= PASS_MARK

    @property
    def skippable(self) -> list[Lesson]:
        """The unfinished lessons that this result excuses."""
        if not (self.passed and self.quiz.certifies):
            return []
        return lessons_to_skip(self.learner.store, self.learner.library, self.quiz.certifies)

    def practise_misses(self) -> places.Questions:
        skills = list(dict.fromkeys(Skill(miss.course, miss.question.rule) for miss in self.quiz.misses))
        length = max(LESSON_LENGTH, len(skills))
        return places.Questions(examiner_for(self.learner).on_skills(skills, length))
