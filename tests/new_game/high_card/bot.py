"""Plays the lowest card that beats the table, or else the lowest of all."""

from tutor.core.notes import Note


def choose(position):
    moves = position.moves()
    return min([move for move in moves if move > max(position.trick)] or moves)


def suggest(view):
    move = choose(view.position)
    return move, Note("high-card.cheaply.plain", cards=view.position.names(move))
