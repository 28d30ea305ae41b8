"""Skills in words."""

from tutor.words import Words
from tutor.words.catalogue import is_rule


def skill_name(rule: str, words: Words) -> str:
    """A teacher's own skill, or one that has been removed, has no name but its id."""
    return words(rule) if is_rule(rule) else rule
