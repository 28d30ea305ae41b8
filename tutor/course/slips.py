"""Slips that leave a folder usable, though not as its writer meant: the checker's notices."""

import re
from collections.abc import Iterator

from tutor.core.notes import Note
from tutor.course.filenames import files_in, meant_name, page_stem
from tutor.course.library import Course, Library
from tutor.course.page import FENCES, fence_of, line_of, links, parser
from tutor.course.source import LessonError, Source
from tutor.notation.fields import nearest
from tutor.rules.registry import NAMES

_FENCE_MEANT = {
    **dict.fromkeys(("exercise", "task", "deal", "practice", "练习", "牌局", "手牌"), "hand"),
    **dict.fromkeys(("quiz", "ask", "choice", "问题", "问答", "选择题"), "question"),
    **dict.fromkeys(("diagram", "牌", "牌图"), "cards"),
    **{fence: fence for fence in FENCES},
}
_PLAIN_FENCES = ("", "text", "txt", "plain", "toml", "markdown", "md", "python", "sh", "bash", "console")
# What Markdown leaves as text: a link with a space or full-width marks in it, or with no definition.
_UNMADE_LINK = re.compile(
    r"(?i)[\]】］]\s*[(（]\s*(?:lesson|term|rules|course|play)\s*[:：][^)）]*[)）]?|\[[^\[\]]+\]\[[^\[\]]+\]"
)


def misnamed_files(course: Course) -> Iterator[LessonError]:
    for path in files_in(course.folder):
        if page_stem(path) is not None or path.is_dir():
            continue
        meant = meant_name(path)
        if meant and meant != path.name:
            yield LessonError(path, 1, Note("check.file.misnamed", name=meant))


def page_slips(page: Source, library: Library) -> Iterator[LessonError]:
    for token in parser().parse(page.text):
        line = line_of(token, page)
        if token.type == "fence" and (note := _fence_slip(token.info, token.content, token.level > 0)):
            yield LessonError(page.path, line, note)
        for child in token.children or ():
            line += child.type in ("softbreak", "hardbreak")
            if child.type == "text" and (found := _UNMADE_LINK.search(child.content)):
                yield LessonError(page.path, line, Note("check.page.unmade-link", text=found[0]))
    targets = None
    for target, place in links(page):
        targets = targets or link_targets(library)
        if not _leads_somewhere(target, targets):
            if near := _nearest_target(target, targets):
                yield place.error(Note("check.page.near-link", target=target, near=near))
            else:
                yield place.error(Note("check.page.link", target=target))


def _fence_slip(info: str, content: str, nested: bool) -> Note | None:
    kind, *names = fence_of(info) or ("",)
    if kind == "cards":
        if not names:
            return None
        return Note("check.page.fence", written=info.strip(), near=kind)
    if kind in FENCES:
        if not nested:
            return None
        return Note("check.page.nested", kind=kind)
    if kind in _PLAIN_FENCES and kind:
        return None
    near = _FENCE_MEANT.get(nearest(re.split("[-_:：]", kind)[0], _FENCE_MEANT, 0.7) or "")
    # What a fence holds says more than its name does.
    if re.search(r"(?mi)^(ask|right|why) *=", content):
        near = "question"
    elif re.search(r"(?mi)^((goal|hint|done) *=|\[say\])", content):
        near = "hand"
    if not near:
        return None
    return Note("check.page.fence", written=kind, near=near)


def link_targets(library: Library) -> list[str]:
    """Everything that a link may name."""
    courses = library.courses.values()
    return [
        *(f"lesson:{lesson.id}" for course in courses for lesson in course.lessons),
        *(f"term:{name}" for name in _term_names(library)),
        *(f"rules:{course.name}" for course in courses if course.has_rules_card),
        *(f"course:{name}" for name in (*NAMES, *library.courses)),
        *(f"play:{name}" for name in NAMES),
        *(f"playbook:{name}" for name in NAMES),
    ]


def _term_names(library: Library) -> Iterator[str]:
    for course in library.courses.values():
        try:
            yield from (name for term in course.glossary for name in term.name.values())
        except LessonError:
            continue  # the glossary's own check reports it


def _leads_somewhere(target: str, targets: list[str]) -> bool:
    # The glossary finds a term in any letter case.
    return target in targets or (target.startswith("term:") and target.lower() in map(str.lower, targets))


def _nearest_target(target: str, targets: list[str]) -> str | None:
    """Compares names alone, since all the targets of one kind begin alike."""
    scheme, _, name = target.rpartition(":")
    alike = [each for each in targets if each.startswith(f"{scheme}:")] or targets
    name = re.sub(r"^[0-9]+-|(\.(en|zh))?\.md$", "", name.rpartition("/")[2])
    # Where courses share a lesson's name, the one that the link names wins.
    alike.sort(key=lambda each: each.partition("/")[0] == target.partition("/")[0])
    named = {re.split("[:/]", each)[-1]: each for each in alike}
    cutoff = 0.5 if len(name) == 2 else 0.6  # most Chinese terms have two characters, so a slip is half
    return named.get(nearest(name, named, cutoff) or "")
