"""The other end of `policies.py`. It runs on the first release, so its imports are that release's."""

import json
import sys

from tutor.coach.kit import kit_for
from tutor.records import from_keys

LONGEST_DEAL = 1000

asked, scores = json.load(sys.stdin), []
kit = kit_for(asked[0][0]["game"])
policy, plain = kit.policy(), kit.plain()
for keys, own in asked:
    position = from_keys(keys).position.copy()
    for _ in range(LONGEST_DEAL):
        if position.turn < 0:
            break
        position.play((policy if position.turn == own else plain).move(position))
    scores.append([position.score(seat) for seat in range(position.players)])
json.dump(scores, sys.stdout)
