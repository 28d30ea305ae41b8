"""Lesson Markdown as blocks. Textual's own widget mounts a child for each cell, and takes far longer."""

import re
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from rich.style import Style
from rich.text import Text

from tutor.course.page import fence_of, new_parser, read_diagram
from tutor.errors import TutorError
from tutor.ui.blocks import Block, Grid, Indented, Paragraph, line, spaced, styled
from tutor.ui.diagram import Diagram
from tutor.words import HAN, Words

_SOFT_BREAK = "\u2028"
_EMPHASIS = re.compile(r"(\*\*?)(?![\s*])(.+?)(?<![\s*])\1")


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants spaces around `**注意：**`, which Chinese does not have."""
    found = _EMPHASIS.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        tag = "strong" if found[1] == "**" else "em"
        limit = state.posMax
        state.push(f"{tag}_open", tag, 1)
        state.pos, state.posMax = found.span(2)
        state.md.inline.tokenize(state)
        state.posMax = limit
        state.push(f"{tag}_close", tag, -1)
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = new_parser()
    parser.inline.ruler.before("emphasis", "chinese_emphasis", _emphasis)
    return parser


def render(markdown: str, words: Words) -> list[Block]:
    return spaced(*(_blocks(node, words) for node in SyntaxTreeNode(_parser().parse(markdown)).children))


def _blocks(node: SyntaxTreeNode, words: Words) -> list[Block]:
    match node.type:
        case "heading":
            return [Paragraph(_joined(_inline(node, "heading")))]
        case "paragraph":
            return [Paragraph(_joined(_inline(node)))]
        case "bullet_list":
            return [_list_item(item, "• ", words) for item in node.children]
        case "ordered_list":
            start = int(node.attrs.get("start", 1))
            return [
                _list_item(item, f"{number}. ", words) for number, item in enumerate(node.children, start)
            ]
        case "blockquote":
            return [Indented(spaced(*(_blocks(child, words) for child in node.children)), "│ ", "│ ")]
        case "table":
            rows = [row for head_or_body in node.children for row in head_or_body.children]
            return [Grid([[_inline(cell) for cell in row.children] for row in rows])]
        case "fence" if fence_of(node.info) == ("cards",):
            try:
                return [Diagram(groups, caption, words) for groups, caption in read_diagram(node.content)]
            except TutorError as error:
                return [line(words.say(error.note), "bad")]
        case "fence" | "code_block":
            return [line(node.content.rstrip(), "code")]
    return [block for child in node.children for block in _blocks(child, words)]


def _list_item(item: SyntaxTreeNode, bullet: str, words: Words) -> Block:
    return Indented(_blocks(item, words), bullet, " " * len(bullet))


def _inline(node: SyntaxTreeNode, style: str = "") -> Text:
    match node.type:
        case "text":
            return styled(node.content)
        case "code_inline":
            return styled(node.content, "code")
        case "hardbreak":
            return Text("\n")
        case "softbreak":
            return Text(_SOFT_BREAK)
    text = Text.assemble(*map(_inline, node.children), style=style)
    if node.type in ("strong", "em", "link"):
        text.stylize_before(node.type)
    if node.type == "link":
        text.stylize(Style(meta={"target": unquote(str(node.attrs["href"]))}))
    return text


def _joined(text: Text) -> Text:
    """A line break in the source is a space in English, and nothing between Chinese characters."""
    joined = Text(style=text.style)
    for part in text.split(_SOFT_BREAK):
        if joined and not re.fullmatch(f"[{HAN}“”]{{2}}", joined.plain[-1] + part.plain[:1]):
            joined.append(" ")
        joined.append(part)
    return joined
