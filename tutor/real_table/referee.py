"""Who takes a trick, found by playing it out among hands that are not known."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.core.notes import Note
from tutor.real_table.form import Form
from tutor.rules.deal import Deal


class Ruling(NamedTuple):
    note: Note
    numbers: dict[int, int]  # for each seat, which play of the trick it made, counting from 1


class TrickForm(Form):
    def judge(self) -> list[Ruling]:
        raise NotImplementedError

    def rulings(self) -> list[Ruling]:
        """Who takes the trick, and then the reasons. Raises `FormError` if it could not have been played."""
        self.check_cards()
        return self.judge()

    def numbers(self, plays: int) -> dict[int, int]:
        return {play % self.players: play + 1 for play in range(plays)}

    def seat_trick(self, count: int, most: int) -> None:
        """The number of players is that of the cards, once a deal can have so many."""
        self.players = min(max(count, self.game.players[0]), most)

    def check_count(self, count: int) -> None:
        if count != self.players:
            raise self.wrong("trick-cards", "few" if count < self.players else "many", count=self.players)

    def play_out(self, deal: Deal, moves: Iterable[str]) -> Deal:
        with self.blaming("trick-cards"):
            for move in moves:
                deal = deal.play(move)
        return deal

    def verdict_first(self, notes: Iterable[Note]) -> list[Ruling]:
        numbers = self.numbers(self.players)
        return [Ruling(note, numbers) for note in sorted(notes, key=lambda note: note.routine)]
