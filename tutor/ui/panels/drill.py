"""A drill: its goal, the verdict with its reasons, and the line that is played out."""

from tutor.activities.drill import Drilling, Phase, Ruling, Verdict
from tutor.activities.intents import Do
from tutor.coach.advice import nudge
from tutor.core.notes import Note, Seat
from tutor.course.drills.briefing import reasons, typicality, voids
from tutor.course.drills.drill import view_of
from tutor.course.drills.themes import all_themes
from tutor.rules.view import View
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.panels.comparison import comparison
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView

# Each ruling's style and bullet.
MARKS = {
    Ruling.RIGHT: ("good", "✓ "),
    Ruling.COPIED: ("hint", "○ "),
    Ruling.SHOWN: ("hint", "○ "),
    Ruling.WRONG: ("bad", "✗ "),
    Ruling.SLIP: ("bad", "✗ "),
}


class DrillPanel(Panel):
    def __init__(self, activity: Drilling, look: Look) -> None:
        self.activity = activity
        self.drill = activity.drill
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)

    def table_view(self) -> TableView:
        return self.parts.table_view(self.activity.my_turn)

    def counter(self) -> list[str]:
        """The answer rests on it, so it is shown whatever the setting."""
        activity = self.activity
        if activity.table.open or not (activity.my_turn or self.look.roomy):
            return []
        rows = activity.table.layout.counter(view_of(activity.start, open=False), self.words)
        return [self.words("table.counter"), *rows]

    # Keys.

    def card_letters(self) -> str:
        return self.parts.card_letters(self.activity.takes_cards, self.activity.my_turn)

    def commands(self) -> list[Command]:
        activity = self.activity
        command = self.look.command
        commands = self._main_commands()
        if activity.tried:
            enter_does_it = activity.state in (Phase.SOLVED, Phase.LINE_ENDED)
            commands.append(command("]", "drill.do.next", Do.ONWARD, on_bar=not enter_does_it))
            commands.append(command("r u", "ui.do.retry", Do.RETRY, activity.deal is not activity.start))
        shown = activity.verdict is not None and activity.verdict.ruling is Ruling.SHOWN
        commands.append(command("s", "ui.do.show-me", Do.SHOW_ME, on_bar=not shown))
        if activity.tried and activity.lesson:
            commands.append(command("o", "drill.do.lesson", Do.OPEN_LESSON))
        if activity.verdict:
            commands.append(self.look.playbook_command())
        return [*commands, *self.parts.why_and_pace()]

    def _main_commands(self) -> list[Command]:
        command = self.look.command
        step = command("n space", "ui.do.step", Do.PAUSE)
        match self.activity.state:
            case Phase.CHOOSING:
                return [*self.parts.moving(), command("h", "ui.do.hint", Do.HINT)]
            case Phase.JUDGING | Phase.WATCHING:
                return [self.parts.stepping()]
            case Phase.LINE_PAUSED:
                return [command("enter", "drill.do.play-out", Do.PLAY_OUT), step]
            case Phase.LINE_RUNNING | Phase.LINE_RUSHING:
                return [command("enter", "drill.do.to-end", Do.TO_END), step]
            case Phase.SOLVED | Phase.LINE_ENDED:
                return [command("enter", "drill.do.next", Do.ONWARD)]

    # Text.

    def text(self) -> Shown:
        activity = self.activity
        hint: list[Block] = []
        if activity.hinted and activity.my_turn:
            hint = [line(self.words.say(nudge(activity.table.view())), "hint", "? ")]
        refusal = self.parts.refusal()
        progress = self._progress()
        verdict = activity.verdict
        if verdict is None:
            goal = [line(self.words.say(all_themes()[self.drill.theme].goal(self.drill)), "goal", "▶ ")]
            blocks = spaced(goal, progress or self._background(), hint, refusal)
            return Shown(blocks, [*hint, *refusal] or progress or goal)
        heading = [self._heading(verdict)]
        blocks = spaced([*heading, *self._reasons(verdict)], progress, self._figures(verdict), hint, refusal)
        moved_on = activity.my_turn or activity.deal.to_move is None
        latest = progress if moved_on and progress else heading
        return Shown(blocks, [*hint, *refusal] or latest)

    def _heading(self, verdict: Verdict) -> Block:
        describe = verdict.before.game.describe_move
        key = f"drill.verdict.{verdict.ruling.name.lower()}"
        text = self.words(key, move=describe(verdict.move), best=describe(verdict.evaluation.best))
        style, bullet = MARKS[verdict.ruling]
        return line(text, style, bullet)

    def _reasons(self, verdict: Verdict) -> list[Block]:
        blocks: list[Block] = [line(self.words("coach.thinking"), "quiet", "  ")]
        if evaluation := self.activity.reasons.evaluation:
            notes = reasons(view_of(verdict.before, self.drill.open), evaluation, verdict.move)
            blocks = [line(self.words.paragraph(notes), bullet="  ")]
        if self.drill.opposite and verdict.before is self.activity.start:
            blocks.insert(0, line(self.words(f"drill.trap.{self.drill.theme}"), "hint", "  "))
        return blocks

    def _figures(self, verdict: Verdict) -> list[Block]:
        # At the learner's next turn they go, so that they are not taken for that turn's.
        if self.activity.state in (Phase.CHOOSING, Phase.JUDGING):
            return []
        theme = all_themes()[self.drill.theme]
        view = view_of(verdict.before, self.drill.open)
        rows = comparison(view, verdict.evaluation, self.words, verdict.move)
        return [*rows, *(line(self.words.say(note), "quiet") for note in theme.footnotes(self.drill))]

    def _background(self) -> list[Block]:
        """What the answer may rest on, and the table does not draw."""
        view = self.activity.table.view()
        notes = [*voids(view), *all_themes()[self.drill.theme].background(view), *self._long_trick(view)]
        return [line(self.words.say(note), "quiet", "· ") for note in notes]

    def _long_trick(self, view: View) -> list[Note]:
        """The trick so far, once a seat has moved twice in it. The table keeps only each seat's last move."""
        turns = view.latest_moves()
        came_round = len({seat for seat, _ in turns}) < len(turns)
        under_way = view.before is not None and view.before.position.round == view.position.round
        if not (came_round and under_way):
            return []
        describe = view.game.describe_move
        told = [self.words("drill.turn", seat=Seat(seat), move=describe(move)) for seat, move in turns]
        return [Note("drill.so-far", turns=" → ".join(told))]

    def _progress(self) -> list[Block]:
        """What is going on at the table, once the first move is made."""
        activity = self.activity
        if activity.deal is activity.start or not activity.table.open:
            return []
        blocks: list[Block] = [line(self.words.say(self._what_is_played()), "hint", "▶ ")]
        if activity.deal.to_move is not None:
            return blocks
        if ending := [note for note in activity.table.view().notes if not note.routine]:
            result = next(note for note in ending if note.rule == ending[-1].rule)
            blocks.append(line(self.words.say(result), bullet="· "))
        if activity.verdict and not activity.verdict.right:
            blocks.append(line(self.words("drill.playing.compare"), "quiet", "· "))
        return blocks

    def _what_is_played(self) -> Note:
        activity = self.activity
        verdict = activity.verdict
        if activity.shown_layout and verdict and not verdict.right:
            return typicality(self.drill, verdict.before.game.write_move(verdict.move))
        if activity.shown_layout:
            return Note("drill.playing.layout")
        if activity.showing:
            return Note("drill.playing.best")
        return Note("drill.playing.done" if activity.state is Phase.SOLVED else "drill.playing.on")
