"""What the files of a lesson folder are called, and which names look like slips."""

import os
import re
import unicodedata
from pathlib import Path

from tutor.course.source import LessonError, Source
from tutor.words import HAN, LANGUAGES

# What systems and editors leave beside a file, often under a name made from that file's.
_LITTER = re.compile(r"^(\._|\.#|\.~|~\$|#.*#$)|(~|\.(bak|old|orig|sw[a-p]|tmp))$", re.IGNORECASE)
_TEXT = {"md", "markdown", "mdown", "txt", "text", "rtf", "doc", "docx"}
_LANGUAGE_NAMED = {
    **dict.fromkeys(("en", "eng", "english", "英文"), "en"),
    **dict.fromkeys(("zh", "cn", "ch", "chs", "chinese", "中文"), "zh"),
}


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not _LITTER.search(path.name))
    except OSError, ValueError:
        return []


def page_stem(path: Path) -> str | None:
    """`01-pairs` for `01-pairs.en.md`; None for a file that is not named as a page."""
    name = os.path.normcase(path.name)
    if not any(name.endswith(f".{lang}.md") for lang in LANGUAGES):
        return None
    return path.name.rsplit(".", 2)[0]


def meant_name(path: Path) -> str | None:
    """The name under which a file would be read, if it looks like a page, cards or a glossary."""
    name = re.sub(r"\s*[.。]+", ".", unicodedata.normalize("NFKC", path.name)).strip(" .")
    if found := re.fullmatch(r"(?i)(.+?)\.(?:toml|tml|tmol)(?:\.toml|\.txt)?", name):
        if found[1].lower() == "glossary":
            return "glossary.toml"
        return f"{found[1]}.toml"
    kinds = []
    while (kind := name.rpartition(".")[2].lower()) in _TEXT and "." in name:
        kinds.append(kind)
        name = name.rpartition(".")[0]
    tagged = re.fullmatch(rf"(?i)(.+?)[._ -]({'|'.join(_LANGUAGE_NAMED)})(?:[-_][a-z]{{2,4}})?", name)
    stem = tagged[1] if tagged else name
    is_markdown = any(kind.startswith("m") for kind in kinds)
    # A teacher's notes and README are not pages, nor is a numbered handout.
    is_listed = stem[:1].isdigit() or stem.lower() == "rules" or (path.parent / f"{stem}.toml").exists()
    signs_of_a_page = is_markdown + bool(tagged) + is_listed
    if stem.lower() == "readme" or signs_of_a_page < 2:
        return None
    lang = _LANGUAGE_NAMED[tagged[2].lower()] if tagged else _language_of(path)
    if stem.lower() == "rules":
        stem = "rules"
    return f"{stem}.{lang}.md"


def _language_of(path: Path) -> str:
    try:
        title = Source.read(path).text.strip().partition("\n")[0]
    except LessonError:
        title = path.name
    if re.search(f"[{HAN}]", title):
        return "zh"
    return "en"
