"""Do the hints teach? Figures for fresh positions from whole matches, and hints to be read and graded.

python benchmarks/advice.py dasanjia --positions 300
python benchmarks/advice.py dasanjia --positions 20 --show zh

Every cause that a hint claims is tested again, on layouts that the hint did not use.
"""

import argparse
import math
import random
import time
from collections import Counter

from duplicate import contestant, play

from tutor import Match
from tutor.advice.hints import in_words
from tutor.coach.advice import advise
from tutor.coach.causes import Teller, explained
from tutor.coach.reasons import reasons_for
from tutor.coach.rivals import tempting_faults
from tutor.rules.registry import NAMES
from tutor.rules.suits import suit_name
from tutor.words import Words

SHARE = 0.04  # of a match's decisions that are taken
DEALS = 4  # of each match, at most
RETEST = 300  # layouts
RECENT = 7  # events shown
LASTING = (".wind", ".out", ".trump", ".call")  # and earlier ones of these kinds
ENDING = 3  # cards a seat, on average


def positions(game, first):
    return (deal.view(deal.to_move) for deal in deals(game, first))


def deals(game, first):
    """Decisions at a table of casual and strong players."""
    for number in range(first, first + 1_000_000):
        rng = random.Random(f"advice/{number}")
        match = Match.start(game, rng.getrandbits(48))
        table = [contestant(game, rng.choice(["casual", "strong"])) for _ in range(match.deal.players)]
        for _ in range(DEALS):
            end = play(match.deal, table, number)
            for deal in end.history():
                if len(deal.position.moves()) > 1 and rng.random() < SHARE:
                    yield deal
            match = match.with_deal(end)
            if match.verdict:
                break
            match = match.next_deal()


def retest(view, best, foil, shift):
    """How far the event's chance shifts in the claimed direction, and the standard error of that."""
    teller = Teller(view, seed=1)
    pairs = zip(teller.tellings(best, RETEST), teller.tellings(foil, RETEST), strict=True)
    flips = [
        (shift.event in better.events | better.outcomes) - (shift.event in worse.events | worse.outcomes)
        for better, worse in pairs
    ]
    return sum(flips) / RETEST * (1 if shift.event.good else -1), math.hypot(*flips) / RETEST


def tally(view, evaluation, counts, retests):
    found, faults = advise(view, evaluation), tempting_faults(view, evaluation)
    is_weighty = any(evaluation.grade(move) in ("mistake", "big-mistake") for move in faults)
    keys = [note.key for note in found.reason]
    cause = evaluation.option(faults[0]).cause if faults else ()

    def count(name, applies, holds):
        counts[name, "of"] += bool(applies)
        counts[name] += bool(applies and holds)

    count("a mistake is on offer", True, is_weighty)
    count("  and the playbook's move is sound", is_weighty, found.principle)
    count("  and the hint cites a principle", is_weighty, "advice.principle" in keys)
    count("  and the hint names an exception", is_weighty, "advice.exception" in keys)
    count("a worse move has a cause", faults, cause)
    is_ending = sum(view.position.counts) <= ENDING * view.position.players
    outcomes = [shift for shift in cause if shift.event.settles]
    count("a weighty ending names the outcome at stake", is_weighty and is_ending, outcomes)
    stays_in = reasons_for(view).going_out() not in (None, evaluation.best)
    count("staying in is said first", stays_in, keys[0].startswith("advice.stay-in"))
    for shift in cause if retests else ():
        if not shift.exact:
            size, error = retest(view, evaluation.best, faults[0], shift)
            count("a claimed cause shows again on other layouts", True, size > 0)
            count("  or is clearly reversed", True, size < -2 * error)


def show(number, view, evaluation, lang):
    """All that a reader needs to judge the hint, and nothing that the seat cannot know."""
    words, position = Words(lang, view.seat), view.position
    hint = in_words(view, evaluation, words)
    print(f"\n#{number} seat {view.seat}: {words.cards(view.hand(view.seat))}")
    print(f"  cards left, by seat: {list(position.counts)}")
    for seat in range(position.players):
        if seat != view.seat and position.hands[seat]:
            print(f"  seat {seat} is known to hold: {words.cards(view.hand(seat))}")
    print(f"  unseen: {words.cards(position.names(position.unseen))}")
    if trumps := getattr(position, "trumps", 0):
        print(f"  trumps: {words.say(suit_name(trumps))}")
        top = words.cards(position.names(position.stock_top())) or "nothing"
        print(f"  the stock has {position.stock_size()} cards, and shows {top}")
    if table := getattr(position, "table", 0):
        print(f"  on the table: {words.cards(position.names(table))}")
    notes = [note for step in view.history() for note in step.notes]
    lasting = [note for note in notes[:-RECENT] if any(word in note.key for word in LASTING)]
    print("  so far:", words.paragraph([*lasting, *notes[-RECENT:], position.demand()]))
    print(f"  losses in {hint.unit}:", " | ".join(" ".join(row.split()) for row in hint.table[1:7]))
    print("  HINT:", hint.text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the number of the first match")
    parser.add_argument(
        "--show", choices=("zh", "en"), help="print each hint; causes are then not tested again"
    )
    asked = parser.parse_args()
    counts = Counter()
    for number, view in zip(range(1, asked.positions + 1), positions(asked.game, asked.first), strict=False):
        evaluation = explained(view)
        tally(view, evaluation, counts, retests=not asked.show)
        if asked.show:
            show(number, view, evaluation, asked.show)
    print()
    for name in (name for name in counts if isinstance(name, str) and counts[name, "of"]):
        print(f"{name}: {counts[name]} of {counts[name, 'of']} ({counts[name] / counts[name, 'of']:.0%})")
    print(f"({time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
