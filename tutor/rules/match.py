"""A run of deals, played until the game's own rule ends it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from random import Random, SystemRandom

from tutor.core.notes import Note
from tutor.errors import RecordError, TutorError
from tutor.notation.arguments import expect
from tutor.rules.deal import Deal, shuffled
from tutor.rules.game import Game, Rules
from tutor.rules.position import Position
from tutor.rules.registry import find_game


@dataclass(frozen=True)
class Match:
    seed: int
    deals: tuple[Deal, ...]  # the last one is on the table

    @classmethod
    def start(
        cls, game: str, seed: int | None = None, players: int | None = None, rules: Rules | None = None
    ) -> Match:
        expect("game", game, str, RecordError)
        found = find_game(game)
        if seed is None:
            seed = SystemRandom().getrandbits(48)
        if players is None:
            players = found.usual_players
        if rules is None:
            rules = {}
        if not isinstance(seed, str | float):  # these seed a shuffle just as well
            expect("seed", seed, Integral, RecordError)
        expect("players", players, Integral, RecordError)
        expect("rules", rules, Mapping, RecordError)
        for name in rules:
            expect("rules.keys()", name, str, RecordError)
        first = shuffled(found, int(players), rules, Random(f"{seed}/0"), [])
        return cls(seed, (first,))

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
    def unscored(self) -> Note | None:
        """Why the totals cannot be known, if a finished deal has no scores."""
        return next((deal.unscored for deal in self.deals if deal.to_move is None and deal.unscored), None)

    @property
    def totals(self) -> list[int] | None:
        """None if `unscored`, which a match that deals its own cards never is."""
        if self.unscored:
            return None
        return self.game.totals(self.deal.players, self.finished)

    @property
    def verdict(self) -> Note | None:
        """Who won and why; None while the match goes on, or if it is `unscored`."""
        if self.deal.to_move is not None or self.unscored:
            return None
        return self.game.verdict(self.deal.rules, self.finished)

    def with_deal(self, deal: Deal) -> Match:
        """The match after a move, or an undo, in the deal on the table."""
        expect("deal", deal, Deal)
        return replace(self, deals=(*self.deals[:-1], deal))

    def next_deal(self) -> Match:
        if self.deal.to_move is not None:
            raise TutorError(Note("api.match.unfinished"))
        if self.unscored:
            raise TutorError(Note("api.match.unscored", cause=self.unscored))
        if verdict := self.verdict:
            raise TutorError(Note("api.match.over", verdict=verdict))
        rng = Random(f"{self.seed}/{len(self.deals)}")
        deal = shuffled(self.game, self.deal.players, self.deal.rules, rng, self.finished)
        return replace(self, deals=(*self.deals, deal))
