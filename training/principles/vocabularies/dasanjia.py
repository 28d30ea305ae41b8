"""What a 打三家 player might look at, and the kinds of move that he might have in mind."""

from collections.abc import Callable, Iterable

from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import GIVE, GIVING, LEAD, NAMING, PASS, SHOULDERING, TAKE
from tutor.games.dasanjia.rules.sets import ACE, TRIBUTE_CARDS, TWO, rank_of
from tutor.rules.bits import size

type Kind = Callable[[Glance], int | None]

GLANCE = Glance
RANKS = {"9": 5, "J": 7, "Q": 8, "K": 9, "A": ACE, "2": TWO, "3": TWO + 1}


def first(moves: Iterable[int]) -> int | None:
    return next(iter(moves), None)


def owner_cards(g: Glance) -> int:
    return g.counts[g.position.owner] if g.follows else 9


def waiting(g: Glance, seats: list[int]) -> list[int]:
    return [seat for seat in seats if g.position.waiting >> seat & 1] if g.follows else seats


def least(g: Glance, seats: list[int]) -> int:
    return min((g.counts[seat] for seat in seats), default=99)


def matched(g: Glance, seats: list[int]) -> bool:
    return any(g.counts[seat] == (g.position.top_count or 1) for seat in seats)


def payer(g: Glance) -> int:
    return g.position.house.exchanges[g.position.given][1] if g.position.phase == GIVING else -1


def ward(g: Glance) -> bool:
    marks, seat = g.position.house.marks, g.wind_if_out
    return g.is_partner(seat) and marks[seat] > marks[g.seat]


CUES: dict[str, Callable[[Glance], bool]] = {
    "partner's top": lambda g: g.is_partner(g.position.owner),
    "single top": lambda g: g.position.top_count == 1,
    "top is winner": lambda g: g.follows and g.is_winner(g.position.top),
    "owner is 顶风": lambda g: g.follows and g.position.owner == g.headwind,
    "owner has fewer": lambda g: owner_cards(g) < g.counts[g.seat],
    "opponent would lead": lambda g: (
        g.follows
        and g.is_opponent(g.position.owner if owner_cards(g) else g.position.next_player(g.position.owner))
    ),
    "I would inherit": lambda g: (
        g.follows and not owner_cards(g) and g.position.next_player(g.position.owner) == g.seat
    ),
    "I speak last": lambda g: g.follows and g.position.waiting == 1 << g.seat,
    "opponent to speak": lambda g: bool(waiting(g, g.opponents)),
    "partner to speak": lambda g: bool(waiting(g, g.partners)),
    "next is partner": lambda g: g.is_partner(g.next),
    "next is 顶风": lambda g: g.next == g.headwind,
    "next opponent could go out": lambda g: g.is_opponent(g.next) and matched(g, [g.next]),
    "next partner could go out": lambda g: g.is_partner(g.next) and matched(g, [g.next]),
    "opponent could go out": lambda g: matched(g, g.opponents),
    "partner could go out": lambda g: matched(g, g.partners),
    "顶风 could go out": lambda g: g.is_opponent(g.headwind) and matched(g, [g.headwind]),
    "I am 顶风": lambda g: g.headwind == g.seat,
    "partner is 顶风": lambda g: g.is_partner(g.headwind),
    "opponent is 顶风": lambda g: g.is_opponent(g.headwind),
    "I am 背风": lambda g: g.position.tailwind() == g.seat,
    "I am next 顶风": lambda g: g.next_headwind == g.seat,
    "next 顶风 is opponent": lambda g: g.is_opponent(g.next_headwind),
    "going out leaves partner 顶风": lambda g: g.is_partner(g.wind_if_out),
    "going out leaves 顶风 to partner with more 条": ward,
    "大贡 is ours": lambda g: g.position.finished > 0 and not g.is_opponent(g.position.out[0]),
    "partners are out": lambda g: not g.partners,
    "a partner is out": lambda g: len(g.partners) < 2,
    "one opponent left": lambda g: len(g.opponents) == 1,
    "an opponent is out": lambda g: len(g.opponents) < 3,
    "partner has fewer": lambda g: least(g, g.partners) < g.counts[g.seat],
    "opponent has fewer": lambda g: least(g, g.opponents) < g.counts[g.seat],
    "I hold the top card": lambda g: not g.higher(g.sets[-1]),
    "I hold a single winner": lambda g: g.is_winner(g.sets[-1] & -g.sets[-1]),
    "winners >= losers": lambda g: len(g.winners) >= len(g.losers),
    "winners+1 >= losers": lambda g: len(g.winners) + 1 >= len(g.losers),
    "winners+2 >= losers": lambda g: len(g.winners) + 2 >= len(g.losers),
    "贡牌 >= losers - 1": lambda g: size(g.hand & TRIBUTE_CARDS) + 1 >= len(g.losers),
    "贡牌 >= losers - 2": lambda g: size(g.hand & TRIBUTE_CARDS) + 2 >= len(g.losers),
    "I play just after owner": lambda g: g.follows and g.position.next_player(g.position.owner) == g.seat,
    "顶风 partner to speak": lambda g: g.headwind in waiting(g, g.partners),
    "顶风 opponent to speak": lambda g: g.headwind in waiting(g, g.opponents),
    "顶风 has <= 2": lambda g: g.headwind >= 0 and g.counts[g.headwind] <= 2,
    "lowest is single": lambda g: size(g.sets[0]) == 1,
    "payer is partner": lambda g: g.is_partner(payer(g)),
}
for name, rank in RANKS.items():
    CUES[f"top >= {name}"] = lambda g, rank=rank: g.position.top_rank >= rank
