"""What each principle was measured to be worth. `python -m training.principles.worths` writes the files."""

import json
from functools import cache
from typing import NamedTuple

from tutor.core.paths import find_assets


class Worth(NamedTuple):
    """In the coach's unit for the game. A principle is measured against the playbook without it."""

    uses: float  # how often in a deal it changes the move of the seats that go by it
    gain: float  # each time
    error: float  # half of the gain's 95% interval


@cache
def worths_of(game: str) -> dict[str, Worth]:
    return {
        id: Worth(**figures)
        for path in find_assets(f"playbooks/{game}.json")
        for id, figures in json.loads(path.read_bytes()).items()
    }
