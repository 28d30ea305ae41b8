"""One drill: the learner's move, the verdict on it, and the deal played out to show why."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.advice import nudge
from tutor.coach.evaluation import Evaluation
from tutor.core.notes import Note, Seat
from tutor.course.drills.briefing import reasons, typicality, voids
from tutor.course.drills.drill import LEARNER, Drill, Layout, view_of
from tutor.course.drills.replies import solve_open
from tutor.course.drills.themes import all_themes
from tutor.rules.deal import Deal
from tutor.rules.view import View
from tutor.ui.activities.activity import Shown
from tutor.ui.activities.playing import Playing
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.comparison import comparison
from tutor.ui.narration import lesson_command

if TYPE_CHECKING:
    from tutor.ui.screens.stage import Stage


class Verdict(NamedTuple):
    before: Deal
    evaluation: Evaluation
    move: int

    @property
    def right(self) -> bool:
        return self.evaluation.option(self.move).equal


class Drilling(Playing):
    def __init__(
        self, stage: Stage, drill: Drill, judged: Callable[[bool], None], onward: Callable[[], None]
    ) -> None:
        """`judged` hears of the first try alone, before its verdict shows. `onward` leaves the drill."""
        self.start = drill.deal()
        super().__init__(stage, self.start, (LEARNER,))
        self.drill, self.judged, self.onward = drill, judged, onward
        self.tried = self.hinted = False
        self.told: set[Deal] = set()  # the positions whose answer has been given away
        self._begin(self.start)

    def _begin(self, deal: Deal) -> None:
        self.verdict: Verdict | None = None
        # While a line is being shown, every hand is open and no move is the learner's.
        self.showing = self.running = self.gave_up = False
        self.shown_layout: Layout | None = None
        self.script: list[str] = []
        self.go_to(deal)

    def view(self) -> View:
        return view_of(self.deal, self.drill.open or self.showing)

    @property
    def my_turn(self) -> bool:
        playing = self.drill.open or self.deal is self.start
        return super().my_turn and playing and not self.showing and len(self.deal.codes) > 1

    @property
    def playing_on(self) -> bool:
        """Whether the learner is taking an open drill to its end."""
        return self.drill.open and not self.showing and self.deal.to_move is not None

    @property
    def takes_cards(self) -> bool:
        return super().takes_cards and not self.showing

    # Judging.

    def _evaluate(self, deal: Deal) -> Evaluation:
        if deal is self.start:
            return self.drill.evaluation(deal)
        return solve_open(deal)

    def _judge(self, right: bool) -> None:
        if not self.tried:
            self.tried = True
            self.judged(right)

    def make(self, deal: Deal) -> None:
        assert deal.move is not None
        # A move may be written with suits where they mean nothing, so it is known by its name.
        verdict = Verdict(self.deal, self._evaluate(self.deal), self.deal.codes[deal.move])
        self._judge(verdict.right)
        self.verdict = verdict if self.deal is self.start or not verdict.right else None
        if verdict.right:
            self.go_to(deal)
        else:
            self._show(self.deal, deal.move, self.drill.layout_against(deal.move))

    def _show(self, before: Deal, move: str, layout: Layout | None) -> None:
        self.told.add(before)
        self.showing, self.running, self.shown_layout = True, False, layout
        self.script = layout.after(move) if layout else []
        self.go_to((self.drill.deal(layout) if layout else before).play(move))

    def show_me(self) -> None:
        """Plays the answer out, on the same cards as any wrong move that has just been."""
        self.gave_up = True
        self._judge(False)
        before = self.deal if self.my_turn else self.verdict.before if self.verdict else self.start
        evaluation = self._evaluate(before)
        self.verdict = Verdict(before, evaluation, evaluation.best)
        layout = self.shown_layout or next(iter(self.drill.layouts), None)
        self._show(before, before.game.write_move(evaluation.best), layout)
        self.stage.redraw()

    def retry(self) -> None:
        self._begin(self.verdict.before if self.verdict else self.start)
        self.stage.redraw()

    def _hint(self) -> None:
        self.hinted = True
        self.stage.redraw()

    def explain(self) -> None:
        """After a verdict, "why?" is about that. Made-up hands are not told as if they had been dealt."""
        from tutor.ui.screens.why import WhyScreen

        if not (verdict := self.verdict) or not self.showing:
            return super().explain()
        played_on = len(self.deal.history()) > len(verdict.before.history()) + 1
        view = self.view() if played_on else view_of(verdict.before, self.drill.open)
        self.stage.app.push_screen(
            WhyScreen([view], self.you, verdict=lambda: self.blocks()[0], at_verdict=not played_on)
        )
        return None

    # Playing out.

    def delay(self) -> float | None:
        moving = self.running if self.showing else self.playing_on and not self.my_turn
        seconds = self.pace() if moving and self.deal.to_move is not None else None
        return seconds and seconds * 0.6

    def _advance(self) -> None:
        deal = self.deal
        if self.script:
            self.go_to(deal.play(self.script.pop(0)))
        else:
            only, *others = deal.codes.values()
            self.go_to(deal.play_code(self._evaluate(deal).best if others else only))

    def go_on(self) -> None:
        self._advance()
        self.stage.redraw()

    def _step(self) -> None:
        self.running = False
        self.go_on()

    def _run(self) -> None:
        self.running = True
        self.go_on()

    def _finish(self) -> None:
        while self.deal.to_move is not None:
            self._advance()
        self.stage.redraw()

    def commands(self) -> list[Command]:
        words, onward = self.words, self.words("drill.do.next")
        if self.my_turn:
            main = [*self.moving(), Command("h", words("ui.do.hint"), self._hint)]
        elif self.playing_on:
            main = self.waiting()
        elif self.showing and self.deal.to_move is not None:
            label, run = ("to-end", self._finish) if self.running else ("play-out", self._run)
            main = [
                Command("enter", words(f"drill.do.{label}"), run),
                Command("n space", words("ui.do.step"), self._step),
            ]
        else:
            main = [Command("enter", onward, self.onward)]
        show_me = Command("s", words("ui.do.show-me"), self.show_me, on_bar=not self.gave_up)
        if not self.tried:
            return [*main, show_me, *self.asking()]
        return [
            *main,
            Command("]", onward, self.onward, on_bar=main[0].label != onward),
            Command("r u", words("ui.do.retry"), self.retry, on_bar=self.deal is not self.start),
            show_me,
            *lesson_command(self.stage.app, self.drill.rule, self.drill.game),
            *self.asking(),
        ]

    # Text.

    def counter(self) -> list[str]:
        """The answer rests on it, so it is shown whatever the setting."""
        if self.drill.open or self.showing or not (self.my_turn or self.stage.roomy):
            return []
        return [self.words("table.counter"), *self.layout.counter(view_of(self.start, False), self.words)]

    def blocks(self) -> Shown:
        say, verdict, theme = self.words.say, self.verdict, all_themes()[self.drill.theme]
        goal = [line(say(theme.goal(self.drill)), "goal", "▶ ")]
        hint = [line(say(nudge(self.view())), "hint", "? ")] if self.hinted and self.my_turn else []
        refusal, progress = self.refusal(), self._progress()
        if verdict is None:
            return spaced(goal, progress or self._known(), hint, refusal), [
                *hint,
                *refusal,
            ] or progress or goal
        view = view_of(verdict.before, self.drill.open)
        heading = [self._heading(verdict)]
        why = [line(say(note), bullet="  ") for note in reasons(view, verdict.evaluation, verdict.move)]
        if self.drill.opposite and verdict.before is self.start:
            why.insert(0, line(self.words(f"drill.trap.{theme.name}"), "hint", "  "))
        # At the learner's next turn the figures go, so that they are not taken for that turn's.
        table: list[Block] = []
        if not self.my_turn:
            table = comparison(view, verdict.evaluation, self.words, verdict.move, theme.for_the_match)
            table += [line(say(note), "quiet") for note in theme.footnotes(self.drill)]
        moved_on = self.my_turn or self.deal.to_move is None
        focus = [*hint, *refusal] or (progress if moved_on and progress else heading)
        return spaced([*heading, *why], table, progress, hint, refusal), focus

    def _heading(self, verdict: Verdict) -> Block:
        describe = self.start.game.describe_move
        moves = {"move": describe(verdict.move), "best": describe(verdict.evaluation.best)}
        if self.gave_up:
            return line(self.words("drill.verdict.shown", **moves), "hint", "○ ")
        if verdict.right and verdict.before in self.told:
            return line(self.words("drill.verdict.copied", **moves), "hint", "○ ")
        if verdict.right:
            return line(self.words("drill.verdict.right", **moves), "good", "✓ ")
        case = "wrong" if verdict.before is self.start else "slip"
        return line(self.words(f"drill.verdict.{case}", **moves), "bad", "✗ ")

    def _known(self) -> list[Block]:
        """What the answer may rest on, and the table does not draw."""
        view, words = self.view(), self.words
        notes = [*voids(view), *all_themes()[self.drill.theme].background(view)]
        turns = view.latest_moves()
        if (
            len({seat for seat, _ in turns}) < len(turns)
            and view.before
            and view.before.position.round == view.position.round
        ):
            told = [
                words("drill.turn", seat=Seat(seat), move=view.game.describe_move(move))
                for seat, move in turns
            ]
            notes.append(Note("drill.so-far", turns=" → ".join(told)))
        return [line(words.say(note), "quiet", "· ") for note in notes]

    def _progress(self) -> list[Block]:
        """What is going on at the table, once the first move is made."""
        words, verdict, over = self.words, self.verdict, self.deal.to_move is None
        if self.deal is self.start or not (self.showing or self.drill.open):
            return []
        if self.shown_layout and verdict and not verdict.right:
            about = typicality(self.drill, self.start.game.write_move(verdict.move))
        elif self.showing:
            about = Note("drill.playing.layout" if self.shown_layout else "drill.playing.best")
        else:
            about = Note("drill.playing.done" if over else "drill.playing.on")
        ending = [note for note in self.view().notes if not note.routine] if over else []
        result = [line(words.say(note), bullet="· ") for note in ending if note.rule == ending[-1].rule]
        failed = over and verdict and not verdict.right
        compare = [line(words("drill.playing.compare"), "quiet", "· ")] if failed else []
        return [line(words.say(about), "hint", "▶ "), *result[:1], *compare]
