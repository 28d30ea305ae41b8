"""One drill, with all that is needed to judge an answer and to show why, so that the app need not search."""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

lazy import tomli_w

from tutor.rules.deal import Deal, Move
from tutor.rules.records import from_keys
from tutor.rules.view import View
lazy from tutor.coach.evaluation import Evaluation, Option
lazy from tutor.coach.game_coach import coach_for
lazy from tutor.coach.playbook import playbook_for

LEARNER = 0  # the seat to move in every drill
LEVELS = (1200, 1450)  # the ratings at which the second and third difficulties begin

Keys = Mapping[str, Any]  # a record, as its TOML keys


class Figures(NamedTuple):
    """What the proof found of one move. The first five are as in the coach's `Option`."""

    value: float
    error: float
    chance: float
    match_chance: float | None
    leaning: float
    worse: float  # the share of layouts in which it ends worse than the best move
    better: float


class Layout(NamedTuple):
    """One way in which the unseen cards may lie, with some first moves played out on it."""

    keys: Keys  # those of the record that differ
    lines: Mapping[str, str]  # by first move: the moves that follow, parted by commas

    def after(self, move: str) -> list[str]:
        if self.lines[move]:
            return self.lines[move].split(",")
        return []


@dataclass(frozen=True)
class Drill:
    id: str
    theme: str
    rule: str  # the skill that it tests, which leads to its lesson
    keys: Keys
    answers: Sequence[Move]
    figures: Mapping[str, Figures]  # for every legal move, the best first
    rating: int
    open: bool = False  # whether every hand is shown
    opposite: bool = False  # the theme's tactic is on offer, and is wrong
    samples: int = 0  # layouts behind the figures; 0 where they are exact
    layouts: Sequence[Layout] = ()
    twin: str = ""  # the id of a drill with the same hand, one cue changed and another answer
    cue: str = ""  # what differs in the twin
    source: Sequence[int] = field(default=(), repr=False)  # the miner's seed, and which of its deals

    @property
    def game(self) -> str:
        return str(self.keys["game"])

    @property
    def fingerprint(self) -> str:
        """What tells its position from others, whatever their themes."""
        return self.id.removeprefix(f"{self.theme}-")

    @property
    def record(self) -> str:
        return tomli_w.dumps(self.keys)

    @property
    def level(self) -> int:
        """The difficulty, from 1 to 3."""
        return 1 + bisect(LEVELS, self.rating)

    @cached_property
    def principle(self) -> str | None:
        """The one that decides the position, if its move is an answer. The bank does not store it."""
        deal = self.deal()
        move, principle = playbook_for(self.game).choose(deal.position)
        return principle if deal.game.write_move(move) in self.answers else None

    def deal(self, layout: Layout | None = None) -> Deal:
        if layout:
            return from_keys({**self.keys, **layout.keys})
        return from_keys(self.keys)

    def layout_against(self, move: str) -> Layout | None:
        """A layout on which a wrong move ends worse than the answer. An open drill needs none."""
        return next((layout for layout in self.layouts if move in layout.lines), None)

    def evaluation(self, deal: Deal) -> Evaluation:
        """The figures as the coach's own, for `deal`, which is this drill's."""
        coach = coach_for(self.game)
        most = self.figures[self.answers[0]].value
        lapses = coach.lapses(deal.position)
        ranking = tuple(
            Option(
                move=deal.codes[Move(move)],
                value=found.value,
                loss=max(0.0, most - found.value),
                error=found.error,
                chance=found.chance,
                match_chance=found.match_chance,
                equal=move in self.answers,
                leaning=found.leaning,
                lapse=lapses.get(deal.codes[Move(move)]),
            )
            for move, found in self.figures.items()
        )
        return Evaluation(
            LEARNER,
            ranking,
            self.samples,
            self.open,
            coach.unit,
            coach.outcome,
            coach.mistake,
            coach.big_mistake,
        )

    def write(self) -> str:
        """One line of the bank."""
        values = {each: getattr(self, each.name) for each in fields(self)}
        kept = {each.name: value for each, value in values.items() if value or each.default is MISSING}
        return json.dumps(kept, separators=(",", ":"))

    @classmethod
    def read(cls, line: str) -> Drill:
        data = json.loads(line)
        data["answers"] = tuple(map(Move, data["answers"]))
        data["figures"] = {move: Figures(*found) for move, found in data["figures"].items()}
        data["layouts"] = tuple(Layout(*layout) for layout in data.get("layouts", ()))
        return cls(**data)


def view_of(deal: Deal, open: bool, seat: int = LEARNER) -> View:
    if open:
        return deal.view(seat, *range(deal.players))
    return deal.view(seat)
