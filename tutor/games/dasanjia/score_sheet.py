"""A real 打三家 match's score sheet. Each finishing order is played out, for the rules to judge."""

from collections.abc import Iterable
from random import Random

from tutor.core.notes import Note, Seat, seats
from tutor.errors import TutorError
from tutor.games.dasanjia.rules import GAME
from tutor.games.dasanjia.rules.position import SHOULDERING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import MARKS_TO_LOSE, SEATS
from tutor.real_table.score_sheet import NEW_MATCH, Decision, Entry, ScoreSheet
from tutor.rules.bits import indexes
from tutor.rules.deal import Deal
from tutor.rules.position import Position

# Each goes out by beating the one before.
_LAST_CARDS = ("4", "5", "6", "7", "8", "9")
RULES = GAME.read_rules({"ting": "declare"})


class Tally(ScoreSheet):
    game = GAME
    marks_to_lose = MARKS_TO_LOSE

    def __init__(self, entries: Iterable[object] = (), seed: int = 0) -> None:
        """Entries that do not fit are dropped."""
        super().__init__(entries, seed)
        self._start = [0] * SEATS
        self._moves: list[int | str] = []  # the entries of the last deal
        for entry in entries:
            try:
                if isinstance(entry, int | str | list):
                    self.enter(entry)
            except TutorError:
                continue

    @property
    def finished(self) -> list[Position]:
        return [deal.position for deal in self.deals if deal.to_move is None]

    @property
    def going(self) -> DasanjiaPosition | None:
        """The deal in which somebody is out, if it is not over."""
        position = self.deals[-1].position if len(self.deals) > len(self.finished) else None
        assert position is None or isinstance(position, DasanjiaPosition)
        return position

    @property
    def shouldering(self) -> bool:
        return self.going is not None and self.going.phase == SHOULDERING

    @property
    def marks(self) -> list[int]:
        return GAME.totals(SEATS, self.finished) if self.finished else self._start

    @property
    def verdict(self) -> Note | None:
        return GAME.verdict(RULES, self.finished)

    def enter(self, entry: Entry) -> None:
        if entry == NEW_MATCH:
            # The match before stays behind it, so that this too can be undone.
            begins = max((at for at, each in enumerate(self.entries) if each == NEW_MATCH), default=-1)
            self.entries, self.deals = [*self.entries[begins + 1 :], entry], []
            self._start = [0] * SEATS
            return
        if isinstance(entry, list):
            if self.deals or len(entry) != SEATS or any(marks not in range(MARKS_TO_LOSE) for marks in entry):
                raise TutorError(Note("tally.ask.next"))
            if self.entries and isinstance(self.entries[-1], list):
                self.entries.pop()
            self._start = entry
            self.entries.append(entry)
            return
        going = self.going
        if self.verdict:
            raise TutorError(Note("tally.wrong.over"))
        if entry not in (("take", "pass") if self.shouldering else range(SEATS)):
            raise TutorError(going.demand() if going and self.shouldering else Note("tally.ask.next"))
        moves = [*(self._moves if going else ()), entry]
        if entry in moves[:-1]:
            raise TutorError(Note("tally.wrong.out", seat=Seat(entry)))
        self.deals = [*self.deals[: len(self.finished)], _played(moves, self.marks)]
        self._moves = moves
        self.entries.append(entry)

    def prompt(self) -> Note:
        if self.verdict:
            return self.verdict
        if self.going is None:
            return Note("tally.ask.first", number=len(self.deals) + 1)
        return self.going.demand() if self.shouldering else Note("tally.ask.next")

    def decisions(self) -> list[Decision]:
        if not self.shouldering:
            return []
        return [Decision("y", "table.dasanjia.take", "take"), Decision("p", "table.dasanjia.decline", "pass")]

    def results(self) -> list[tuple[int, tuple[Seat, ...]]]:
        """For each finished deal: 大贡, and those who got a 条."""
        ends = [end for end in self.finished if isinstance(end, DasanjiaPosition)]
        return [(end.finishers()[0], seats(indexes(end.marked))) for end in ends]

    def news(self) -> list[Note]:
        """What the latest entry caused."""
        return [note for note in self.deals[-1].notes if not note.routine] if self.deals else []

    def next_deal(self) -> list[Note]:
        """Who is dealt to first and who owes tribute, between two deals."""
        if not self.deals or self.going or self.verdict:
            return []
        last = self.deals[-1].position
        assert isinstance(last, DasanjiaPosition)
        first = GAME.shuffle(SEATS, RULES, Random(f"{self.seed}/{len(self.deals)}"), self.finished)[
            "dealt_first"
        ]
        case = "loser" if last.is_swept() else "marked"
        return [Note(f"tally.dealing.{case}", seat=Seat(first)), *GAME.aftermath(last)]


def _played(moves: list[int | str], marks: list[int]) -> Deal:
    out = [move for move in moves if isinstance(move, int)]
    order = [*out, *(seat for seat in range(SEATS) if seat not in out)]
    hands = [_LAST_CARDS[order.index(seat)] for seat in range(SEATS)]
    deal = Deal.start(
        {"game": GAME.name, "hands": hands, "lead": out[0], "marks": marks, "rules": dict(RULES)}
    )
    for seat in out:
        while deal.to_move != seat:
            deal = deal.play("pass")
        deal = deal.play(hands[seat])
    return deal.play(moves[-1]) if isinstance(moves[-1], str) else deal
