"""What the app imports of the course loads no search, and what needs one can run in another process."""

import pickle
import subprocess
import sys

from tutor.course.check_tasks import confirm_answers
from tutor.course.confirming import contrary_values
from tutor.course.drills.bank import shipped_bank
from tutor.course.drills.replies import solve_open, watch
from tutor.course.drills.themes import count_of
from tutor.course.judged import Searched
from tutor.course.library import shipped
from tutor.course.solving import exact_values


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def test_choosing_and_posing_drills_and_quizzes_loads_no_search():
    script = """
import sys
from random import Random
import tutor.course.drills.briefing, tutor.course.teacher, tutor.progress.agenda
from tutor.course.drills.bank import shipped_bank
from tutor.course.drills.themes import all_themes
from tutor.course.library import shipped
from tutor.progress.drilling import Run, choices_of
from tutor.progress.examiner import Examiner
from tutor.progress.store import Store
from tutor.rules.registry import NAMES
for game in NAMES:
    Examiner(Store(), shipped(), Random(1)).on_course(game).answer(None)
    for choice in choices_of(game, shipped_bank()):
        drill = Run(Store(), shipped_bank(), choice, "set", Random(1)).pose().drill
        if not choice.is_counting:
            all_themes()[drill.theme].goal(drill)
loaded = {"tutor.coach.search", "tutor.coach.policy", "tutor.course.drills.mining"} & set(sys.modules)
assert not loaded, loaded
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_counting_drill_can_be_played_out_in_another_process():
    count = count_of("dasanjia")(seed=1, tricks=2)
    *watched, last = repickled(watch(repickled(count)))
    assert count.is_watched(last) and not any(map(count.is_watched, watched))
    assert count.tallies(last.view(0)) == count.tallies(watch(count)[-1].view(0))


def test_an_open_drill_can_be_solved_in_another_process():
    drill = next(drill for drill in shipped_bank().of("escape").values() if drill.open)
    deal = repickled(drill.deal())
    assert deal.game.write_move(repickled(solve_open(deal)).best) in drill.answers
    values = repickled(exact_values(deal))
    assert {move for move in values if values[move] == max(values.values())} == set(drill.answers)


def test_a_lessons_answers_can_be_confirmed_in_another_process():
    steps = (step for lesson in shipped().courses["dasanjia"].lessons for step in lesson.steps())
    exercise = next(step.task for step in steps if isinstance(step.task, Searched))
    found = []

    def search(view, answers):
        found.append(repickled(contrary_values(*repickled((view, answers)))))
        return found[-1]

    confirm_answers(exercise, search)
    assert found == [None]
