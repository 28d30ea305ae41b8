"""51: swap cards with the table to collect the best five of one suit."""

from tutor.games.fifty_one.rules.game import FiftyOne

GAME = FiftyOne()
