"""The `tutor` command."""

import argparse
import errno
import gc
import io
import json
import locale
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import NoReturn

import tutor
from tutor.errors import RecordError, TutorError
from tutor.notation.cards import tidy
from tutor.notation.fields import unknown
from tutor.rules.files import read_record, read_stream
from tutor.rules.registry import NAMES, find_game, game_named
from tutor.words import LANGUAGES, Words, harmless
lazy from tutor.advice import hints, reviews
lazy from tutor.advice.desk import now_and_then
lazy from tutor.course.check import Report, check_course
lazy from tutor.course.library import Course, shipped
lazy from tutor.course.teacher import check_folder
lazy from tutor.progress.store import Store
lazy from tutor.ui.launch import launch

Run = Callable[[argparse.Namespace, Words], int]

# Each mode of the app: the kind of link that opens it, and its line of help.
MODES = {
    "learn": ("course", "open a course 上课"),
    "play": ("play", "play a match 打一场"),
    "drill": ("drill", "practise tactics 练战术"),
    "quiz": ("quiz", "test yourself 做测验"),
}


def script() -> int:
    """`main` in a process of its own. Collecting garbage would be a quarter of a short command's time."""
    gc.disable()  # the app, which runs for long, turns it on again
    status = main()
    gc.freeze()  # or Python would collect once more as it exits
    return status


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            arguments = _parser().parse_args(argv)
            words = Words(getattr(arguments, "lang", None) or _language())
            status: int = arguments.run(arguments, words)
        finally:
            with _writing():
                sys.stdout.flush()
    except TutorError as error:
        print(words.say(error.note), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


@contextmanager
def _writing() -> Iterator[None]:
    """Windows reports a closed pipe as an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def _print(text: object) -> None:
    with _writing():
        print(text)


@contextmanager
def _status_line() -> Iterator[Callable[[str], None]]:
    """A line of stderr that is written over, and wiped at the end. Only a terminal is shown it."""
    width = 0

    def show(text: str) -> None:
        nonlocal width
        if sys.stderr.isatty():
            print(" " * width, text, sep="\r", end="\r", file=sys.stderr, flush=True)
            width = 2 * len(text)  # a Chinese character takes two columns

    try:
        yield show
    finally:
        if width:
            show("")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {harmless(message)} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    common = _Parser(add_help=False)
    common.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="language 语言")
    printing = _Parser(add_help=False, parents=[common])
    printing.add_argument("--json", action="store_true", help="print JSON 输出 JSON")
    reading = _Parser(add_help=False, parents=[printing])
    reading.add_argument("file", help="a record, or - for standard input 牌谱文件")
    searching = _Parser(add_help=False, parents=[reading])
    searching.add_argument("--samples", type=int, help="a fixed effort for each move 固定模拟次数")

    parser = _Parser(prog="tutor", parents=[common], description="Learn card games. 学打扑克。")
    parser.set_defaults(run=_open_app)
    commands = parser.add_subparsers(dest="command")

    def command(name: str, parent: _Parser, run: Run, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, parents=[parent], help=about, description=about)
        added.set_defaults(run=run)
        return added

    for mode, (_, about) in MODES.items():
        command(mode, common, _open_app, about).add_argument("game", nargs="?", help=", ".join(NAMES))
    command("explain", reading, _explain, "explain a record's last move 讲解最后一步")
    hint = command("hint", searching, _hint, "advise on a record's next move 提示下一步")
    hint.add_argument("--seconds", type=float, help="a time limit 最多想几秒")
    hint.add_argument("--seed", type=int, default=0, help="for the samples 随机种子")
    plan = command("plan", reading, _plan, "plan a record's whole hand 整手牌的打算")
    plan.add_argument("--seat", type=int, help="whose hand 看哪一家")
    playbook = command("playbook", printing, _playbook, "list a game's principles 口诀")
    playbook.add_argument("game", help=", ".join(NAMES))
    review = command("review", searching, _review, "grade one seat's moves in a record 复盘")
    review.add_argument("--seat", type=int, help="whose moves 看哪一家")
    check = command("check", common, _check, "verify lessons 检查课程")
    check.add_argument("folder", nargs="?", type=Path, help="your own lessons 自己的课程")
    return parser


def _language() -> str:
    """The saved choice, or else the locale's."""
    with closing(Store()) as store:
        if (saved := store.get("lang", None)) in LANGUAGES:
            return str(saved)
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _open_app(arguments: argparse.Namespace, words: Words) -> int:
    scheme = MODES[arguments.command][0] if arguments.command else ""
    name = getattr(arguments, "game", None) or ""
    try:
        name = name and named_game(name, courses=scheme == "course")
    except RecordError:
        if scheme != "course" or not os.path.isdir(name):  # noqa: PTH112 (it never raises)
            raise
        scheme, name = "own", str(Path(name).resolve())
    return launch(words.lang, scheme, name)


def named_game(name: str, courses: bool = False) -> str:
    """A game, by its record name or its name in either language."""
    basics = ("basics", *(Words(lang)("common.game.basics") for lang in LANGUAGES))
    if courses and tidy(name) in map(tidy, basics):
        return "basics"
    if courses and not game_named(name):
        raise unknown("game", name, ("basics", *NAMES))
    return find_game(name).name


def _read(file: str) -> tutor.Deal:
    if file == "-":
        return read_stream(sys.stdin.buffer)
    return read_record(Path(file))


def _explain(arguments: argparse.Namespace, words: Words) -> int:
    deal = _read(arguments.file)
    sentences = tutor.explain(deal, words.lang)
    facts = {
        "sentences": sentences,
        "to_move": deal.to_move,
        "legal_moves": deal.legal_moves(),
        "scores": deal.scores,
        "unscored": tutor.why_unscored(deal, words.lang),
    }
    _print(json.dumps(facts) if arguments.json else "\n".join(sentences))
    return 0


def _hint(arguments: argparse.Namespace, words: Words) -> int:
    deal = _read(arguments.file)
    with _status_line() as show:
        progress = now_and_then(lambda share: show(words.say(hints.thinking(share))))
        hint = hints.hint(deal, arguments.seconds, arguments.samples, arguments.seed, words.lang, progress)
    _print(json.dumps(hint.as_json()) if arguments.json else hint)
    return 0


def _plan(arguments: argparse.Namespace, words: Words) -> int:
    plan = tutor.plan(_read(arguments.file), arguments.seat, words.lang)
    _print(json.dumps(asdict(plan)) if arguments.json else plan)
    return 0


def _playbook(arguments: argparse.Namespace, words: Words) -> int:
    book = tutor.playbook(named_game(arguments.game), words.lang)
    _print(json.dumps(book.as_json()) if arguments.json else book)
    return 0


def _review(arguments: argparse.Namespace, words: Words) -> int:
    deal = _read(arguments.file)
    with _status_line() as show:
        found = reviews.review(deal, arguments.seat, arguments.samples, lambda note: show(words.say(note)))
    _print(json.dumps(reviews.as_json(found, words)) if arguments.json else reviews.as_text(found, words))
    return 0


def _checked(folder: Path | None) -> Iterator[tuple[Course, Report]]:
    """A teacher's folder, or else each shipped course in turn."""
    if folder:
        yield check_folder(folder)
        return
    for course in shipped().courses.values():
        yield course, check_course(course, shipped(), bilingual=True)


def _check(arguments: argparse.Namespace, words: Words) -> int:
    faults = 0
    for course, report in _checked(arguments.folder):
        for fault in (*report.faults, *report.notices):
            print(words.say(fault.note), file=sys.stderr)
        counts = {kind: report.counts[kind] for kind in ("lessons", "exercises", "questions", "tours")}
        _print(words("check.summary", course=course.name, faults=len(report.faults), **counts))
        faults += len(report.faults)
    return 2 if faults else 0
