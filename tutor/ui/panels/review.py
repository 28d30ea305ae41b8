"""A review: its graph, its summary, and the grade of each move."""

from functools import partial

from tutor.activities.intents import Do, Intent, Leap, Step, TurnTo
from tutor.activities.review import Graded, Refused, Reviewing
from tutor.advice.reviews import headline
from tutor.coach.review import Decision, Review
from tutor.coach.story import Line
from tutor.core.notes import Seat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import Chart, meter
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.panels.advice import GRADE_STYLES, alternatives
from tutor.ui.panels.asides import aside_text, partner_commands
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView

SIGNS = {"inaccuracy": "·", "mistake": "?", "big-mistake": "!"}
METER_WIDTH = 24


class ReviewPanel(Panel):
    def __init__(self, activity: Reviewing, look: Look) -> None:
        self.activity = activity
        self.timeline = activity.timeline
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.reported_view(my_turn=False)

    def intent_for(self, key: str) -> Intent | None:
        return Do.CLOSE_ASIDE if key == "escape" and self.activity.asides.is_open else None

    def commands(self) -> list[Command]:
        activity = self.activity
        command = self.look.command
        commands = []
        if activity.can_retry:
            commands.append(command("enter", "review.do.retry", Do.RETRY))
        if activity.review and activity.review.worst():
            commands.append(
                command("n" if activity.can_retry else "n enter", "review.do.worst", Do.NEXT_FAULT)
            )
        if activity.take_away:
            commands.append(command("d", "review.do.drill", Do.DRILL))
        commands += [
            command("down", "review.do.decision", Leap(1), sign="↑↓"),
            command("up", "review.do.decision-back", Leap(-1), on_bar=False),
            command("right space", "review.do.step", Step(1), sign="←→"),
            command("left", "ui.do.step-back", Step(-1), on_bar=False),
            command("home", "review.start", Do.TO_START, on_bar=False),
            command("end", "review.do.summary", Do.TO_END),
            self.parts.opening_hands(),
            *partner_commands(activity.asides, self.look),
        ]
        if activity.can_change_seat:
            commands.append(command("s", "review.do.seat", Do.NEXT_SEAT))
        return [*commands, self.look.playbook_command()]

    def text(self) -> Shown:
        state = self.activity.state
        body: list[Block] = []
        if aside := aside_text(self.activity.asides, self.words):
            return Shown(spaced(self._top(), aside), aside)
        if self.timeline.made < self.timeline.last:
            decision = self.activity.grader.decisions.get(self.timeline.made)
            body = self._graded_move(decision) if decision else self._other_move()
        elif isinstance(state, Graded):
            body = self._summary(*state)
        return Shown(spaced(self._top(), body), [])

    def _top(self) -> list[Block]:
        match self.activity.state:
            case Graded(review, _):
                return self._graph(review)
            case Refused(cause):
                return [line(self.words.say(cause), "bad")]
        grader = self.activity.grader
        return [
            line(self.words.say(grader.progress()), "hint"),
            line(meter(grader.share, METER_WIDTH), "code"),
        ]

    def _graph(self, review: Review) -> list[Block]:
        if review.unscored:
            return []
        # A column for the start, one for each decision, and one for the end.
        marks = ["", *(SIGNS.get(decision.grade, "") for decision in review.decisions), ""]
        made = self.timeline.made
        if made == self.timeline.last:
            marks[-1] = "▲"
        else:
            marks[sum(decision.step <= made for decision in review.decisions)] = "▲"
        graph = review.graph()
        height = 5 if self.look.roomy else 3
        chart = Chart(graph.values, graph.low, graph.high, graph.sign, "", "", height, marks)
        return [line(self.words.say(graph.title), "quiet"), chart]

    def _summary(self, review: Review, story: list[Line]) -> list[Block]:
        faults = [self._fault(decision) for decision in review.worst()]
        summary = [line(self.words.say(review.summary()), "goal"), *faults]
        return spaced([self._story_line(each) for each in story], summary, self._accounts(review))

    def _story_line(self, told: Line) -> Block:
        """A click goes to its move, or drills its principle."""
        text = self.words.say(told.note)
        if told.principle:
            return line(text, "hint", "★ ", partial(self.look.send, Do.DRILL))
        turn_to = None if told.step is None else partial(self.look.send, TurnTo(told.step))
        if told.part == "well_done":
            return line(text, "good", "✓ ", turn_to)
        return line(text, "", "· ", turn_to)

    def _fault(self, decision: Decision) -> Block:
        turn_to = partial(self.look.send, TurnTo(decision.step))
        grade = decision.grade
        return line(headline(decision, self.words), GRADE_STYLES[grade], f"{SIGNS[grade]} ", turn_to)

    def _accounts(self, review: Review) -> list[Block]:
        words = self.words
        if review.unscored:
            return [line(words.say(review.unscored), "quiet")]
        width = max(len(figure) for figure, _ in review.accounts())
        rows = [line(words.say(name), "", f"{figure:>{width}} ") for figure, name in review.accounts()]
        return [line(words(f"review.unit.{review.unit}"), "quiet"), *rows]

    def _graded_move(self, decision: Decision) -> list[Block]:
        first, *rest = decision.comment()
        comment = [
            line(self._played(decision.move), "goal", "▶ "),
            line(self.words.say(first), GRADE_STYLES.get(decision.grade, "hint")),
            line(self.words.paragraph(rest)),
        ]
        return spaced(comment, alternatives(decision.view, decision.evaluation, self.look))

    def _other_move(self) -> list[Block]:
        view = self.activity.table.view()
        move = self.timeline.deals[self.timeline.made + 1].view(*view.seats).move
        assert move is not None
        rulings = [note for note in view.notes if not note.routine]
        news = told(rulings, view.game.name, self.words, bullet="· ")
        return spaced(news, [line(self._played(move), "", "▶ ")])

    def _played(self, move: int) -> str:
        deal = self.activity.table.deal
        return self.words("review.played", seat=Seat(deal.position.turn), move=deal.game.describe_move(move))
