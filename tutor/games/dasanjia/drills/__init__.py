"""打三家's themes. The coach names each move's tactic; a theme says when that makes a fair drill of it."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from tutor.coach.search import Rollouts
from tutor.core.notes import Note, Seat
from tutor.course.drills.drill import LEARNER, Drill, Keys, view_of
from tutor.course.drills.theme import STAGES, Case, Find, Theme
from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.coach.tactics import given_room, kept_back, names_for
from tutor.games.dasanjia.drills.counting import TributeCount
from tutor.games.dasanjia.drills.positions import FEW_RANKS, decisions, other_counts, other_owners, tributes
from tutor.games.dasanjia.rules.position import GIVING, PASS, PLAYING
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS
from tutor.games.dasanjia.rules.sets import ACE, LITTLE, TRIBUTE_CARDS, rank_of
from tutor.rules.bits import size
from tutor.rules.records import from_keys
from tutor.rules.view import View

SHORT = 2  # a hand is short if one more play of the trick's size would leave it this many cards at most
JACK = ACE - 3
FAR = 3  # ranks; a lone card this far above a set may be too good to give to an opponent
WARD = 4  # the partner whom the learner can shield


def named(table: Reading, *tactics: str) -> list[int]:
    return [move for move in table.moves if any(name in tactics for name in names_for(table, move))]


def besides(table: Reading, moves: list[int]) -> list[int]:
    return [move for move in table.moves if move not in moves]


def is_short(table: Reading, seat: int, cards: int) -> bool:
    return table.count(seat) <= size(cards) + SHORT


def slipping(table: Reading) -> Iterator[Case]:
    # A drill's slip is plainly a small card: no higher than a jack, and not the best in the hand.
    for slip in named(table, "dian"):
        if rank_of(slip) > JACK or slip == ranks_in(table.hand)[-1]:
            continue
        small = [play for play in table.plays if rank_of(play) < ACE]
        # Beginners hold back on a partner's card, and the wary block a short hand that needs no blocking.
        baits = [PASS] if table.is_partner(table.position.owner) else []
        baits += named(table, "kang") if is_short(table, table.next, slip) else []
        yield Case("dasanjia.slip", False, [slip], small, baits)
        yield Case("dasanjia.slip", True, besides(table, [slip]), besides(table, [slip]), [slip])


def blocking(table: Reading) -> Iterator[Case]:
    blocks = named(table, "kang", "kang-lead")
    rule = "dasanjia.block" if table.position.top else "dasanjia.block-lead"
    cheap = [kept_back(table, block) for block in blocks]
    # A sure winner that leaves one last play is a way out, whoever plays next.
    true_blocks = [
        block
        for block in blocks
        if is_short(table, table.next, block)
        and not (table.is_unbeatable(block) and len(ranks_in(table.hand & ~block)) == 1)
    ]
    if true_blocks:
        yield Case(rule, False, true_blocks, [*blocks, *named(table, "outsize")], cheap)
    if blocks:
        yield Case(rule, True, cheap, besides(table, [*blocks, PASS]), blocks)


def making_room(table: Reading) -> Iterator[Case]:
    if named(table, "guo") and any(is_short(table, seat, table.position.top) for seat in given_room(table)):
        yield Case("dasanjia.make-room", False, [PASS], [PASS], table.plays)
        yield Case("dasanjia.make-room", True, table.plays, table.plays, [PASS])


def feeding(table: Reading) -> Iterator[Case]:
    if feeds := named(table, "feed"):
        same_size = [play for play in table.plays if size(play) in map(size, feeds)]
        yield Case("dasanjia.feed", False, feeds, same_size)
        yield Case("dasanjia.feed", True, besides(table, feeds), besides(table, feeds), feeds)


def escaping(table: Reading) -> Iterator[Case]:
    if escapes := named(table, "escape"):
        yield Case("dasanjia.escape", False, escapes, escapes)
        yield Case("dasanjia.escape", True, besides(table, escapes), besides(table, escapes), escapes)


def shouldering(table: Reading) -> Iterator[Case]:
    stays = named(table, "ting")
    if stays:
        # Unless it turns down going out, a pass might be right for some other reason.
        yield Case(
            "dasanjia.shoulder", False, stays, stays, table.plays, paired=table.hand not in table.plays
        )
    if table.position.finished and table.count((table.seat + WARD) % SEATS):
        leaving = [
            play for play in table.plays if play not in stays and (table.position.top or table.goes_out(play))
        ]
        yield Case("dasanjia.shoulder", True, leaving, leaving, besides(table, leaving), paired=not stays)


def payer_of(table: Reading) -> int:
    return table.position.house.exchanges[table.position.given][1]


def giving(table: Reading) -> Iterator[Case]:
    gifts = {table.position.spends(move): move for move in table.moves}
    low = sorted(card for card in gifts if not card & TRIBUTE_CARDS)
    spare = next(filter(table.is_whole, low), 0)
    # Were the lone card also the lowest, there would be nothing to weigh.
    if spare and spare != low[0]:
        yield Case("dasanjia.spare", False, [gifts[spare]], [gifts[card] for card in low], [gifts[low[0]]])
        far_lower = [gifts[card] for card in low if rank_of(card) <= rank_of(spare) - FAR]
        if far_lower and not table.is_partner(payer_of(table)):
            lower = [gifts[card] for card in low if card < spare]
            yield Case("dasanjia.spare", True, far_lower, lower, [gifts[spare]])


class Tactic(Theme):
    second_opinion = "varied"
    vague_reasons = ("advice-dasanjia.hold.higher",)
    third_opinion: Rollouts | None = "plain"

    def __init__(
        self,
        name: str,
        rule: str,
        define: Callable[[Reading], Iterator[Case]],
        **wanted: tuple[int, int],
    ) -> None:
        super().__init__(name, "dasanjia", f"dasanjia.{rule}")
        self.define = define
        self.wanted: Mapping[str, tuple[int, int]] = wanted

    def cases(self, view: View) -> list[Case]:
        table = Reading(view)
        return list(self.define(table)) if self.is_a_question(table) else []

    def is_a_question(self, table: Reading) -> bool:
        """A last card is none, nor is a hand that can go out at once."""
        return table.position.phase == PLAYING and size(table.hand) > 1 and table.hand not in table.plays

    def is_worth_sampling(self, view: View, case: Case) -> bool:
        """Before the ending, a wide margin nearly always comes of having few moves to choose from."""
        return self.stage(view) == STAGES[-1] or len(view.position.moves()) <= 3

    def stage(self, view: View) -> str:
        """By thirds of the pack."""
        cards = sum(view.position.counts)
        return STAGES[(cards <= 36) + (cards <= 18)]

    def finds(self, rng: Random) -> Iterator[Find]:
        return decisions(rng)

    def goal(self, drill: Drill) -> Note:
        """With open hands the best result is known, so the learner is told what to play for."""
        if not drill.open:
            return super().goal(drill)
        best = drill.figures[drill.answers[0]]
        second = max(
            (found for found in drill.figures.values() if found.value < best.value),
            key=lambda found: found.value,
        )
        if best.chance:
            return Note("drill.goal.sweep" if second.chance else "drill.goal.mark")
        return Note("drill.goal.no-sweep" if second.match_chance else "drill.goal.no-bust")

    def footnotes(self, drill: Drill) -> list[Note]:
        return [] if drill.open else [Note("drill.costs.tribute")]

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
        return table.count(table.next) in map(size, case.needs) and sum(view.position.counts) <= 26


class Shouldering(Tactic):
    """Each position is given tallies that put the learner's right-hand partner one 条 from 冒."""

    for_the_match = True
    third_opinion = None  # plain players pay no heed to the tallies

    def is_a_question(self, table: Reading) -> bool:
        return table.position.phase == PLAYING and size(table.hand) > 1

    def finds(self, rng: Random) -> Iterator[Find]:
        marks = [rng.randrange(3), rng.randrange(1, 4)] * 3
        marks[WARD] = MARKS_TO_LOSE - 1
        for find in decisions(rng):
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
        needed, bait = (rank_of(table.position.spends(min(moves))) for moves in (case.needs, case.baits))
        if case.opposite:
            return needed <= 1 and bait >= JACK - 2 and payer_of(table) != table.next
        return needed <= 3

    def finds(self, rng: Random) -> Iterator[Find]:
        return tributes(rng)

    def goal(self, drill: Drill) -> Note:
        view = drill.deal().view(LEARNER)
        table = Reading(view)
        payer, paid = payer_of(table), table.hand & table.position.shown[LEARNER]
        side = "partner" if table.is_partner(payer) else "opponent"
        return Note(f"drill.goal.give-{side}", seat=Seat(payer), cards=table.position.names(paid))

    def background(self, view: View) -> list[Note]:
        """What the other owers paid, and to whom."""
        told = ("dasanjia.eat.second", "dasanjia.eat.third", "dasanjia.tribute.none")
        return [note for note in view.notes if note.key in told]

    def twins(self, keys: Keys, rng: Random) -> Iterator[tuple[str, Keys]]:
        return iter(())


COUNT = TributeCount
THEMES = (
    Tactic(
        "dian",
        "slip",
        slipping,
        open=(190, 95),
        ending=(135, 55),
        middle=(70, 28),
        paired=(25, 25),
        opening=(25, 10),
    ),
    Blocking("kang", "block", blocking, open=(180, 80), ending=(205, 65), middle=(7, 30), paired=(45, 45)),
    Tactic(
        "guo", "make-room", making_room, open=(100, 50), ending=(65, 25), middle=(45, 15), paired=(15, 15)
    ),
    Tactic("feed", "feed", feeding, open=(60, 30), ending=(55, 20), middle=(15, 10)),
    Tactic("escape", "escape", escaping, open=(75, 35), ending=(65, 25), middle=(20, 10)),
    Shouldering("ting", "shoulder", shouldering, open=(35, 10), ending=(40, 10), paired=(20, 20)),
    Giving("give", "spare", giving, opening=(32, 16)),
)
