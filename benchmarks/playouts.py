"""Random playouts beside OpenSpiel's C++, in one run. Needs the `bench` extra and the compiled wheel.

OpenSpiel's playouts run inside its RandomRolloutEvaluator, so that no Python is timed on either side.
Both sides start from dealt cards, and its Hearts is set to our rules where it has a switch.
"""

import random
import statistics
import time

import pyspiel
from duplicate import fresh_deal
from librt.random import Random

from tutor.games.position import play_at_random

DEALS = 20
ROUNDS = 5
HEARTS = "hearts(pass_cards=false,must_break_hearts=false,no_pts_on_first_trick=false)"


def ours(name):
    starts, chance = [fresh_deal(name, number).position for number in range(DEALS)], Random(1)
    began = time.process_time()
    moves = sum(play_at_random(start, chance, 4000) for start in starts)
    spent = time.process_time() - began
    return DEALS * 4000 / spent, moves / spent


def theirs(name):
    game, chance, starts, lengths = pyspiel.load_game(name), random.Random(1), [], []
    for _ in range(DEALS):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
        starts.append(state.clone())
        # The evaluator does not count its moves, so the same kind of playout is counted here.
        for _ in range(10):
            end = state.clone()
            while not end.is_terminal():
                end.apply_action(chance.choice(end.legal_actions()))
            lengths.append(len(end.history()) - len(state.history()))
    evaluator = pyspiel.RandomRolloutEvaluator(400, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 1, False)
    began = time.process_time()
    for start in starts:
        bot.mcts_search(start)  # one simulation: it evaluates the root and nothing else
    playouts = DEALS * 400 / (time.process_time() - began)
    return playouts, playouts * statistics.fmean(lengths)


def main():
    for own, peer in (("hearts", HEARTS), ("dasanjia", "dou_dizhu")):
        rounds = [(*ours(own), *theirs(peer)) for _ in range(ROUNDS)]
        playouts, moves, peer_playouts, peer_moves = map(statistics.median, zip(*rounds, strict=True))
        print(f"{own}: {playouts:,.0f} playouts and {moves / 1e6:.1f} million moves a second")
        print(
            f"  OpenSpiel {peer.partition('(')[0]}: {peer_playouts:,.0f} and {peer_moves / 1e6:.2f} million"
        )
        print(f"  ratio: {playouts / peer_playouts:.1f} in playouts, {moves / peer_moves:.1f} in moves")


if __name__ == "__main__":
    main()
