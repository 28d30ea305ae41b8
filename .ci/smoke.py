"""Runs a lesson, a hint, a drill and a quiz with the installed `tutor`, outside the checkout.

An argument, `compiled` or `plain`, is the build that must have been installed.
"""

import json
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.append(str(CHECKOUT / "tests"))
from terminal import Terminal  # noqa: E402

import tutor  # noqa: E402
from tutor.rules import bits  # noqa: E402

TUTOR = str(Path(sys.executable).absolute().with_name("tutor"))
# Each mode: the keys to send, and what must then be drawn.
VISITS = {
    "learn": [("", "Your first card"), ("\r", "Play your 9"), ("9\r", "✓")],
    "drill": [("", "Enter"), ("\r", "opponent")],
    "quiz": [("", "Enter"), ("\r", "1/10"), ("ss", "Continue")],
}

assert Path(tutor.__file__).parent != CHECKOUT / "tutor", "this is the checkout, not an installed copy"
with tempfile.TemporaryDirectory() as home, chdir(home):
    record = tutor.dumps(tutor.new_deal("dasanjia", seed=1)).encode()
    hint = subprocess.run(
        [TUTOR, "hint", "-", "--json", "--lang", "en"], input=record, capture_output=True, check=True
    )
    advice = json.loads(hint.stdout)
    assert advice["move"] in tutor.loads(record.decode()).legal_moves()
    for mode, steps in VISITS.items():
        with Terminal([TUTOR, mode, "dasanjia", "--lang", "en"], TUTOR_HOME=home) as terminal:
            for keys, drawn in steps:
                terminal.send(keys)
                terminal.until(drawn)
                terminal.settled(0.5)
            terminal.send("\x11")
            assert terminal.ended() == 0, terminal.text
build = "plain" if bits.__file__.endswith(".py") else "compiled"
assert sys.argv[1:] in ([], [build]), f"the build is {build}"
print(f"Python {sys.version.split()[0]}, {build}: all ran, with {advice['samples']} samples in the hint")
