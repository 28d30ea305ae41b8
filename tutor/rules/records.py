"""One deal as one TOML document."""

from collections.abc import Iterable, Mapping
from typing import Any

lazy import tomli_w

from tutor.core.notes import Note
from tutor.errors import IllegalMove, RecordError
from tutor.notation.arguments import expect
from tutor.notation.fields import Fields, read_toml
from tutor.rules.deal import Deal

MOST_MOVES = 50_000


def loads(text: str) -> Deal:
    expect("text", text, str, RecordError)
    return from_keys(read_toml(text).data)


def dumps(deal: Deal) -> str:
    expect("deal", deal, Deal, RecordError)
    return tomli_w.dumps(to_keys(deal))


def from_keys(keys: Mapping[str, Any]) -> Deal:
    moves = Fields(keys).each("moves", str)
    if len(moves) > MOST_MOVES:
        raise RecordError(Note("input.move.too-many", key="moves", limit=MOST_MOVES))
    deal = replay(Deal.start(keys), moves)
    deal.game.check_chance(deal.position)
    return deal


def replay(deal: Deal, moves: Iterable[str], key: str = "moves") -> Deal:
    for number, move in enumerate(moves, 1):
        try:
            deal = deal.play(move)
        except IllegalMove as error:
            note = Note("input.move.illegal", key=key, number=number, move=move[:40], cause=error.note)
            raise RecordError(note) from None
    return deal


def to_keys(deal: Deal) -> dict[str, Any]:
    keys = {key: value for key, value in deal.setup.data.items() if key not in ("moves", "rules")}
    keys["game"] = deal.game.name
    keys |= deal.game.chance_keys(deal.position)
    if moves := [_written(step) for step in deal.history()[1:]]:
        keys["moves"] = moves
    if rules := deal.changed_rules:
        keys["rules"] = rules
    return keys


def _written(deal: Deal) -> str:
    assert deal.before and deal.move and deal.code is not None
    if deal.before.codes.get(deal.move) == deal.code:
        return str(deal.move)
    return deal.game.spell_move(deal.code, deal.setup.bare)
