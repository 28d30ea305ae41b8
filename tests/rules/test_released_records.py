"""Records that the first release wrote open whole. `expected.json` is what that release read in them."""

import json
import tomllib
from pathlib import Path

import pytest

import tutor
from tutor.rules.files import read_record
from tutor.rules.registry import NAMES

FOLDER = Path(__file__).parents[1] / "released" / "records"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [game + kind for game in NAMES for kind in ("", "-unseen")])
def test_a_released_record_opens_whole(name):
    path = FOLDER / f"{name}.toml"
    deal = read_record(path)
    assert EXPECTED[name] == {
        "moves": len(deal.history()) - 1,
        "to_move": deal.to_move,
        "hands": [" ".join(map(str, hand)) for hand in deal.hands],
        "stock": " ".join(map(str, deal.stock)),
        "legal_moves": deal.legal_moves(),
        "scores": deal.scores and list(deal.scores),
    }
    assert tomllib.loads(tutor.dumps(deal)) == tomllib.loads(path.read_text(encoding="utf-8"))
