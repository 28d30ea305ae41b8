"""A course's folder: what it is called, and its pages as the library knows them."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from tutor.core.paths import lesson_folders
from tutor.course.source import Source, read_pages
from tutor.rules.registry import game_named

# A link up to the end of the course that it names. Only in angle brackets may that have spaces.
_LINK = re.compile(
    r"(?i)(?P<start>(?:\]\(|\]:|\[\[)[ \t]*(?P<angle><)?)(?P<scheme>lesson|rules|course|play|term):"
    r"(?P<name>(?(angle)[^/>\n]*|(?:[^\s/()\]|]|\([^\s/()]*\))*))"
)


class Folder:
    def __init__(self, name: str, folder: Path, called: str = "") -> None:
        self.name = name  # which progress is kept under
        self.called = called or name  # in its own links, since two folders may have one name
        self.folder = folder
        self.shipped = folder.parent in lesson_folders()

    def pages(self, stem: str) -> dict[str, Source]:
        """A page in each language that it has, with its links as the library knows them."""
        pages = read_pages(self.folder, stem)
        if self.shipped:
            return pages
        return {
            lang: replace(page, text=_LINK.sub(self._relinked, page.text)) for lang, page in pages.items()
        }

    def _relinked(self, link: re.Match[str]) -> str:
        scheme = link["scheme"].lower()
        name = unquote(link["name"])
        if scheme == "term":
            return f"{link['start']}term:{link['name']}"
        known = game_named(name) or name
        if name == self.called and scheme != "play":
            known = self.name
        target = link["name"] if known == name else quote(known)
        return f"{link['start']}{scheme}:{target}"
