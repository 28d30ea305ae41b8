"""A real 打三家 match's score sheet. Each finishing order is played out, for the rules to judge."""

from random import Random

from tutor.core.notes import Note, Seat, seats
from tutor.errors import TutorError
from tutor.games.dasanjia.rules import GAME
from tutor.games.dasanjia.rules.position import SHOULDERING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS
from tutor.real_table.score_sheet import Decision, ScoreSheet
from tutor.rules.bits import indexes
from tutor.rules.deal import Deal

# Each goes out by beating the one before.
_LAST_CARDS = ("4", "5", "6", "7", "8", "9")
RULES = GAME.read_rules({"ting": "declare"})
TAKE_OR_PASS = (Decision("y", "table.dasanjia.take", "take"), Decision("p", "table.dasanjia.decline", "pass"))


class Tally(ScoreSheet):
    game = GAME
    marks_to_lose = MARKS_TO_LOSE

    @property
    def shouldering(self) -> bool:
        """Whether somebody must say whether to take a partner's 条 (挺条)."""
        going = self.going
        return isinstance(going, DasanjiaPosition) and going.phase == SHOULDERING

    @property
    def marks(self) -> list[int]:
        if not self.finished:
            return self.starting_marks
        return GAME.totals(SEATS, self.finished)

    @property
    def verdict(self) -> Note | None:
        return GAME.verdict(RULES, self.finished)

    def decisions(self) -> list[Decision]:
        if not self.shouldering:
            return []
        return list(TAKE_OR_PASS)

    def play(self, entry: int | str) -> None:
        going = self.going
        if going and self.shouldering:
            if entry not in [decision.entry for decision in TAKE_OR_PASS]:
                raise TutorError(going.demand())
            self.deals[-1] = self.deals[-1].play(str(entry))
            return
        if isinstance(entry, str) or entry not in range(SEATS):
            raise TutorError(Note("tally.ask.next"))
        out: list[int] = []
        if isinstance(going, DasanjiaPosition):
            out += going.finishers()
        if entry in out:
            raise TutorError(Note("tally.wrong.out", seat=Seat(entry)))
        self.deals = [*self.deals[: len(self.finished)], _played([*out, entry], self.marks)]

    def results(self) -> list[tuple[int, tuple[Seat, ...]]]:
        ends = [end for end in self.finished if isinstance(end, DasanjiaPosition)]
        return [(end.finishers()[0], seats(indexes(end.marked))) for end in ends]

    def next_deal(self) -> list[Note]:
        """Who is dealt to first, and who owes tribute."""
        if not self.deals or self.going or self.verdict:
            return []
        last = self.deals[-1].position
        assert isinstance(last, DasanjiaPosition)
        # Seeded, so that a seat drawn by lot stays the same each time that the sheet is shown.
        keys = GAME.shuffle(SEATS, RULES, Random(f"{self.seed}/{len(self.deals)}"), self.finished)
        case = "loser" if last.is_swept() else "marked"
        return [Note(f"tally.dealing.{case}", seat=Seat(keys["dealt_first"])), *GAME.aftermath(last)]


def _played(out: list[int], marks: list[int]) -> Deal:
    """A deal of one card each, in which these seats have gone out in this order."""
    order = [*out, *(seat for seat in range(SEATS) if seat not in out)]
    hands = [_LAST_CARDS[order.index(seat)] for seat in range(SEATS)]
    keys = {"game": GAME.name, "hands": hands, "lead": out[0], "marks": marks, "rules": dict(RULES)}
    deal = Deal.start(keys)
    for seat in out:
        while deal.to_move != seat:
            deal = deal.play("pass")
        deal = deal.play(hands[seat])
    return deal
