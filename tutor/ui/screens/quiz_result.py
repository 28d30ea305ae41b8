"""The mark, what to do next, and each miss with its reason."""

from tutor.activities import places
from tutor.activities.menus.quizzes import QuizResult, skip_lessons
from tutor.course.prose import speak
from tutor.progress.exam import PASS_MARK
from tutor.progress.quiz import Answered, Quiz
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import meter
from tutor.ui.screens.pages import ListScreen
from tutor.ui.skills import skill_name
from tutor.ui.widgets.menu import Entry, divided
from tutor.words import Words


class ResultScreen(ListScreen):
    HELP = "quiz.help.result"

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz
        self.result = QuizResult(self.app.learner, quiz)

    def heading(self) -> str:
        return self.words("quiz.result")

    def actions(self) -> list[Entry]:
        words = self.words
        actions = [Entry(words("ui.do.onward"), self.leave)]
        if lessons := self.result.skippable:
            actions.append(Entry(words("quiz.skip", count=len(lessons)), self._skip_lessons))
        if self.quiz.misses:
            actions.append(Entry(words("quiz.practise-misses"), self._practise_misses))
        return actions

    def entries(self) -> list[Entry | None]:
        misses = [
            self.entry_for(f"✗ {skill_name(miss.question.rule, self.words)}", places.MissedQuestion(miss))
            for miss in self.quiz.misses
        ]
        return divided(self.actions(), misses)

    def detail(self, index: int) -> list[Block]:
        actions = len(self.actions())
        if index < actions:
            return self._summary()
        return self._miss(self.quiz.misses[index - actions])

    def _summary(self) -> list[Block]:
        quiz = self.quiz
        total = len(quiz.questions)
        score = self.words("quiz.score", right=total - len(quiz.misses), total=total, mark=quiz.mark)
        advice = self.words("quiz.misses-return" if quiz.misses else "quiz.no-misses")
        return spaced(
            [line(score, "heading"), line(meter(quiz.mark / 100, 20))], self._verdict(), [line(advice)]
        )

    def _verdict(self) -> list[Block]:
        words = self.words
        if not self.quiz.exam:
            return []
        if not self.result.passed:
            return [line(words("quiz.failed", mark=PASS_MARK), "bad", "✗ ")]
        verdict: list[Block] = [line(words("quiz.passed", mark=PASS_MARK), "good", "✓ ")]
        if self.result.skippable:
            verdict.append(line(words("quiz.may-skip"), bullet="  "))
        return verdict

    def _miss(self, miss: Answered) -> list[Block]:
        words = Words(self.words.lang, you=0)
        course = line(self.app.course_name(miss.course), "quiet")
        prompt = line(speak(miss.question.prompt, words), "goal", "▶ ")
        reason = line(speak(miss.question.why, words), "good", "  ")
        return spaced([course, prompt], [reason], [line(words("quiz.look-again"), "quiet")])

    def _skip_lessons(self) -> None:
        skip_lessons(self.app.learner, self.result.skippable)
        self.app.tell(self.words("quiz.skipped"))
        self.redraw()

    def _practise_misses(self) -> None:
        self.leave()
        self.app.go(self.result.practise_misses())
