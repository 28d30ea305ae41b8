"""The mark, what to do next, and each miss with its reason."""

from functools import partial

from tutor.activities import places
from tutor.course.prose import speak
from tutor.progress.exam import PASS_MARK, lessons_to_skip
from tutor.progress.examiner import LESSON_LENGTH, Examiner
from tutor.progress.quiz import Answered, Quiz
from tutor.progress.skills import Skill
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import meter
from tutor.ui.screens.new_quiz import skip_lessons
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry
from tutor.words import Words


class ResultScreen(ListScreen):
    HELP = "quiz.help.result"

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz

    def heading(self) -> str:
        return self.words("quiz.result")

    def actions(self) -> list[Entry]:
        words, course = self.words, self.quiz.certifies
        actions = [Entry(words("ui.do.onward"), self.leave)]
        if (
            course
            and self.quiz.mark >= PASS_MARK
            and (left := lessons_to_skip(self.store, self.app.library, course))
        ):
            actions.append(Entry(words("quiz.skip", count=len(left)), partial(skip_lessons, self, course)))
        if self.quiz.misses:
            actions.append(Entry(words("quiz.practise-misses"), self._practise))
        return actions

    def entries(self) -> list[Entry | None]:
        misses = [
            Entry(f"✗ {skill_name(miss.question.rule, self.words)}", partial(self._look_at, miss))
            for miss in self.quiz.misses
        ]
        return [*self.actions(), *([None] if misses else []), *misses]

    def detail(self, index: int) -> list[Block]:
        index -= len(self.actions())
        return self._summary() if index < 0 else self._miss(self.quiz.misses[index])

    def _summary(self) -> list[Block]:
        words, quiz = self.words, self.quiz
        total = len(quiz.questions)
        score = words("quiz.score", right=total - len(quiz.misses), total=total, mark=quiz.mark)
        verdict = []
        if quiz.exam:
            passed = quiz.mark >= PASS_MARK
            text = words("quiz.passed" if passed else "quiz.failed", mark=PASS_MARK)
            verdict = [line(text, "good" if passed else "bad", "✓ " if passed else "✗ ")]
            if passed and quiz.certifies and lessons_to_skip(self.store, self.app.library, quiz.certifies):
                verdict.append(line(words("quiz.may-skip"), bullet="  "))
        advice = words("quiz.misses-return" if quiz.misses else "quiz.no-misses")
        return spaced([line(score, "heading"), line(meter(quiz.mark / 100, 20))], verdict, [line(advice)])

    def _miss(self, miss: Answered) -> list[Block]:
        question, words = miss.question, Words(self.words.lang, you=0)
        prompt, why = speak(question.prompt, words), speak(question.why, words)
        asked = [line(self.app.course_name(miss.course), "quiet"), line(prompt, "goal", "▶ ")]
        return spaced(asked, [line(why, "good", "  ")], [line(words("quiz.look-again"), "quiet")])

    def _look_at(self, miss: Answered) -> None:
        self.app.go(places.MissedQuestion(miss))

    def _practise(self) -> None:
        skills = list(dict.fromkeys(Skill(miss.course, miss.question.rule) for miss in self.quiz.misses))
        quiz = Examiner(self.store, self.app.library, self.app.rng).on_skills(
            skills, max(LESSON_LENGTH, len(skills))
        )
        self.leave()
        self.app.go(places.Questions(quiz))
