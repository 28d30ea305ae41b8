"""The score sheet of a real match."""

from functools import partial

from rich.cells import cell_len, set_cell_size

from tutor.activities.score_keeping import ScoreKeeping
from tutor.core.notes import Note
from tutor.real_table import score_sheet
from tutor.rules.game import Game
from tutor.table import layout_for
from tutor.ui.blocks import Block, Grid, line, spaced, styled
from tutor.ui.commands import Command
from tutor.ui.narration import told
from tutor.ui.screens.choices import Choice, ChoiceScreen
from tutor.ui.screens.dialogues import LineScreen
from tutor.ui.screens.pages import ListScreen
from tutor.ui.widgets.menu import Entry, divided
from tutor.words import Words

MARKS_WIDTH = 5  # columns


def side_sign(game: Game, seat: int) -> str:
    return "▲" if seat in game.side(0) else "△"


def _naming_players(keeping: ScoreKeeping, words: Words) -> Words:
    names = keeping.names or [words("tally.player", number=seat + 1) for seat in keeping.seats]
    return Words(words.lang, None, dict(enumerate(names)))


class TallyScreen(ListScreen):
    HELP = "tally.help"

    def __init__(self, keeping: ScoreKeeping) -> None:
        super().__init__()
        self.keeping = keeping

    @property
    def game(self) -> str:
        return self.keeping.sheet.game.name

    def heading(self) -> str:
        return self.words("real.tally")

    def entries(self) -> list[Entry | None]:
        words = _naming_players(self.keeping, self.words)
        players = [Entry(label, partial(self._enter, seat)) for seat, label in enumerate(self._labels(words))]
        actions = [Entry(f"{each.key_name(words)}  {each.label}", each.run) for each in self._actions()]
        return divided(players, actions)

    def _labels(self, words: Words) -> list[str]:
        sheet = self.keeping.sheet
        layout = layout_for(self.game)
        badges = [""] * len(self.keeping.seats)
        if deal := self.keeping.deal_in_play:
            badges = [plate.badge for plate in layout.scene(deal.view(0), words, self.app.settings).plates]
        name_width = max(map(cell_len, words.names.values()))
        labels = []
        for seat, marks in enumerate(sheet.marks):
            side = side_sign(sheet.game, seat)
            name = set_cell_size(words.names[seat], name_width)
            tally = set_cell_size(layout.tally(marks, self.app.settings), MARKS_WIDTH)
            labels.append(f"{seat + 1} {side} {name} {tally} {badges[seat]}")
        return labels

    def detail(self, index: int) -> list[Block]:
        words = _naming_players(self.keeping, self.words)
        sheet = self.keeping.sheet
        refusal = []
        if self.keeping.refusal:
            refusal = [line(words.say(self.keeping.refusal), "bad", "✗ ")]
        news: list[Block] = [line(words("tally.begin"))]
        if sheet.deals:
            news = told(sheet.news(), self.game, words, bullet="· ")
        return spaced(
            refusal,
            [line(words.say(sheet.prompt()), "goal", "▶ ")],
            news,
            [line(words.say(note), "hint", "· ") for note in sheet.next_deal()],
            self._results(words),
        )

    def _results(self, words: Words) -> list[Block]:
        results = self.keeping.sheet.results()
        if not results:
            return []
        rows = [[words("match.deal"), words("tally.first"), words("tally.marked")]]
        for number, (first, marked) in enumerate(results, 1):
            rows.append([str(number), words.names[first], words("common.move.cards", cards=marked)])
        return [Grid([list(map(styled, row)) for row in rows])]

    def _enter(self, entry: score_sheet.Entry) -> None:
        self.keeping.enter(entry)
        self.redraw()

    def _undo(self) -> None:
        self.keeping.undo()
        self.redraw()

    def _ask_names(self) -> None:
        names = ", ".join(self.keeping.names)
        self.app.push_screen(
            LineScreen("tally.do.names", Note("tally.ask.names"), names, self.keeping.rename)
        )

    def _ask_marks(self) -> None:
        self.app.push_screen(MarksScreen(self.keeping))

    def _turn_tally_style(self) -> None:
        self.app.settings.turn("tally")
        self.redraw()

    def _actions(self) -> list[Command]:
        words = self.words
        sheet = self.keeping.sheet
        actions = [
            Command(decision.key, words(decision.label), partial(self._enter, decision.entry))
            for decision in sheet.decisions()
        ]
        if sheet.entries:
            actions.append(Command("u", words("tally.do.undo"), self._undo))
        actions.append(Command("n", words("tally.do.names"), self._ask_names))
        restyle = words(f"tally.do.{self.app.settings['tally']}")
        actions.append(Command("t", restyle, self._turn_tally_style, on_bar=False))
        if sheet.deals:
            actions.append(Command("m", words("match.again"), partial(self._enter, score_sheet.NEW_MATCH)))
        else:
            actions.append(Command("s", words("tally.do.start"), self._ask_marks))
        return actions

    def takes_key(self, key: str) -> bool:
        for seat in self.keeping.seats:
            if key == str(seat + 1):
                self._enter(seat)
                return True
        return False

    def commands(self) -> list[Command]:
        choose, down, up, *others = super().commands()
        return [choose, *self._actions(), *others, down._replace(on_bar=False), up._replace(on_bar=False)]


class MarksScreen(ChoiceScreen):
    """The marks that everyone has already, for a sheet that is begun in mid-match."""

    HELP = "tally.ask.start"

    def __init__(self, keeping: ScoreKeeping) -> None:
        super().__init__()
        self.keeping = keeping

    def heading(self) -> str:
        return self.words("tally.do.start")

    def actions(self) -> list[Entry]:
        return [Entry(self.words("form.do.done"), self.leave)]

    def choices(self) -> list[Choice]:
        names = _naming_players(self.keeping, self.words).names
        return [
            Choice(names[seat], str(marks), partial(self.keeping.turn_starting_marks, seat))
            for seat, marks in enumerate(self.keeping.sheet.marks)
        ]
