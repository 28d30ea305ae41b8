"""The things that can happen in the rest of a deal of 打三家, as the mover would remember them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.evaluation import Event
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance
from tutor.games.dasanjia.rules.position import PASS, PLAYING, DasanjiaPosition
from tutor.games.dasanjia.rules.seating import SEATS
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, of_rank, rank_of
from tutor.rules.bits import lowest, size
from tutor.rules.position import NOBODY


class Play(NamedTuple):
    seat: int
    cards: int
    goes_out: bool


type Trick = list[Play]  # without the passes


def _event(
    name: str, good: bool, weight: float, seat: int = NOBODY, cards: int = 0, settles: int = 0
) -> Event:
    return Event(f"advice-dasanjia.event.{name}", good, seat, cards, weight, settles)


def tricks_of(layout: DasanjiaPosition, moves: Sequence[int]) -> list[Trick]:
    """The first is what is left of the trick in hand, which may be nothing."""
    tricks: list[Trick] = [[]]
    number = layout.round
    for move in moves:
        seat, is_play = layout.turn, move != PASS and layout.phase == PLAYING
        if is_play and layout.round != number:
            tricks.append([])
            number = layout.round
        layout.play(move)
        if is_play:
            tricks[-1].append(Play(seat, move, not layout.counts[seat]))
    return tricks


class Happenings:
    def __init__(self, glance: DasanjiaGlance) -> None:
        self.glance = glance
        self.seat = glance.seat
        self.is_ours = [not glance.is_opponent(seat) for seat in range(SEATS)]
        # With an opponent as 顶风, any other opponent who goes out only brings the end nearer.
        self.rivals = [glance.headwind] if glance.is_opponent(glance.headwind) else glance.opponents
        if not glance.partners or len(glance.opponents) == 1:
            self.rivals = glance.opponents
        self.hurried = [self.seat, *glance.partners]
        if glance.is_partner(glance.headwind):
            self.hurried = [glance.headwind]

    def on_the_way(self, layout: DasanjiaPosition, moves: Sequence[int]) -> Iterator[Event]:
        in_play = layout.phase == PLAYING
        now, *later = tricks_of(layout, moves)
        if in_play:
            yield from self._own_move(moves[0], now)
            yield from self._answers(now)
            if later:
                yield from self._next_lead(now, later[0][0].seat)
            yield from self._race(now, later)
        else:
            yield from self._gift(layout.spends(moves[0]))
        yield from self._own_cards(later)
        yield from self._stuck(layout.spends(moves[0]), now, later)

    def _own_move(self, move: int, trick: Trick) -> Iterator[Event]:
        glance = self.glance
        if move == PASS:
            return
        same = glance.hand & of_rank(rank_of(move))
        if same & ~move and not same & TRIBUTE_CARDS:
            yield _event("breaks", False, 0.9, cards=same)
        is_big = rank_of(move) >= ACE and glance.follows
        if is_big and not trick[0].goes_out and any(not self.is_ours[play.seat] for play in trick):
            yield _event("overtaken", False, 0.7, cards=move)

    def _gift(self, card: int) -> Iterator[Event]:
        if not card:
            return
        glance = self.glance
        if glance.splits(card):
            yield _event("breaks", False, 0.45, cards=glance.hand & of_rank(rank_of(card)))
        if rank_of(card) >= ACE and glance.is_opponent(glance.payer):
            yield _event("arms", False, 0.8, glance.payer, card)

    def _answers(self, trick: Trick) -> Iterator[Event]:
        for seat, cards, goes_out in trick:
            if seat == self.seat:
                continue
            is_ours = self.is_ours[seat]
            if goes_out:
                # One who would lead his last card anyway is not let out by this trick.
                is_let_out = seat != self.glance.heir or self.glance.counts[seat] > 1
                if is_let_out and seat in (self.hurried if is_ours else self.rivals):
                    yield _event("goes-out-on-it", is_ours, 2.0, seat)
            elif rank_of(cards) < ACE:
                yield _event("slips", is_ours, 0.8, seat)
                yield _event("partner-slips" if is_ours else "opponent-slips", is_ours, 0.6)
            elif cards & TRIBUTE_CARDS and not is_ours:
                yield _event("forced-high", True, 0.4)

    def _next_lead(self, trick: Trick, leader: int) -> Iterator[Event]:
        winner = trick[-1].seat if trick else self.glance.position.owner
        is_ours = self.is_ours[leader]
        if leader != winner:
            yield _event("inherits", is_ours, 1.3, leader)
        elif leader == self.seat:
            yield _event("keep-lead" if self.glance.leads else "take-lead", True, 0.95)
        else:
            yield _event("leads", is_ours, 1.1, leader)
        if not is_ours:
            yield _event("opponent-leads", False, 0.9)

    def _race(self, now: Trick, later: list[Trick]) -> Iterator[Event]:
        """Who goes out next, apart from any who does so in this trick."""
        goers = [play.seat for trick in (now, *later) for play in trick if play.goes_out]
        if not goers or any(play.goes_out for play in now):
            return
        seat = goers[0]
        if seat not in (self.hurried if self.is_ours[seat] else self.rivals):
            return
        yield _event("out-next", self.is_ours[seat], 1.3, seat)
        for trick in later:
            if trick[0].seat != self.seat:
                break
            if seat == self.seat and any(play.goes_out for play in trick):
                yield _event("run-out", True, 1.8)

    def _own_cards(self, later: list[Trick]) -> Iterator[Event]:
        """What becomes of the cards that the mover keeps."""
        glance = self.glance
        for trick in later:
            last = trick[-1]
            regains = last.seat == self.seat and len(trick) > 1 and rank_of(last.cards) >= ACE
            if regains and last.cards & glance.hand and not last.goes_out:
                yield _event("regains", True, 0.75, cards=last.cards)

    def _stuck(self, spent: int, now: Trick, later: list[Trick]) -> Iterator[Event]:
        """The small plays that the mover keeps, and never gets to follow with."""
        answers = [*now, *(play for trick in later for play in trick[1:])]
        shed = spent | sum(play.cards for play in answers if play.seat == self.seat)
        for same in self.glance.small:
            if not same & shed:
                yield _event("stuck", False, 0.8, cards=same)

    def at_the_end(self, end: DasanjiaPosition) -> Iterator[Event]:
        start = self.glance.position
        if size(end.marked) > 1:
            ours = self.is_ours[end.out[0]]
            yield _event("sweep" if ours else "swept", ours, 1.2, settles=5)
        elif start.finished:  # any earlier, which seat it will be is too far off to speak of
            seat = lowest(end.marked)
            yield _event("marked", not self.is_ours[seat], 1.3, seat, settles=3)
        ours = bool(end.marked & sum(1 << seat for seat in range(SEATS) if self.is_ours[seat]))
        yield _event("we-are-marked" if ours else "they-are-marked", not ours, 1.0, settles=2)
        for place, name in enumerate(("first", "second")):
            if start.finished <= place:
                seat = end.out[place]
                yield _event(name, self.is_ours[seat], 1.0, seat, settles=1)
        for seat in range(SEATS):
            if start.finished and (end.holding & ~end.marked) >> seat & 1:
                yield _event("pays", not self.is_ours[seat], 0.8, seat, settles=1)
