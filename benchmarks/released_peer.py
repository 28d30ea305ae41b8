"""The other end of `released.py`. It runs on the first release, so its imports are that release's."""

import json
import sys
from functools import cache

from tutor.coach.kit import kit_for
from tutor.records import from_keys, replay

from tutor.coach.search import evaluate


@cache
def policy(game):
    return kit_for(game).policy()


deal = None
for line in sys.stdin:
    news, samples, seed = json.loads(line)
    deal = from_keys(news) if "game" in news else replay(deal, news["moves"])
    if samples:
        move = evaluate(deal.view(deal.to_move), samples=samples, seed=seed).best
    else:
        move = policy(deal.game.name).move(deal.position)
    print(deal.game.write_move(move), flush=True)
