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
        self.match, self.you = match, you

    def heading(self) -> str:
        return self.words("match.scores")

    def commands(self) -> list[Command]:
        return [Command("z enter", self.words("why.close"), self.leave), *super().commands()]

    def blocks(self) -> list[Block]:
        match, words = self.match, Words(self.words.lang, self.you)
        layout, players = layout_for(match.game.name), range(match.deal.players)
        names = [words("ui.role.you") if seat == self.you else str(words.seat(seat)) for seat in players]
        rows = [[words("match.deal"), *names]]
        if any(starting := match.game.totals(len(players), [])):
            rows.append([words("match.at-start"), *map(str, starting)])
        for number, deal in enumerate(match.deals, 1):
            if deal.scores is not None:
                rows.append([str(number), *(words("match.gain", points=score) for score in deal.scores)])
        totals = [styled(layout.tally(total, self.app.settings) or "0", "goal") for total in match.totals]
        sheet = Grid(
            [*([styled(cell) for cell in row] for row in rows), [Text(words("match.total"), "goal"), *totals]]
        )
        verdict = [line(words.say(match.verdict), "heading")] if match.verdict else []
        rules = [
            line(words("ui.setting", name=name, value=value), "quiet")
            for name, value in (
                map(words.say, match.game.describe_rule(*rule)) for rule in match.deal.rules.items()
            )
        ]
        return spaced(verdict, [sheet], rules)
