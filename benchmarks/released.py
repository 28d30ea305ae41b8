"""The first release's coach as an opponent. It is taken from git, and runs in a process of its own."""

import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path

from tutor.rules.records import to_keys

COMMIT = "9b7a9bd"
HERE = Path(__file__).parent
FOLDER = Path(os.environ.get("RELEASED", HERE.parent / "build" / "released"))


def installed():
    """The Python of a venv with the release in it, which is made if need be."""
    python = FOLDER / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        archive = subprocess.run(["git", "archive", COMMIT], cwd=HERE.parent, capture_output=True, check=True)
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(FOLDER / "source")
        subprocess.run([sys.executable, "-m", "venv", FOLDER / "venv"], check=True)
        subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", FOLDER / "source"], check=True)
    return python


class Released:
    def __init__(self):
        self.process = subprocess.Popen(
            [installed(), "-I", HERE / "released_peer.py"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.last = None  # the deal as the peer has it

    def move(self, deal, samples, seed):
        """With no `samples`, the policy's own move."""
        steps, step = [], deal
        while step and step is not self.last:
            steps.append(step)
            step = step.before
        if step and not deal.game.chance_keys(deal.position):
            news = {"moves": [each.move for each in reversed(steps)]}
        else:
            news = {key: value for key, value in to_keys(deal).items() if key != "standings"}
        self.last = deal
        print(json.dumps([news, samples, seed]), file=self.process.stdin, flush=True)
        return deal.codes[self.process.stdout.readline().strip()]


@cache
def released():
    return Released()
