"""Does the plan for a hand of 打三家 agree with the hints that follow, and are guesses at a partner true?

python benchmarks/plans.py plans --positions 200
python benchmarks/plans.py partners --positions 200

The positions are those of benchmarks/advice.py. Add `--show zh` to read what the coach says.
"""

import argparse
import random
import time
from collections import Counter
from itertools import islice

from advice import deals
from duplicate import contestant

import tutor
from tutor.coach import partners
from tutor.coach.evaluation import FAULTS, MISTAKES
from tutor.coach.playbook import playbook_for
from tutor.coach.search import evaluate
from tutor.coach.teamwork import partners_steps, teamwork_for
from tutor.words import Words

GAME = "dasanjia"


def grade(deal, move):
    return evaluate(deal.view(deal.to_move)).grade(deal.codes[move])


def next_lead(deal, seat):
    """The policy plays on in every seat, up to that seat's next lead; None if it never leads again."""
    policy = contestant(GAME, "policy")
    while deal.to_move is not None and deal.position.counts[seat]:
        if deal.to_move == seat and deal.position.round and not deal.position.top:
            return deal if "take" not in deal.codes else None
        deal = deal.play_code(policy(deal, 0))
    return None


def check_plan(deal, count, lang):
    plan = tutor.plan(deal, lang=lang or "en")
    if lang:
        print(
            f"\n{' '.join(map(str, deal.hands[plan.seat]))}   cards left {list(deal.position.counts)}\n{plan}"
        )
    count("a lead is named", plan.then)
    after = deal.play(plan.move)
    if plan.then:
        ahead = next_lead(after, plan.seat)
        count("  and the play before it does hold", ahead and is_unbeaten(after, ahead))
        while after.position.top:
            after = after.play("pass")
        count(
            "  and, if it holds, the next hint calls that lead a mistake", grade(after, plan.then) in MISTAKES
        )
        after = after.play(plan.then)
    lead = next_lead(after, plan.seat)
    if lead and len(lead.codes) > 1:
        move = next((move for move in plan.order if move in lead.codes), None)
        if move:
            found = grade(lead, move)
            count("the hint finds any fault with the rough order's next lead", found in FAULTS)
            count("  or calls it a mistake", found in MISTAKES)


def is_unbeaten(played, later):
    return all(step.move == "pass" for step in later.history()[len(played.history()) :])


def check_guess(deal, count, lang):
    view = deal.view(deal.to_move)
    steps = partners_steps(view)
    if not steps:
        return
    step = random.Random(len(steps)).choice(steps[-2:])
    before, after = deal.history()[step : step + 2]
    found = partners.guess(view, step)
    if lang:
        said = Words(lang, view.seat).paragraph(partners.told(GAME, found))
        hand = " ".join(map(str, before.hands[before.to_move]))
        print(f"\n{after.move} on {before.position.names(before.position.top)} from {hand}\n{said}")
    count("the coach is puzzled", found is None)
    if found is None:
        return
    forced = len(before.codes) == 1
    if found.forced >= partners.POSSIBLE:
        count(f'"{partners.hedge(found.forced)} no choice" is true', forced)
    if found.by_principle >= partners.POSSIBLE and not forced:
        choice = playbook_for(GAME).choose(before.position)
        is_true = choice.principle == found.principle and deal.game.write_move(choice.move) == after.move
        count(f'"{partners.hedge(found.by_principle)} by this principle" is true', is_true)
    if found.trait:
        traits = teamwork_for(GAME).traits(before.position, after.code, deal.position.hands[before.to_move])
        count("what he is said probably to hold is true", found.trait in list(traits))


def main():
    checks = {"plans": check_plan, "partners": check_guess}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=checks)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the number of the first match")
    parser.add_argument("--show", choices=("zh", "en"))
    asked = parser.parse_args()
    cases, hits = Counter(), Counter()

    def count(name, holds):
        cases[name] += 1
        hits[name] += bool(holds)

    for deal in islice(deals(GAME, asked.first), asked.positions):
        checks[asked.what](deal, count, asked.show)
    print()
    for name, total in cases.items():
        print(f"{name}: {hits[name]} of {total} ({hits[name] / total:.0%})")
    print(f"({time.process_time():.0f} s of CPU)")


if __name__ == "__main__":
    main()
