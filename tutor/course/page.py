"""Cuts a lesson's Markdown into steps: some prose, and then perhaps a hand or a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
lazy from urllib.parse import unquote

lazy from markdown_it import MarkdownIt
lazy from markdown_it.rules_inline import StateInline
lazy from markdown_it.token import Token

from tutor.core.cards import Card
from tutor.course.source import Source
from tutor.notation.cards import read_cards

TASK_FENCES = ("hand", "question")
FENCES = (*TASK_FENCES, "cards")
_TERM_LINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")


@dataclass(frozen=True)
class Section:
    prose: Source
    fence: tuple[str, ...] = ()  # such as ("hand", "first-pair"); empty if the section is only read
    block: Source | None = None  # what the fence holds


def new_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.inline.ruler.after("link", "term_link", _term_link)
    return parser


def _term_link(state: StateInline, silent: bool) -> bool:
    """`[[顶风]]` is short for `[顶风](term:顶风)`, and `[[target|text]]` for any link."""
    found = _TERM_LINK.match(state.src, state.pos, state.posMax)
    if not found or silent or state.linkLevel:
        return False
    target = found[1].strip()
    if ":" not in target:
        target = f"term:{target}"
    state.push("link_open", "a", 1).attrSet("href", target)
    state.push("text", "", 0).content = found[2] or target.rpartition(":")[2]
    state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def fence_of(info: str) -> tuple[str, ...]:
    """A fence's kind, in lower case, and then its name."""
    words = info.split()
    if words:
        return (words[0].lower(), *words[1:])
    return ()


parser = cache(new_parser)


@cache
def _block_parser() -> MarkdownIt:
    """Leaves the text of paragraphs unread, which is most of the work."""
    return new_parser().disable("inline")


def title_of(page: Source) -> str:
    found = re.match(r"\s*# +(.+)", page.text)
    if not found:
        return ""
    return found[1].strip()


def sections(page: Source, exact: bool = False) -> list[Section]:
    """A section ends at a task's fence or at a `---` rule. If `exact`, a `Question` fence is only text."""
    lines = page.text.split("\n")
    found: list[Section] = []
    start = 0

    def stretch(first: int, last: int) -> Source:
        return Source(page.path, "\n".join(lines[first:last]), first + 1)

    for token in _block_parser().parse(page.text):
        if token.level or not token.map:
            continue
        first, last = token.map
        fence = tuple(token.info.split()) if exact else fence_of(token.info)
        if token.type == "fence" and fence[:1] and fence[0] in TASK_FENCES:
            found.append(Section(stretch(start, first), fence, Source(page.path, token.content, first + 2)))
        elif token.type == "hr":
            found.append(Section(stretch(start, first)))
        else:
            continue
        start = last
    found.append(Section(stretch(start, len(lines))))
    return [section for section in found if section.fence or section.prose.text.strip()]


def read_diagram(text: str) -> list[tuple[list[list[Card] | str], str]]:
    """A `cards` fence: on each line, groups of cards with signs between them, then `:` and a caption."""
    rows = []
    for line in filter(str.strip, text.split("\n")):
        drawing, *caption = re.split("[:：]", line, maxsplit=1)
        parts = filter(str.strip, re.split("([<>=+→|])", drawing))
        groups = [part if part in "<>=+→|" else read_cards(part) for part in parts]
        rows.append((groups, "".join(caption).strip()))
    return rows


def diagrams(page: Source) -> Iterator[Source]:
    for token in parser().parse(page.text):
        if token.type == "fence" and token.map and fence_of(token.info) == ("cards",):
            yield Source(page.path, token.content, line_of(token, page) + 1)


def line_of(token: Token, page: Source) -> int:
    """The line of the file on which a block begins."""
    if not token.map:
        return page.first
    return page.first + token.map[0]


def links(page: Source) -> Iterator[tuple[str, Source]]:
    """Each link's target, with the place where it stands."""
    for token in parser().parse(page.text):
        line = line_of(token, page)
        for child in token.children or ():
            if child.type in ("softbreak", "hardbreak"):
                line += 1
            elif child.type in ("link_open", "image"):
                yield unquote(str(child.attrGet("href") or child.attrGet("src"))), Source(page.path, "", line)
