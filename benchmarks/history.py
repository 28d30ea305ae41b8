"""Times a page of a short and a very long history, and the taking up of a real deal after a restart.

python benchmarks/history.py
"""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

import tutor
from tutor.activities.menus.history import PAGE
from tutor.notation.cards import write_cards
from tutor.progress.store import Store
from tutor.real_table import real_game_for
from tutor.real_table.followed_deal import FollowedDeal


def milliseconds(work) -> float:
    times = []
    for _ in range(9):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return 1000 * median(times)


def pages(count: int) -> None:
    deal = tutor.new_deal("dasanjia", seed=1)
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[0])
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        for seed in range(count):
            store.keep_deal(tutor.Match(seed, (deal,)), (0,))
        for name, offset in (("first", 0), ("last", count - PAGE)):
            taken = milliseconds(lambda at=offset: tutor.loads(store.deals(PAGE + 1, at)[0].record))
            print(f"{count} deals, {name} page with one deal replayed: {taken:.1f} ms")
        store.close()


def resuming(players: int) -> None:
    """拿画牌 is the worst case: each card that is drawn rewrites the record, which is then replayed."""
    rng = random.Random(1)
    truth = tutor.new_deal("picture-taking", players=players, seed=1)
    answers = {"players": players, "hand": write_cards(truth.hands[0])}
    form = real_game_for(truth.game.name).position_form(truth.game, answers)
    followed = FollowedDeal(form.deal())
    stock = truth.stock
    while truth.to_move is not None:
        truth = truth.play(rng.choice(truth.legal_moves()))
        followed.enter(truth.move)
        while question := followed.question:
            followed.enter(str(stock[question.answer.keywords["start"]]))
    saved = followed.saved()
    taken = milliseconds(lambda: FollowedDeal.load(saved))
    print(f"{players} players, {len(saved['entries'])} entries taken up again: {taken:.0f} ms")


if __name__ == "__main__":
    for count in (20, 20_000):
        pages(count)
    for players in (2, 7):
        resuming(players)
