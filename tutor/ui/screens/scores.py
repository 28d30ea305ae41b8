"""A match's score sheet."""

from rich.text import Text

from tutor.rules.match import Match
from tutor.table import layout_for
from tutor.ui.blocks import Block, Grid, line, spaced, styled
from tutor.ui.commands import Command
from tutor.ui.screens.pages import TextScreen
from tutor.words import Words


class ScoreScreen(TextScreen):
    HELP = "help.scores"

    def __init__(self, match: Match, you: int | None) -> None:
        super().__init__()
        self.match = match
        self.you = you

    def heading(self) -> str:
        return self.words("match.scores")

    def commands(self) -> list[Command]:
        return [Command("z enter", self.words("why.close"), self.leave), *super().commands()]

    def blocks(self) -> list[Block]:
        words = Words(self.words.lang, self.you)
        verdict = []
        if self.match.verdict:
            verdict = [line(words.say(self.match.verdict), "heading")]
        return spaced(verdict, [self._sheet(words)], self._house_rules(words))

    def _sheet(self, words: Words) -> Grid:
        match = self.match
        players = match.deal.players
        names = [
            words("ui.role.you") if seat == self.you else str(words.seat(seat)) for seat in range(players)
        ]
        rows = [[words("match.deal"), *names]]
        starting = match.game.totals(players, [])
        if any(starting):
            rows.append([words("match.at-start"), *map(str, starting)])
        for number, deal in enumerate(match.deals, 1):
            if deal.scores is not None:
                rows.append([str(number), *(words("match.gain", points=score) for score in deal.scores)])
        cells = [list(map(styled, row)) for row in rows]
        layout = layout_for(match.game.name)
        totals = [
            styled(layout.tally(total, self.app.settings) or "0", "goal") for total in match.totals or ()
        ]
        return Grid([*cells, [Text(words("match.total"), "goal"), *totals]])

    def _house_rules(self, words: Words) -> list[Block]:
        rows: list[Block] = []
        for name, value in self.match.deal.rules.items():
            rule, setting = self.match.game.describe_rule(name, value)
            rows.append(line(words("ui.setting", name=words.say(rule), value=words.say(setting)), "quiet"))
        return rows
