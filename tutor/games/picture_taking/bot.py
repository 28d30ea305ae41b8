"""The plain 拿画牌 player: win pictures and strong draws as cheaply as possible, and give none away."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tutor.core.notes import Note
from tutor.games.picture_taking.rules.position import in_sets
from tutor.rules.bits import lowest
from tutor.rules.suits import JOKER, PICTURES
from tutor.rules.view import View
from tutor.tricks.rules.trumps import TrumpPosition
from tutor.tricks.trump_bot import LIKELY, Player


@final
class PicturePlayer(Player):
    def value(self, position: TrumpPosition, cards: i64) -> i64:
        if not cards & PICTURES:
            return 0
        taken = position.taken[position.turn]
        return position.worth(taken | cards) - position.worth(taken)

    def use(self, position: TrumpPosition, card: i64) -> i64:
        if card == JOKER:
            return 14
        rank = lowest(card) % 13
        # Asking the rules whether it beats every trump covers both readings of the spades.
        if (
            not card & position.trumps
            and position.contest(card | position.trumps, position.trumps)[0] == card
        ):
            power = 5 + rank // 3
        else:
            power = 3 + rank // 4 if card & position.trumps else rank // 5
        return power + position.worth(card) // 3

    def motive(self, position: TrumpPosition, card: i64, chance: i64) -> str:
        taken = position.taken[position.turn]
        if chance >= LIKELY and in_sets(taken | position.table | card) != in_sets(taken):
            return "plain-picture-taking.set"
        return ""


PLAYER: Final = PicturePlayer()


def choose(position: TrumpPosition, moves: vec[i64], count: i64) -> i64:
    return PLAYER.decide(position, moves, count)[0]


def suggest(view: View) -> tuple[int, Note]:
    return PLAYER.suggest(view)
