"""OpenSpiel's side of playouts.py, for a Python that has OpenSpiel. It prints playouts and moves a second."""

import json
import random
import statistics
import sys
import time

import pyspiel


def measure(name, deals):
    game, rng, starts, lengths = pyspiel.load_game(name), random.Random(1), [], []
    for _ in range(deals):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        starts.append(state.clone())
        # The evaluator does not count its moves, so the same kind of playout is counted here.
        for _ in range(10):
            end = state.clone()
            while not end.is_terminal():
                end.apply_action(rng.choice(end.legal_actions()))
            lengths.append(len(end.history()) - len(state.history()))
    evaluator = pyspiel.RandomRolloutEvaluator(400, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 1, False)
    began = time.process_time()
    for start in starts:
        bot.mcts_search(start)  # one simulation: it evaluates the root and nothing else
    playouts = deals * 400 / (time.process_time() - began)
    return playouts, playouts * statistics.fmean(lengths)


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]))))
