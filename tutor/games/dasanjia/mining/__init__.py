"""How the drills of each of 打三家's themes are found, and how many."""

from collections.abc import Callable, Iterator
from random import Random

from tutor.coach.trials import Rollouts
from tutor.course.drills.drill import LEARNER, Keys, view_of
from tutor.course.drills.mining.playing import Played
from tutor.course.drills.mining.recipe import ENDING, MIDDLE, OPENING, Case, Find, Recipe, Wanted
from tutor.course.drills.theme import Theme
from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.drills import themes
from tutor.games.dasanjia.drills.themes import payer_of
from tutor.games.dasanjia.mining.cases import (
    JACK,
    WARD,
    blocking,
    escaping,
    feeding,
    giving,
    is_short,
    making_room,
    shouldering,
    slipping,
)
from tutor.games.dasanjia.mining.positions import (
    FEW_RANKS,
    decisions,
    fresh_deal,
    other_counts,
    other_owners,
    tributes,
)
from tutor.games.dasanjia.rules.position import GIVING, PLAYING
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE
from tutor.games.dasanjia.rules.sets import LITTLE, TRIBUTE_CARDS, rank_of
from tutor.rules.bits import size
from tutor.rules.deal import Deal
from tutor.rules.records import from_keys
from tutor.rules.view import View


class Tactic(Recipe):
    second_opinion = "varied"
    third_opinion: Rollouts | None = "plain"

    def __init__(self, theme: Theme, define: Callable[[Reading], Iterator[Case]], **wanted: Wanted) -> None:
        super().__init__(theme)
        self.define = define
        self.wanted = wanted

    def cases(self, view: View) -> list[Case]:
        table = Reading(view)
        if not self.is_a_question(table):
            return []
        return list(self.define(table))

    def is_a_question(self, table: Reading) -> bool:
        """A last card is none, nor is a hand that can go out at once."""
        return table.position.phase == PLAYING and size(table.hand) > 1 and table.hand not in table.plays

    def is_worth_sampling(self, view: View, case: Case) -> bool:
        """Before the ending, a wide margin nearly always comes of having few moves to choose from."""
        return self.stage(view) == ENDING or len(view.position.moves()) <= 3

    def stage(self, view: View) -> str:
        """By thirds of the pack."""
        cards = sum(view.position.counts)
        if cards > 36:
            return OPENING
        if cards > 18:
            return MIDDLE
        return ENDING

    def fresh_deal(self, rng: Random) -> Deal:
        return fresh_deal(rng)

    def finds(self, played: Callable[[], Played], rng: Random) -> Iterator[Find]:
        return decisions(played())

    def twins(self, keys: Keys, rng: Random) -> Iterator[tuple[str, Keys]]:
        yield from (("count", twin) for twin in other_counts(keys, rng))
        yield from (("owner", twin) for twin in other_owners(keys))


class Blocking(Tactic):
    def is_worth_sampling(self, view: View, case: Case) -> bool:
        """A block is worth much only against a hand that one play would empty."""
        table = Reading(view)
        if case.opposite:
            # Against a long hand, nobody is tempted to block with a joker, or with one of two last cards.
            lowest = min(case.baits, key=rank_of)
            tempts = is_short(table, table.next, lowest) or (
                rank_of(lowest) < LITTLE and size(table.hand) > 2
            )
            return tempts and super().is_worth_sampling(view, case)
        one_play_left = table.count(table.next) in map(size, case.needs)
        return one_play_left and sum(view.position.counts) <= 26


class Shouldering(Tactic):
    """Each position is given tallies that put the learner's right-hand partner one 条 from 冒."""

    third_opinion = None  # plain players pay no heed to the tallies

    def is_a_question(self, table: Reading) -> bool:
        return table.position.phase == PLAYING and size(table.hand) > 1

    def finds(self, played: Callable[[], Played], rng: Random) -> Iterator[Find]:
        marks = [rng.randrange(3), rng.randrange(1, 4)] * 3
        marks[WARD] = MARKS_TO_LOSE - 1
        for find in decisions(played()):
            table = Reading(find.view)
            if table.position.finished and size(table.hand) <= 3:
                keys = {**find.keys(), "marks": marks}
                yield Find(view_of(from_keys(keys), open=True), keys.copy)

    def twins(self, keys: Keys, rng: Random) -> Iterator[tuple[str, Keys]]:
        marks = list(keys["marks"])
        marks[WARD] = marks[LEARNER]
        yield "marks", {**keys, "marks": marks}


class Giving(Tactic):
    """The learner is 大贡 and gives first, so the tribute is all that has happened in the deal."""

    def is_a_question(self, table: Reading) -> bool:
        return table.position.phase == GIVING

    def is_worth_sampling(self, view: View, case: Case) -> bool:
        """The margin is wide only in a hand of few plays and few winners, whose answer is a very low card."""
        table = Reading(view)
        if len(ranks_in(table.hand)) > FEW_RANKS or size(table.hand & TRIBUTE_CARDS) > 2 + case.opposite:
            return False
        needed = rank_of(table.position.spends(min(case.needs)))
        bait = rank_of(table.position.spends(min(case.baits)))
        if case.opposite:
            return needed <= 1 and bait >= JACK - 2 and payer_of(table.position) != table.next
        return needed <= 3

    def finds(self, played: Callable[[], Played], rng: Random) -> Iterator[Find]:
        return tributes(rng)

    def twins(self, keys: Keys, rng: Random) -> Iterator[tuple[str, Keys]]:
        return iter(())


RECIPES = (
    Tactic(
        themes.SLIP,
        slipping,
        open=Wanted(190, 95),
        ending=Wanted(135, 55),
        middle=Wanted(70, 28),
        paired=Wanted(25, 25),
        opening=Wanted(25, 10),
    ),
    Blocking(
        themes.BLOCK,
        blocking,
        open=Wanted(180, 80),
        ending=Wanted(205, 65),
        middle=Wanted(7, 30),
        paired=Wanted(45, 45),
    ),
    Tactic(
        themes.MAKE_ROOM,
        making_room,
        open=Wanted(100, 50),
        ending=Wanted(65, 25),
        middle=Wanted(45, 15),
        paired=Wanted(15, 15),
    ),
    Tactic(themes.FEED, feeding, open=Wanted(60, 30), ending=Wanted(55, 20), middle=Wanted(15, 10)),
    Tactic(themes.ESCAPE, escaping, open=Wanted(75, 35), ending=Wanted(65, 25), middle=Wanted(20, 10)),
    Shouldering(
        themes.SHOULDER, shouldering, open=Wanted(35, 10), ending=Wanted(40, 10), paired=Wanted(20, 20)
    ),
    Giving(themes.GIVE, giving, opening=Wanted(32, 16)),
)