for n in (1, 2, 3):
    CUES[f"out >= {n}"] = lambda g, n=n: g.position.finished >= n
    CUES[f"winners >= {n}"] = lambda g, n=n: len(g.winners) >= n
    CUES[f"贡牌 >= {n}"] = lambda g, n=n: size(g.hand & TRIBUTE_CARDS) >= n
    CUES[f"losers <= {n}"] = lambda g, n=n: len(g.losers) <= n
    CUES[f"small singles <= {n - 1}"] = lambda g, n=n: sum(size(cards) == 1 for cards in g.losers) < n
    CUES[f"small plays <= {n - 1}"] = lambda g, n=n: (
        sum(rank_of(cards) < RANKS["J"] for cards in g.losers) < n
    )
    CUES[f"next has <= {n}"] = lambda g, n=n: g.counts[g.next] <= n
for n in (1, 2, 3, 4):
    CUES[f"opponent has <= {n}"] = lambda g, n=n: least(g, g.opponents) <= n
    CUES[f"partner has <= {n}"] = lambda g, n=n: least(g, g.partners) <= n
    CUES[f"plays <= {n + 1}"] = lambda g, n=n: len(g.sets) <= n + 1
for n in (0, 1, 2, 3):
    CUES[f"big+{n} >= small"] = lambda g, n=n: size(g.big) + n >= len(g.small)
    CUES[f"big+{n} >= small2"] = lambda g, n=n: size(g.big) + n >= len(g.small2)
    CUES[f"big > {n}"] = lambda g, n=n: size(g.big) > n
    CUES[f"small <= {n + 1}"] = lambda g, n=n: len(g.small) <= n + 1
for n in (0, 1, 2, 3, 5):
    CUES[f"owner has <= {n}"] = lambda g, n=n: owner_cards(g) <= n


def on_lead(kind: Kind) -> Kind:
    return lambda g: kind(g) if g.leads else None


def following(kind: Kind) -> Kind:
    return lambda g: kind(g) if g.follows else None


def giving(kind: Kind) -> Kind:
    def give(g: Glance) -> int | None:
        cards = kind(g) if g.position.phase == GIVING else None
        return cards and first(move for move in g.moves if move & ~GIVE & cards)

    return give


def singles(sets: list[int]) -> list[int]:
    return [cards for cards in sets if size(cards) == 1]


def feed(g: Glance) -> int | None:
    return first(cards for cards in g.plays if size(cards) == least(g, g.partners))


def guarded(g: Glance) -> int | None:
    return first(low for low in g.losers if any(size(high) >= size(low) and high > low for high in g.winners))


