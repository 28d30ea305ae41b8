"""A deal with the coach at hand: in a match, or as a second try."""

from tutor.activities.coached import CoachedDeal, Phase, Warned, is_stuck
from tutor.activities.intents import Do, Intent
from tutor.activities.match import PlayingMatch
from tutor.activities.second_try import SecondTry
from tutor.advice.hints import thinking
from tutor.core.notes import Note, Seat
from tutor.ui.blocks import Block, line, spaced
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.panels.advice import hint_label, hint_text
from tutor.ui.panels.asides import alert_text, aside_commands, aside_text
from tutor.ui.panels.panel import Look, Panel, Shown
from tutor.ui.panels.table import TableParts
from tutor.ui.table.table_view import TableView


class CoachedPanel(Panel):
    def __init__(self, activity: PlayingMatch | SecondTry, look: Look) -> None:
        self.play: CoachedDeal = activity.play
        self.parts = TableParts(activity.table, look)
        super().__init__(self.parts.look)
        self.frame: MatchFrame | SecondTryFrame
        if isinstance(activity, PlayingMatch):
            self.frame = MatchFrame(activity, self.look)
        else:
            self.frame = SecondTryFrame(activity, self.look)

    def table_view(self) -> TableView | None:
        if self.play.state is Phase.COVERED:
            return None
        return self.parts.table_view(self.play.my_turn)

    def counter(self) -> list[str]:
        return self.parts.counter()

    # Keys.

    def card_letters(self) -> str:
        return self.parts.card_letters(self.play.takes_cards, self.play.my_turn)

    def intent_for(self, key: str) -> Intent | None:
        if key == "escape" and self.play.state is Phase.QUESTIONING:
            return Do.WHY_NOT  # which takes the question back
        if key == "escape" and self.play.asides.is_open:
            return Do.CLOSE_ASIDE
        return None

    def commands(self) -> list[Command]:
        if self.play.state is Phase.COVERED:
            return [self.look.command("enter", "match.ready", Do.UNCOVER)]
        at_any_time = [
            *self.parts.why_and_pace(),
            self.look.command("u", "ui.do.undo", Do.UNDO),
            self.parts.opening_hands(),
        ]
        asides, hints = self.play.asides, self.play.hints
        card = [self.look.playbook_command()] if (hints and hints.shows_search) or asides.principle else []
        return [
            *self._main_commands(),
            *card,
            *aside_commands(asides, self.look),
            *self.frame.commands(at_any_time),
        ]

    def _main_commands(self) -> list[Command]:
        play = self.play
        if play.state is Phase.OVER:
            return [self.look.command("enter", self.frame.onward_label(), Do.ONWARD)]
        if not play.hints or not play.my_turn:
            return [self.parts.stepping()]
        enter, *others = self.parts.moving()
        if is_stuck(play.deal):
            enter = enter._replace(label=self.words("ui.do.onward"))
        return [
            enter,
            *others,
            self.look.command("h", hint_label(play.hints), Do.HINT),
            self.look.command("m", "coach.why-not", Do.WHY_NOT),
        ]

    # Text.

    def text(self) -> Shown:
        play = self.play
        if play.state is Phase.COVERED:
            return Shown([self._hand_over()], [])
        news = self.parts.news()
        now: list[Block] = []
        if play.my_turn:
            now = self.parts.legal_moves()
        elif play.state is Phase.OVER:
            now = self.frame.outcome()
        earlier_hint, hint = hint_text(play.hints, self.look) if play.hints else ([], [])
        remark = self._remark()
        alert, aside = alert_text(play.asides, self.words), aside_text(play.asides, self.words)
        blocks = spaced(news, alert, now, earlier_hint, hint, aside, remark)
        return Shown(blocks, remark or aside or hint or [*(alert or news[-1:]), *now])

    def _hand_over(self) -> Block:
        table = self.play.table
        player = self.words("match.player", number=table.seats[0] + 1)
        return line(self.words("match.hand-over", player=player, seat=self.words.seat(table.holder)), "goal")

    def _remark(self) -> list[Block]:
        refusal = self.parts.refusal()
        match self.play.state:
            case Phase.CHECKING if hints := self.play.hints:
                return [line(self.words.say(thinking(hints.share)), "quiet")]
            case Phase.QUESTIONING:
                return [*refusal, line(self.words("coach.which-move"), "hint", "? ")]
            case Warned(move, grade) if not refusal:
                named = self.play.deal.game.describe_move(move)
                warning = self.words("coach.warning", move=named, grade=Note(f"advice.grade.{grade}"))
                return [line(warning, "bad", "! ")]
        return refusal


class MatchFrame:
    """What a match adds to its deal."""

    def __init__(self, playing: PlayingMatch, look: Look) -> None:
        self.playing = playing
        self.look = look

    def onward_label(self) -> str:
        return "match.again" if self.playing.match.verdict else "match.next-deal"

    def commands(self, at_any_time: list[Command]) -> list[Command]:
        over = self.playing.play.state is Phase.OVER
        return [
            self.look.command("r", "review.do.open", Do.REVIEW, on_bar=over),
            *at_any_time,
            self.look.command("z", "match.scores", Do.SCORES),
        ]

    def outcome(self) -> list[Block]:
        words = self.look.words
        match = self.playing.match
        if ending := self.playing.ending():
            return told(ending, match.game.name, words, "goal", "▶ ")
        tally = self.playing.table.layout.tally
        totals = [
            words("match.standing.seat", seat=Seat(seat), total=tally(total, self.look.settings))
            for seat, total in enumerate(match.totals or ())
        ]
        return [line(words("match.standing"), "goal", "▶ "), line(" / ".join(totals), "goal", "  ")]


class SecondTryFrame:
    """What a second try adds to its deal."""

    def __init__(self, second_try: SecondTry, look: Look) -> None:
        self.second_try = second_try
        self.look = look

    def onward_label(self) -> str:
        return "ui.do.back" if self.second_try.joins_history else "review.do.return"

    def commands(self, at_any_time: list[Command]) -> list[Command]:
        return [self.look.command("r", "ui.do.retry", Do.RETRY), *at_any_time]

    def outcome(self) -> list[Block]:
        results = {"now": self.second_try.table.deal.scores, "then": self.second_try.original.scores}
        return [
            line(self.look.words(f"review.retried.{when}", scores=self._listed(scores)), "goal", "▶ ")
            for when, scores in results.items()
            if scores
        ]

    def _listed(self, scores: tuple[int, ...]) -> str:
        words = self.look.words
        gains = [
            words("review.retried.score", seat=words.seat(seat), points=points)
            for seat, points in enumerate(scores)
            if points
        ]
        return words.series(gains) or "0"
