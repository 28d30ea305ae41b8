"""Text that can be shown in either language, so that the learner may switch at any moment."""

from collections.abc import Mapping

from tutor.core.notes import Note
from tutor.words import Words

Written = Mapping[str, str]  # by language. A teacher's lesson may have just one
Prose = Written | Note | tuple[Note, ...]


def speak(prose: Prose, words: Words) -> str:
    if isinstance(prose, Note):
        return words.say(prose)
    if isinstance(prose, tuple):
        return words.paragraph(prose)
    return prose.get(words.lang) or next(iter(prose.values()), "")
