"""Turning a choice to its next value."""

from collections.abc import Sequence


def cycle_from[Value](current: Value, values: Sequence[Value], step: int) -> Value:
    """The value `step` places on from `current`, going round at either end."""
    return values[(values.index(current) + step) % len(values)]
