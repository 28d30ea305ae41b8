"""Random playouts beside OpenSpiel's C++, in one run. Needs the compiled wheel.

OpenSpiel has no build for Python 3.15, so it runs in a process of its own on 3.14, turn about with ours.
OpenSpiel's playouts run inside its RandomRolloutEvaluator, so that no Python is timed on either side.
Both sides start from dealt cards, and its Hearts is set to our rules where it has a switch.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from duplicate import fresh_deal
from librt.random import Random

from tutor.rules.position import play_at_random

HERE = Path(__file__).parent
PEER_PYTHON = "python3.14"
DEALS = 20
ROUNDS = 5
HEARTS = "hearts(pass_cards=false,must_break_hearts=false,no_pts_on_first_trick=false)"


def ours(name):
    starts, rng = [fresh_deal(name, number).position for number in range(DEALS)], Random(1)
    began = time.process_time()
    moves = sum(play_at_random(start, rng, 4000) for start in starts)
    spent = time.process_time() - began
    return DEALS * 4000 / spent, moves / spent


def peer_python(venv):
    """The Python of a venv with OpenSpiel in it, which is made if need be."""
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        if not shutil.which(PEER_PYTHON):
            sys.exit(
                f"OpenSpiel needs {PEER_PYTHON}. Install it, or name a venv that has OpenSpiel with --venv."
            )
        subprocess.run([PEER_PYTHON, "-m", "venv", venv], check=True)
    if subprocess.run([python, "-I", "-c", "import pyspiel"], capture_output=True, check=False).returncode:
        subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", "open_spiel"], check=True)
    return python


def theirs(python, name):
    return json.loads(subprocess.check_output([python, "-I", HERE / "playouts_peer.py", name, str(DEALS)]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--venv",
        type=Path,
        default=HERE.parent / "build" / "openspiel",
        help="for OpenSpiel; made if missing",
    )
    python = peer_python(parser.parse_args().venv)
    for own, peer in (("hearts", HEARTS), ("dasanjia", "dou_dizhu")):
        rounds = [(*ours(own), *theirs(python, peer)) for _ in range(ROUNDS)]
        playouts, moves, peer_playouts, peer_moves = map(statistics.median, zip(*rounds, strict=True))
        print(f"{own}: {playouts:,.0f} playouts and {moves / 1e6:.1f} million moves a second")
        print(
            f"  OpenSpiel {peer.partition('(')[0]}: {peer_playouts:,.0f} and {peer_moves / 1e6:.2f} million"
        )
        print(f"  ratio: {playouts / peer_playouts:.1f} in playouts, {moves / peer_moves:.1f} in moves")


if __name__ == "__main__":
    main()