LEADS: dict[str, Kind] = {
    "lowest": lambda g: g.sets[0],
    "second lowest": lambda g: first(g.sets[1:]),
    "second lowest loser": lambda g: first(g.losers[1:]),
    "second small": lambda g: first(g.small[1:]),
    "highest small": lambda g: first(g.small[::-1]),
    "second single": lambda g: first(singles(g.sets)[1:]),
    "lowest loser": lambda g: first(g.losers),
    "highest loser": lambda g: first(g.losers[::-1]),
    "highest": lambda g: g.sets[-1],
    "lowest winner": lambda g: first(g.winners),
    "lowest single": lambda g: first(singles(g.sets)),
    "lowest losing single": lambda g: first(singles(g.losers)),
    "second losing single": lambda g: first(singles(g.losers)[1:]),
    "highest losing single": lambda g: first(singles(g.losers)[::-1]),
    "lowest card": lambda g: g.plays[0],
    "highest card": lambda g: singles(g.plays)[-1],
    "lowest set": lambda g: first(cards for cards in g.sets if size(cards) > 1 and not cards & TRIBUTE_CARDS),
    "lowest losing pair": lambda g: first(cards for cards in g.losers if size(cards) > 1),
    "triple": lambda g: first(cards for cards in g.sets if size(cards) > 2 and not cards & TRIBUTE_CARDS),
    "longest": lambda g: max(g.sets, key=size),
    "partner's size": feed,
    "not an opponent's size": lambda g: first(
        c for c in g.sets if all(g.counts[s] != size(c) for s in g.opponents)
    ),
    "guarded": guarded,
}
FOLLOWS: dict[str, Kind] = {
    "pass": lambda g: PASS,
    "cheapest whole": lambda g: first(g.whole),
    "cheapest": lambda g: first(g.plays),
    "second cheapest loser": lambda g: first([cards for cards in g.whole if cards in g.losers][1:]),
    "cheapest loser": lambda g: first(cards for cards in g.whole if cards in g.losers),
    "highest loser": lambda g: first(cards for cards in g.whole[::-1] if cards in g.losers),
    "cheapest winner": lambda g: first(cards for cards in g.plays if g.is_winner(cards)),
    "cheapest whole winner": lambda g: first(cards for cards in g.whole if g.is_winner(cards)),
    "cheapest sure": lambda g: first(cards for cards in g.plays if not g.higher(cards)),
    "highest": lambda g: first(g.plays[::-1]),
    "highest whole": lambda g: first(g.whole[::-1]),
    "cheapest small": lambda g: first(cards for cards in g.whole if not cards & g.big),
    "second small": lambda g: first([cards for cards in g.whole if not cards & g.big][1:]),
    "highest small": lambda g: first(cards for cards in g.whole[::-1] if not cards & g.big),
    "cheapest big": lambda g: first(cards for cards in g.plays if cards & g.big),
    "my lowest": lambda g: g.sets[0] if g.sets[0] in g.plays else None,
    "cheapest Q or more": lambda g: first(cards for cards in g.whole if rank_of(cards) >= RANKS["Q"]),
}
for name in ("J", "Q", "K", "A", "2"):
    FOLLOWS[f"slip below {name}"] = lambda g, name=name: first(c for c in g.whole if rank_of(c) < RANKS[name])
GIVES: dict[str, Kind] = {
    "lowest single": lambda g: first(singles(g.losers)) or g.sets[0],
    "lowest card": lambda g: g.sets[0],
    "second single": lambda g: first(singles(g.losers)[1:]),
    "highest losing single": lambda g: first(singles(g.losers)[::-1]),
}
KINDS: dict[str, Kind] = {
    "go out": lambda g: g.hand if g.hand in g.moves and (g.leads or g.follows) else None,
    "name myself": lambda g: {NAMING: LEAD | g.seat, SHOULDERING: TAKE}.get(g.position.phase),
    "name partner": lambda g: (
        first(m for m in g.moves if m != LEAD | g.seat) if g.position.phase == NAMING else None
    ),
    **{f"lead {name}": on_lead(kind) for name, kind in LEADS.items()},
    **{name: following(kind) for name, kind in FOLLOWS.items()},
    **{f"give {name}": giving(kind) for name, kind in GIVES.items()},
}
DEFAULTS = ("go out", "cheapest loser", "pass", "lead lowest", "give lowest single", "name myself")
