"""A way to every screen from home, with a `lived_in` store: for the tests, the monkey and the benchmark."""

import pkgutil
from importlib import import_module
from typing import NamedTuple

import tutor.ui.screens
from tutor.course.library import shipped
from tutor.rules.registry import NAMES
from tutor.ui.screens.base import TutorScreen


class Visit(NamedTuple):
    screen: str  # the name of its class
    way: str  # links and keys, parted by spaces


def longest_lesson():
    """The way to the longest page of all."""
    _, lesson, index = max(
        (len(row["en"].prose.text), lesson.id, index)
        for course in shipped().courses.values()
        for lesson in course.lessons
        for index, row in enumerate(lesson.outline)
    )
    return f"lesson:{lesson}" + " ]" * index


def visits():
    courses = shipped().courses
    ways = {
        "HomeScreen": ["course:hearts"],
        "LessonScreen": [*(f"lesson:{each.lessons[-1].id}" for each in courses.values()), longest_lesson()],
        "RulesScreen": ["rules:dasanjia", "rules:two-ten-jack"],
        "PlaybookScreen": [*(f"playbook:{game}" for game in NAMES), "resume:dasanjia /"],
        "GlossaryScreen": ["term:"],
        "HelpScreen": ["help:"],
        "SettingsScreen": ["settings:"],
        "LinksScreen": ["resume:dasanjia v"],
        "NewMatchScreen": [f"play:{game}" for game in NAMES],
        "PlayScreen": [way for game in NAMES for way in (f"play:{game} down enter", f"resume:{game}")],
        "WhyScreen": ["resume:dasanjia w", "resume:page-one w"],
        "ScoreScreen": ["resume:dasanjia z", "resume:two-ten-jack z"],
        "ReviewScreen": [f"resume:{game} r" for game in NAMES],
        "RetryScreen": ["resume:dasanjia r home enter", "resume:hearts r home enter"],
        "NewDrillScreen": ["drill:dasanjia"],
        "RunScreen": [
            *(f"drill:{game} enter" for game in NAMES),
            "playbook:dasanjia enter",
            "drill:kang t",
            "drill:count enter",
        ],
        "SummaryScreen": ["drill:dian s s ]"],
        "DrillScreen": ["drill:dian s s ] end enter"],
        "NewQuizScreen": ["quiz:dasanjia"],
        "QuizScreen": [
            *(f"quiz:{name} enter" for name in (*courses, "")),
            *(f"quiz:{name} down enter" for name in ("dasanjia", "")),
        ],
        "ResultScreen": ["quiz:hearts enter" + " s enter" * 10],
        "MissScreen": ["quiz:hearts enter" + " s enter" * 10 + " end enter"],
        "TodayScreen": ["today:"],
        "MistakesScreen": ["mistakes:"],
        "ProgressScreen": ["progress:", "progress: down"],
        "HistoryScreen": ["history:"],
        "SavedDealScreen": ["history: enter"],
        "ReplayScreen": ["history: enter enter"],
        "AgainScreen": ["history: enter down down enter"],
        "FileScreen": ["history: home enter", "real:resume s"],
        "RealTableScreen": ["real:"],
        "PositionScreen": ["real:position"],
        "CardEntryScreen": ["real:position down enter"],
        "RefereeScreen": ["real:referee"],
        "TallyScreen": ["real:tally"],
        "MarksScreen": ["real:tally s"],
        "FollowingScreen": ["real:resume"],
        "ProfilesScreen": ["profiles:"],
        "LineScreen": ["profiles: down enter", "real:tally n"],
        "ConfirmScreen": ["profiles: end enter"],
        "LessonFoldersScreen": ["own:"],
    }
    return [Visit(screen, way) for screen, each in ways.items() for way in each]


def screen_names():
    """The screens that no other is derived from, so that a new one cannot be forgotten here."""
    for module in pkgutil.iter_modules(tutor.ui.screens.__path__):
        import_module(f"tutor.ui.screens.{module.name}")

    def leaves(kind):
        kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("tutor.")]
        return {name for each in kinds for name in leaves(each)} or {kind.__name__}

    return leaves(TutorScreen) - {"QuitScreen"}  # only a store that cannot be written leads to it
