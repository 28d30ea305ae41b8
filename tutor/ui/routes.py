"""The screen for each place. A screen is imported when first opened, to keep start-up short."""

from typing import Any

from tutor.activities import places
from tutor.rules.registry import NAMES
from tutor.ui.screens.base import TutorScreen
from tutor.ui.screens.home import HomeScreen
from tutor.ui.shell import Shell
lazy from tutor.activities.menus.real_table import FOLLOWED_DEAL
lazy from tutor.activities.score_keeping import ScoreKeeping
lazy from tutor.course.drills.bank import shipped_bank
lazy from tutor.progress.drilling import Posed
lazy from tutor.progress.mistakes import due_mistakes
lazy from tutor.progress.principle_run import PrincipleRun
lazy from tutor.real_table.followed_deal import FollowedDeal
lazy from tutor.ui.screens.drill import DrillScreen, RunScreen
lazy from tutor.ui.screens.drill_summary import SummaryScreen
lazy from tutor.ui.screens.following import FollowingScreen, follow_deal
lazy from tutor.ui.screens.glossary import GlossaryScreen
lazy from tutor.ui.screens.help import HelpScreen, LinksScreen
lazy from tutor.ui.screens.history import HistoryScreen
lazy from tutor.ui.screens.lesson import LessonScreen
lazy from tutor.ui.screens.lesson_folders import LessonFoldersScreen
lazy from tutor.ui.screens.mistakes import MistakesScreen
lazy from tutor.ui.screens.new_drill import NewDrillScreen
lazy from tutor.ui.screens.new_match import NewMatchScreen
lazy from tutor.ui.screens.new_quiz import NewQuizScreen
lazy from tutor.ui.screens.play import AgainScreen, PlayScreen
lazy from tutor.ui.screens.playbook import PlaybookScreen
lazy from tutor.ui.screens.position import PositionScreen
lazy from tutor.ui.screens.profiles import ProfilesScreen
lazy from tutor.ui.screens.progress import ProgressScreen
lazy from tutor.ui.screens.quiz import MissScreen, QuizScreen
lazy from tutor.ui.screens.quiz_result import ResultScreen
lazy from tutor.ui.screens.real import RealTableScreen
lazy from tutor.ui.screens.records import saving
lazy from tutor.ui.screens.referee import RefereeScreen
lazy from tutor.ui.screens.replay import ReplayScreen
lazy from tutor.ui.screens.review import ReviewScreen
lazy from tutor.ui.screens.rules import RulesScreen
lazy from tutor.ui.screens.saved_deal import SavedDealScreen
lazy from tutor.ui.screens.scores import ScoreScreen
lazy from tutor.ui.screens.settings import SettingsScreen
lazy from tutor.ui.screens.stage import Stage
lazy from tutor.ui.screens.tally import TallyScreen
lazy from tutor.ui.screens.today import TodayScreen


def screen_for(place: places.Place, app: Shell, below: TutorScreen) -> TutorScreen | None:
    """None if there is nothing to open: the place is gone, or is the one on show."""
    match place:
        case places.Home():
            return HomeScreen()

        # Within reach of every screen, but not of themselves.
        case places.Help() if not isinstance(below, HelpScreen):
            return HelpScreen(below)
        case places.Settings() if not isinstance(below, SettingsScreen):
            return SettingsScreen()
        case places.Glossary(term) if not isinstance(below, GlossaryScreen):
            return GlossaryScreen(below.game, term)
        case places.RulesCard(course) if not isinstance(below, RulesScreen):
            return RulesScreen(course)
        case places.Playbook(game) if not isinstance(below, PlaybookScreen):
            return PlaybookScreen(game or below.game, None if game else below.principle)
        case places.Links(links):
            return LinksScreen(links)

        # Lessons.
        case places.Lesson():
            return _lesson(place, app)
        case places.LessonFolders(opening):
            return LessonFoldersScreen(opening)

        # Matches and their deals.
        case places.NewMatch(game) if game in NAMES:
            return NewMatchScreen(game)
        case places.SavedMatch(game) if saved := app.store.match(game):
            return PlayScreen(*saved)
        case places.Play(match, table, replaces):
            return PlayScreen(match, table, replaces)
        case places.MatchScores(match, you):
            return ScoreScreen(match, you)
        case places.History():
            return HistoryScreen()
        case places.SavedDeal():
            return SavedDealScreen(place)
        case places.Review(deal, seats, level):
            return ReviewScreen(deal, seats, level)
        case places.Replay(deal, seat):
            return ReplayScreen(deal, seat)
        case places.PlayAgain(deal, seat):
            return AgainScreen(deal, seat)
        case places.SaveRecord(deal, time):
            return saving(app, deal, time)

        # Drills and quizzes.
        case places.Drills(name) if drill := shipped_bank().find(name):
            return DrillScreen(Posed(drill))
        case places.Drills(name):
            return NewDrillScreen(name)
        case places.PrincipleDrills(game, principle):
            return RunScreen(PrincipleRun(app.store, shipped_bank(), game, principle, app.rng))
        case places.DrillRun(run):
            return RunScreen(run)
        case places.DrillSummary(run):
            return SummaryScreen(run)
        case places.OneDrill(posed):
            return DrillScreen(posed)
        case places.NewQuiz(subject):
            return NewQuizScreen(subject)
        case places.Questions(quiz, title) if quiz.questions:
            return QuizScreen(quiz, "quiz.exam" if quiz.exam else title)
        case places.Questions():
            app.tell(app.words("quiz.no-questions"))
        case places.QuizResult(quiz):
            return ResultScreen(quiz)
        case places.MissedQuestion(miss):
            return MissScreen(miss)

        # The learner.
        case places.Today():
            return TodayScreen()
        case places.Mistakes() if mistakes := due_mistakes(app.store):
            return MistakesScreen(mistakes)
        case places.Progress():
            return ProgressScreen()
        case places.Profiles():
            return ProfilesScreen()

        # A real table.
        case places.RealTable():
            return RealTableScreen()
        case places.PositionForm():
            return PositionScreen()
        case places.Referee():
            return RefereeScreen()
        case places.ScoreSheet(sheet):
            return TallyScreen(ScoreKeeping(app.learner, sheet))
        case places.NewRealDeal(followed):
            return follow_deal(app, followed)
        case places.SavedRealDeal(work):
            return _saved_real_deal(work or app.store.get(FOLLOWED_DEAL, {}))
    return None


def _lesson(place: places.Lesson, app: Shell) -> TutorScreen | None:
    lesson = app.library.lesson(place.id)
    if lesson is None:
        return None
    screen = LessonScreen(lesson)
    # A lesson that is looked up from a table is not where the learner left off.
    if not any(isinstance(below, Stage) for below in app.screen_stack):
        app.learner.remember(places.Lesson(lesson.id), lesson.course)
    return screen


def _saved_real_deal(saved: dict[str, Any]) -> TutorScreen:
    if followed := FollowedDeal.load(saved):
        return FollowingScreen(followed, saved)
    return PositionScreen()
