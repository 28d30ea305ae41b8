"""What a 打三家 player watches for on his side's behalf."""

from collections.abc import Iterator

from tutor.coach.teamwork import Teamwork
from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.rules.position import PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import side_of
from tutor.games.dasanjia.rules.sets import TRIBUTE_CARDS, above, of_rank, rank_of
from tutor.rules.bits import lowest
from tutor.rules.position import NOBODY, Position
from tutor.rules.view import View


class DasanjiaTeamwork(Teamwork):
    def alert(self, view: View) -> Note | None:
        position = view.position
        assert isinstance(position, DasanjiaPosition)
        if position.turn == NOBODY or position.phase != PLAYING or not position.finished:
            return None
        ours = side_of(view.seat)
        first_side = side_of(position.out[0])
        if position.finished == 2 and first_side >> position.out[1] & 1:
            last = lowest(position.holding & first_side)
            return Note(f"team-dasanjia.alert.{'sweep' if first_side == ours else 'swept'}", seat=Seat(last))
        wind = position.headwind()
        if ours >> wind & 1:
            case = "own-wind" if view.seats == (wind,) else "wind"
            return Note(f"team-dasanjia.alert.{case}", seat=Seat(wind))
        return None

    def traits(self, before: Position, move: int, hand: int) -> Iterator[Note]:
        assert isinstance(before, DasanjiaPosition)
        if not hand:
            return
        yield Note(f"team-dasanjia.trait.{'tribute' if hand & TRIBUTE_CARDS else 'no-tribute'}")
        cards = before.top if move == PASS else move
        if before.phase != PLAYING or not cards:
            return
        rank = rank_of(cards)
        card = before.names(cards)[:1]
        if move == PASS and before.top_count == 1 and not hand & above(rank):
            yield Note("team-dasanjia.trait.no-higher", card=card)
        if move != PASS:
            lower = hand & ~above(rank) & ~of_rank(rank)
            yield Note(f"team-dasanjia.trait.{'lower' if lower else 'no-lower'}", card=card)


TEAMWORK = DasanjiaTeamwork()
