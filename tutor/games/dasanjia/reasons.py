"""Reasons in 打三家."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from tutor.coach.reasons import Reasons
from tutor.core.cards import Card
from tutor.core.notes import Note, Seat
from tutor.games.dasanjia.coach.reading import Reading, ranks_in
from tutor.games.dasanjia.coach.tactics import fed, given_room, kept_back, names_for
from tutor.games.dasanjia.rules.position import (
    GIVING,
    LEAD,
    NAMING,
    PASS,
    PLAYING,
    SHOULDERING,
    DasanjiaPosition,
)
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, above, is_mixed, of_rank, rank_of
from tutor.rules.bits import size
from tutor.rules.view import View

SHORT = 3  # cards, with which a player is close to going out


def _note(key: str, **facts: Any) -> Note:
    return Note(f"advice-dasanjia.{key}", **facts)


class DasanjiaReasons(Reasons):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.table = Reading(view)
        self.position = position = self.table.position
        self.out = (position.unseen | sum(position.hands)) & ~self.hand  # the cards in other hands

    # Facts.

    def _who(self, seat: int) -> dict[str, Any]:
        return {"seat": Seat(seat), "left": self.table.count(seat)}

    def _top(self) -> dict[str, Any]:
        position = self.position
        owner = position.owner
        return {"top": self.names(position.top), "owner": Seat(owner), "owner_left": position.counts[owner]}

    def _ward(self) -> dict[str, Any]:
        partner = self.table.ward() if self.position.phase == PLAYING else self.position.headwind()
        assert partner is not None
        return {"seat": Seat(partner), "marks": self.position.house.marks[partner]}

    def _payer(self) -> int:
        return self.position.house.exchanges[self.position.given][1]

    def _doing(self, move: int) -> Note:
        return _note("doing.pass") if move == PASS else _note("doing.play", cards=self.names(move))

    def _rank(self, rank: int) -> Card:
        return self.names(self.position.pack.all & of_rank(rank))[0]

    def _higher(self, cards: int) -> int:
        """How many cards could beat a single or, for a set, how many ranks of set could."""
        if size(cards) > 1:
            return len(self.table.beating(cards))
        held = reduce(or_, map(self.table.possible, self.table.others))
        return size(held & above(rank_of(cards)))

    def _threat(self, cards: int) -> Note:
        """What could beat a play."""
        facts = {"cards": self.names(cards), "higher": self._higher(cards), "size": size(cards)}
        if size(cards) == 1:
            return _note("threat.cards", out=size(self.out), **facts)
        ranks = tuple(_note("rank", card=self._rank(rank)) for rank in self.table.beating(cards))
        return _note("threat.sets", ranks=ranks, wild=self.position.house.wild, **facts)

    def _lower(self, cards: int) -> int:
        return size(self.out & ~above(rank_of(cards) - 1))

    def _gap(self, tactic: str, seat: int, move: int, other: int) -> Note | None:
        """The answers that a seat has after `move` but not after `other`, in a trick of one size."""
        table, top = self.table, self.position.top
        low, high = move or top, other or top
        ranks = [rank for rank in table.answers(seat, low) if rank not in table.answers(seat, high)]
        if not ranks or size(low) != size(high) or (move == PASS and not table.yet_to_answer(seat)):
            return None
        facts = self._who(seat) | {"low": self.names(low), "high": self.names(high), "size": size(low)}
        facts["last"] = table.count(seat) == size(low)
        if size(low) > 1 or not self.position.hidden(seat):
            shut = tuple(_note("rank", card=self._rank(rank)) for rank in ranks)
            return _note(f"{tactic}.ranks", ranks=shut, known=not self.position.hidden(seat), **facts)
        possible = table.possible(seat)
        many, few = (size(possible & above(rank_of(cards))) for cards in (low, high))
        return _note(f"{tactic}.cards", possible=size(possible), many=many, few=few, **facts)

    def _wind_after(self, move: int) -> int | None:
        after = self.position.copy()
        after.play(move)
        assert isinstance(after, DasanjiaPosition)
        return None if after.is_swept() else after.headwind()

    # The three questions.

    def cue(self) -> Note:
        table, position = self.table, self.position
        if position.phase == GIVING:
            side = "partner" if table.is_partner(self._payer()) else "opponent"
            return _note(f"cue.give-{side}", seat=Seat(self._payer()))
        if position.phase == NAMING:
            return _note("cue.name", cards=self.names(ranks_in(self.hand)[0]))
        if position.phase == SHOULDERING or table.ward() is not None:
            return _note("cue.ting", own=position.house.marks[self.seat], **self._ward())
        if position.headwind() == self.seat:
            return _note("cue.headwind", plays=len(ranks_in(self.hand)), more=4 - position.finished)
        for seat in table.others:
            if position.top_count <= table.count(seat) <= max(2, position.top_count):
                side = "partner" if table.is_partner(seat) else "next" if seat == table.next else "opponent"
                return _note(f"cue.short-{side}", **self._who(seat))
        if position.top:
            side = "partner" if table.is_partner(position.owner) else "opponent"
            return _note(f"cue.top-{side}", ways=len(table.plays), **self._top())
        return _note("cue.lead", plays=len(ranks_in(self.hand)), **self._who(table.next))

    def account(self, move: int) -> Note:
        table, position = self.table, self.position
        name = names_for(table, move)[0]
        if position.phase == SHOULDERING:
            return _note(f"{name}.declared", own=position.house.marks[self.seat] + 1, **self._ward())
        if position.phase == NAMING:
            case = "self" if move ^ LEAD == self.seat else "partner"
            return _note(f"name.{case}", seat=Seat(move ^ LEAD), cards=self.names(ranks_in(self.hand)[0]))
        if position.phase == GIVING:
            return self._given(position.spends(move))
        if name == "ting":
            return _note("ting.stay", **self._ward())
        if move == PASS:
            return self._passed(name)
        if table.goes_out(move):
            return self._going_out(name)
        return self._run_out(move) or self._played(name, move)

    def edges(self, better: int, worse: int) -> Iterator[Note]:
        if self.position.phase == GIVING:
            yield from self._gift_edges(self.position.spends(better), self.position.spends(worse))
        elif self.position.phase == PLAYING:
            for kind in (self._endings, self._races, self._costs, self._prospects):
                yield from filter(None, kind(better, worse))
        else:
            yield self.account(better)

    # Accounts.

    def _given(self, card: int) -> Note:
        same, payer = self.hand & of_rank(rank_of(card)), self._payer()
        loose = [cards for cards in ranks_in(self.hand) if size(cards) == 1]
        case = "from-set" if same != card else "lowest" if card == loose[0] else "loose"
        side = _note(f"side.{'partner' if self.table.is_partner(payer) else 'opponent'}")
        return _note(
            f"give.{case}", cards=self.names(card), set=self.names(same), seat=Seat(payer), side=side
        )

    def _passed(self, name: str) -> Note:
        table = self.table
        if name == "forced":
            return _note("forced.pass", size=self.position.top_count, **self._top())
        cheapest = min(table.plays, key=lambda play: (bool(table.splits(play)), rank_of(play)))
        if name == "guo":
            seat = min(given_room(table), key=table.count)
            if room := self._gap("guo", seat, PASS, cheapest):
                return room
        facts = {"cards": self.names(cheapest), "set": self.names(table.splits(cheapest))}
        return _note(f"{name}.pass", **facts, **self._top())

    def _going_out(self, name: str) -> Note:
        cards, wind = self.names(self.hand), self._wind_after(self.hand)
        if wind is None:
            return _note("go-out.sweep", cards=cards)
        side = _note(f"side.{'partner' if self.table.is_partner(wind) else 'opponent'}")
        case = ("first", "second", "out", "ends")[self.position.finished]
        return _note(f"{name}.{case}", cards=cards, seat=Seat(wind), side=side)

    def _played(self, name: str, cards: int) -> Note:
        table, rest = self.table, self.hand & ~cards
        facts = {"cards": self.names(cards), "rest": self.names(rest), "out": size(self.out)}
        facts |= {"threat": self._threat(cards), "lower": self._lower(cards), "size": size(cards)}
        if name in ("kang", "kang-lead") and (
            gap := self._gap(name, table.next, kept_back(table, cards), cards)
        ):
            return gap
        if name in ("control", "escape") and table.is_unbeatable(cards):
            return _note(f"{name}.sure", lowest=self.names(ranks_in(rest)[0]), **facts)
        facts["plays"] = len(ranks_in(rest))
        facts["wild"] = any(is_mixed(play) and rank_of(play) < rank_of(cards) for play in table.plays)
        if name in ("feed", "outsize"):
            seat = fed(table, cards) if name == "feed" else table.next
            assert seat is not None
            facts |= self._who(seat)
        elif name in ("split", "keep"):
            broken = table.splits(cards if name == "split" else table.lower(cards)[0])
            facts |= {"set": self.names(broken), "remains": self.names(broken & ~cards)}
        elif name == "wild":
            facts |= {"wilds": self.names(cards & above(rank_of(cards))), "rank": self._rank(rank_of(cards))}
        return _note(f"{name}.play", **facts)

    # Edges.

    def _gift_edges(self, better: int, worse: int) -> Iterator[Note]:
        table, payer = self.table, self._payer()
        facts = {"cards": self.names(better), "other": self.names(worse), "seat": Seat(payer)}
        if table.splits(worse) and not table.splits(better):
            yield _note("give.keeps-set", set=self.names(table.splits(worse)), **facts)
        if rank_of(better) < rank_of(worse):
            yield _note("give.keeps-higher" if table.is_partner(payer) else "give.weaker", **facts)
        elif table.is_partner(payer):
            yield _note("give.stronger", **facts)

    def _endings(self, better: int, worse: int) -> Iterator[Note | None]:
        """Going out, now or by force."""
        table = self.table
        if "ting" in names_for(table, better) and "ting" not in names_for(table, worse):
            yield _note("ting.stay", **self._ward())
        if table.goes_out(better):
            yield self.account(better)
        if table.goes_out(worse) and (wind := self._wind_after(worse)) is not None and table.is_partner(wind):
            case = "wind-ends" if self.position.finished == 3 else "wind-stays"
            case = case if wind == self.position.headwind() else "wind"
            yield _note(f"ting.{case}", cards=self.names(worse), seat=Seat(wind))
        if not self._run_out(worse) and not table.goes_out(worse):
            yield self._run_out(better)

    def _run_out(self, move: int) -> Note | None:
        """A sure lead with one play to follow, which says more than any other name that the move has."""
        rest = self.hand & ~move
        if move == PASS or len(ranks_in(rest)) != 1 or not self.table.is_unbeatable(move):
            return None
        name = "escape" if self.position.headwind() == self.seat else "control"
        return _note(f"{name}.then-out", cards=self.names(move), rest=self.names(rest))

    def _races(self, better: int, worse: int) -> Iterator[Note | None]:
        """Others who are about to go out."""
        table, top = self.table, self.position.top
        splits = worse and table.splits(worse)
        for seat in table.others:
            left = table.count(seat)
            if table.is_partner(seat):
                if left == size(better or top):
                    yield self._gap("guo" if better == PASS else "feed", seat, better, worse)
                    if not top and left != size(worse) and table.answers(seat, better):
                        yield _note("feed.play", cards=self.names(better), **self._who(seat))
            elif left == size(worse or top) or (seat == table.next and left <= SHORT and not splits):
                yield self._gap("kang" if top else "kang-lead", seat, worse, better)
                if not top and size(worse) == left != size(better) and table.answers(seat, worse):
                    yield _note(
                        "outsize.denies", cards=self.names(better), other=self.names(worse), **self._who(seat)
                    )
        owner = self.position.owner
        if worse == PASS and not table.is_partner(owner) and 0 < table.count(owner) <= 2:
            yield _note("beat.short-owner", cards=self.names(better), **self._top())

    def _costs(self, better: int, worse: int) -> Iterator[Note | None]:
        """What each move does to the hand."""
        table, position = self.table, self.position
        facts = {"this": self._doing(better), "that": self._doing(worse), "out": size(self.out)}
        facts |= {"cards": self.names(better), "other": self.names(worse)}
        if worse and table.splits(worse) and not (better and table.splits(better)):
            broken = table.splits(worse)
            yield _note("keep.edge", set=self.names(broken), remains=self.names(broken & ~worse), **facts)
        if better == PASS and table.is_partner(position.owner) and position.top_rank >= ACE - 2:
            yield _note("yield.pass", cards=self.names(worse), **self._top())
        if is_mixed(worse or 1) and size(worse & TRIBUTE_CARDS) > size(better & TRIBUTE_CARDS):
            yield _note("hold.wilds", wilds=self.names(worse & TRIBUTE_CARDS & ~better), **facts)
        cheaper = worse and (better == PASS or rank_of(better) < rank_of(worse))
        if cheaper and rank_of(worse) >= ACE and not table.goes_out(worse) and not better & worse:
            yield _note("hold.edge", threat=self._threat(worse), **facts)
        sheds = better and table.is_whole(better) and rank_of(better) < ACE
        if (
            sheds
            and (worse == PASS or rank_of(better) < rank_of(worse))
            and 2 * self._lower(better) < size(self.out)
        ):
            yield _note("dian.edge" if position.top else "shed.edge", lower=self._lower(better), **facts)

    def _prospects(self, better: int, worse: int) -> Iterator[Note | None]:
        """Who is likely to get the lead, and who gets to slip a card."""
        table, position, rest = self.table, self.position, self.hand & ~better
        facts = {"this": self._doing(better), "that": self._doing(worse), "cards": self.names(better)}
        if better and rest and table.is_unbeatable(better) and not (worse and table.is_unbeatable(worse)):
            name = "escape" if position.headwind() == self.seat else "control"
            yield _note(f"{name}.sure", lowest=self.names(ranks_in(rest)[0]), **facts)
        few, many = (len(ranks_in(self.hand & ~move)) for move in (better, worse))
        if 0 < few < many:
            yield _note("beat.shorter", few=few, many=many, **facts)
        if worse == PASS and not table.is_partner(position.owner) and table.count(position.owner):
            yield _note("beat.contest", cards=self.names(better), **self._top())
        if table.next in table.opponents:
            yield self._gap("kang" if position.top else "kang-lead", table.next, worse, better)
        if better and worse and size(better) == size(worse) and self._higher(better) < self._higher(worse):
            yield _note(
                "beat.stronger", threat=self._threat(better), other_threat=self._threat(worse), **facts
            )
        for seat in sorted(table.partners, key=table.count):
            yield self._gap("guo" if better == PASS else "feed", seat, better, worse)
        if better == PASS and table.is_partner(position.owner):
            yield _note("yield.pass", cards=self.names(worse), **self._top())
        if not position.top and rest and size(better) != size(worse):
            guard = ranks_in(rest)[-1]
            if size(guard) >= size(better) > 1 and rank_of(guard) > max(rank_of(better), ACE - 2):
                yield _note("lead.guarded", guard=self.names(guard), **facts)
        cheaper = better == PASS or (size(better) == size(worse) and rank_of(better) < rank_of(worse))
        if worse and cheaper and not table.goes_out(worse) and not better & worse:
            yield _note("hold.higher", other=self.names(worse), threat=self._threat(worse), **facts)


REASONS = DasanjiaReasons
