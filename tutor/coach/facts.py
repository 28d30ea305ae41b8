"""Arithmetic for describing a position in small numbers.

mypyc boxes `x if test else 0`, because its two sides differ in type, so the policies say `x * one_if(test)`.
"""

from mypy_extensions import i64


def one_if(test: bool) -> i64:
    return test


def cap(value: i64, most: i64) -> i64:
    return value if value < most else most


def at_least(value: i64, least: i64) -> i64:
    return value if value > least else least


def few(count: i64) -> i64:
    """A number of cards as one of six: 0, 1, 2, 3, 4 or 5, and more."""
    return cap(count, 4) + one_if(count > 5)
