"""A game that the registry alone knows of works everywhere. The checks are in `with_high_card.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]


def test_an_eighth_game_needs_no_change_to_shared_code(tmp_path):
    # The toy is plain Python, which cannot extend a compiled class. So it runs on the source alone.
    for folder in ("tutor", "assets", "lessons"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    # The list of games is read as `tutor` loads, so the checks need a process of their own.
    environment = os.environ | {
        "TUTOR_GAMES": "high_card",
        "PYTHONPATH": os.pathsep.join([str(tmp_path), str(HERE)]),
    }
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pytest", "-p", "no:cacheprovider", HERE / "with_high_card.py"],
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
