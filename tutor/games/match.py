"""A run of deals, played until the game's own rule ends it."""

from dataclasses import dataclass, replace
from random import Random

from tutor.games import find_game
from tutor.games.deal import Deal, shuffled
from tutor.games.game import Game, Rules
from tutor.games.position import Position
from tutor.notes import Note


@dataclass(frozen=True)
class Match:
    seed: int
    deals: tuple[Deal, ...]  # the last one is on the table

    @classmethod
    def start(cls, game: str, seed: int, players: int | None = None, rules: Rules | None = None) -> Match:
        found = find_game(game)
        players = found.usual_players if players is None else players
        return cls(seed, (shuffled(found, players, rules or {}, Random(f"{seed}/0"), []),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def finished(self) -> list[Position]:
        return [deal.position for deal in self.deals if deal.to_move is None]

    @property
    def totals(self) -> list[int]:
        return self.game.totals(self.deal.players, self.finished)

    @property
    def verdict(self) -> Note | None:
        """Who won and why; None while the match goes on."""
        return self.game.verdict(self.deal.rules, self.finished) if self.deal.to_move is None else None

    def with_deal(self, deal: Deal) -> Match:
        """The match after a move, or an undo, in the deal on the table."""
        return replace(self, deals=(*self.deals[:-1], deal))

    def next_deal(self) -> Match:
        chance = Random(f"{self.seed}/{len(self.deals)}")
        deal = shuffled(self.game, self.deal.players, self.deal.rules, chance, self.finished)
        return replace(self, deals=(*self.deals, deal))
