"""Stepping through a deal with the coach's grades."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.advice import jobs, reviews
from tutor.coach.advice import advise
from tutor.coach.beliefs import NoLayout
from tutor.coach.game_coach import coach_for
from tutor.coach.review import Decision, Review
from tutor.core.notes import Note, Seat
from tutor.errors import TutorError
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Activity, Shown
from tutor.ui.activities.reported import truthful_table_view
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.charts import Chart, meter
from tutor.ui.commands import Command
from tutor.ui.hinting import GRADE_STYLES, alternatives
from tutor.ui.narration import told
from tutor.ui.table.painter import TableView

if TYPE_CHECKING:
    from tutor.ui.screens.review import ReviewScreen

SIGNS = {"inaccuracy": "·", "mistake": "?", "big-mistake": "!"}


class Reviewing(Activity):
    stage: ReviewScreen

    def __init__(self, stage: ReviewScreen, deal: Deal, seats: tuple[int, ...]) -> None:
        super().__init__(stage)
        self.deals, self.seats = deal.history(), seats
        self.you = seats[0] if len(seats) == 1 else None
        self.last = self.step = len(self.deals) - 1
        self.revealed = False
        self.choices = reviews.choices(deal, seats)
        self.decisions: dict[int, Decision] = {}  # by step, as they are graded
        self.review: Review | None = None
        self.refusal: Note | None = None  # why there can be no review

    async def study(self) -> None:
        adviser, deal = self.stage.app.adviser, self.deals[-1]
        try:
            reviews.check_length(deal)
            reviews.check_work(len(self.choices))
            for (step, before, move), seconds in reviews.paced(self.choices):
                found = await adviser.grade(before, self.seats, [move], seconds)
                view = before.view(*jobs.in_sight(before, self.seats))
                self.decisions[step] = Decision(step, view, move, found, adviser.was_hinted(before, move))
                self.stage.redraw()
            points = [jobs.Viewpoint.of(each, self.seats) for each in (self.deals[0], deal)]
            start, end = [
                await adviser.run(partial(jobs.outlook, point, reviews.OUTLOOK_SECONDS, None))
                for point in points
            ]
        except NoLayout:
            self.refusal = Note("advice.cannot.no-layout")
        except TutorError as error:
            self.refusal = error.note
        else:
            coach, decisions = coach_for(deal.game.name), tuple(self.decisions.values())
            self.review = Review(
                start, decisions, end, deal.to_move is None, coach.unit, coach.outcome, deal.unscored
            )
        self.stage.redraw()

    @property
    def deal(self) -> Deal:
        return self.deals[self.step]

    def view(self) -> View:
        return self.deal.view(*self.seats, *(range(self.deal.players) if self.revealed else ()))

    def table_view(self) -> TableView:
        mover = self.deal.to_move
        holder = mover if mover is not None and mover in self.seats else self.seats[0]
        return truthful_table_view(self.deal, self.look(self.view(), holder))

    # Commands.

    def turn_to(self, step: int) -> None:
        self.step = min(max(step, 0), self.last)
        self.stage.redraw()

    def _to_decision(self, way: int) -> None:
        """The next of the learner's decisions, round and round by way of the summary."""
        stops = [*(choice.step for choice in self.choices), self.last][::way]
        self.turn_to(next((step for step in stops if (step - self.step) * way > 0), stops[0]))

    def _to_fault(self) -> None:
        assert self.review
        steps = [*(decision.step for decision in self.review.worst()), self.last]
        self.turn_to(steps[(steps.index(self.step) + 1) % len(steps) if self.step in steps else 0])

    def _reveal(self) -> None:
        self.revealed = not self.revealed
        self.stage.redraw()

    def attempt(self, move: str) -> None:
        """A click on one of the alternatives tries the deal again with it."""
        if self._can_retry() and move in self.deal.codes:
            self.stage.retry(self.deal, self.deal.play(move))

    def _can_retry(self) -> bool:
        # The bots cannot play hands that a record leaves out.
        return self.deal.to_move is not None and not self.deal.position.unseen

    def commands(self) -> list[Command]:
        words, faults = self.words, bool(self.review and self.review.worst())
        retry = Command("enter", words("review.do.retry"), lambda: self.stage.retry(self.deal, self.deal))
        worst = Command("n" if self._can_retry() else "n enter", words("review.do.worst"), self._to_fault)
        other = Command("s", words("review.do.seat"), self.stage.next_seat)
        return [
            *([retry] if self._can_retry() else []),
            *([worst] if faults else []),
            Command("down", words("review.do.decision"), partial(self._to_decision, 1), sign="↑↓"),
            Command("up", words("review.do.decision-back"), partial(self._to_decision, -1), on_bar=False),
            Command("right space", words("review.do.step"), lambda: self.turn_to(self.step + 1), sign="←→"),
            Command("left", words("ui.do.step-back"), lambda: self.turn_to(self.step - 1), on_bar=False),
            Command("home", words("review.start"), partial(self.turn_to, 0), on_bar=False),
            Command("end", words("review.do.summary"), partial(self.turn_to, self.last)),
            Command("o", words("match.close-hands" if self.revealed else "match.open-hands"), self._reveal),
            *([other] if self.deals[-1].to_move is None and not self.deal.setup.unseen else []),
        ]

    # Text.

    def blocks(self) -> Shown:
        top = self._graph(self.review) if self.review else self._progress()
        if self.step < self.last:
            return spaced(top, *self._moment()), []
        return (spaced(top, *self._summary(self.review)) if self.review else top), []

    def _progress(self) -> list[Block]:
        if self.refusal:
            return [line(self.words.say(self.refusal), "bad")]
        done, count = len(self.decisions), len(self.choices)
        return [
            line(self.words("review.progress", done=done, count=count), "hint"),
            line(meter(done / (count + 1), 24), "code"),
        ]

    def _graph(self, review: Review) -> list[Block]:
        words, decisions = self.words, review.decisions
        if review.unscored:
            return []
        marks = ["", *(SIGNS.get(decision.grade, "") for decision in decisions), ""]
        here = len(marks) - 1 if self.step == self.last else sum(each.step <= self.step for each in decisions)
        marks[here] = "▲"
        graph, height = review.graph(), 5 if self.stage.roomy else 3
        chart = Chart(graph.values, graph.low, graph.high, graph.sign, "", "", height, marks)
        return [line(words.say(graph.title), "quiet"), chart]

    def _summary(self, review: Review) -> list[list[Block]]:
        words = self.words
        worst = [
            line(
                reviews.headline(each, words),
                GRADE_STYLES[each.grade],
                f"{SIGNS[each.grade]} ",
                partial(self.turn_to, each.step),
            )
            for each in review.worst()
        ]
        width = max(len(figure) for figure, _ in review.accounts())
        accounts = [line(words.say(name), "", f"{figure:>{width}} ") for figure, name in review.accounts()]
        return [
            [line(words.say(review.summary()), "goal"), *worst],
            [line(words.say(review.unscored), "quiet")]
            if review.unscored
            else [line(words(f"review.unit.{review.unit}"), "quiet"), *accounts],
        ]

    def _moment(self) -> list[list[Block]]:
        """The move that was made from the position on the table."""
        words, view, decision = self.words, self.view(), self.decisions.get(self.step)
        if decision:
            first, *rest = decision.comment()
            style = GRADE_STYLES.get(decision.grade, "hint")
            played = words(
                "review.played", seat=Seat(view.position.turn), move=view.game.describe_move(decision.move)
            )
            return [
                [line(played, "goal", "▶ "), line(words.say(first), style), line(words.paragraph(rest))],
                alternatives(
                    decision.view, advise(decision.view, decision.evaluation), words, self.stage.roomy
                ),
            ]
        move = self.deals[self.step + 1].view(*view.seats).move
        assert move is not None
        news = told([note for note in view.notes if not note.routine], view.game.name, words, bullet="· ")
        played = words("review.played", seat=Seat(view.position.turn), move=view.game.describe_move(move))
        return [news, [line(played, "", "▶ ")]]
