"""The `tutor` command."""

import argparse
import gc
import io
import json
import locale
import os
import sys
from contextlib import closing
from pathlib import Path

import tutor
from tutor.cards import tidy
from tutor.errors import RecordError, TutorError
from tutor.fields import LARGEST_FILE, decode, unknown
from tutor.games import NAMES
from tutor.notes import Note
from tutor.words import LANGUAGES, Words

# Each mode of the app: the kind of link that opens it, and its line of help.
MODES = {
    "learn": ("course", "open a course 上课"),
    "play": ("play", "play a match 打一场"),
    "drill": ("drill", "practise tactics 练战术"),
    "quiz": ("quiz", "test yourself 做测验"),
}


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    words = Words(getattr(arguments, "lang", None) or _language())
    try:
        status: int = arguments.run(arguments, words)
        sys.stdout.flush()
    except TutorError as error:
        print(words.say(error.note), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="language 语言")
    parser = argparse.ArgumentParser(
        prog="tutor", parents=[common], description="Learn card games. 学打扑克。"
    )
    parser.set_defaults(run=_open_app)
    commands = parser.add_subparsers(dest="command")
    for mode, (_, about) in MODES.items():
        commands.add_parser(mode, parents=[common], help=about).add_argument("game", nargs="?")
    explain = commands.add_parser(
        "explain", parents=[common], help="explain a record's last move 讲解最后一步"
    )
    explain.add_argument("file")
    explain.add_argument("--json", action="store_true")
    explain.set_defaults(run=_explain)
    hint = commands.add_parser("hint", parents=[common], help="advise on a record's next move 提示下一步")
    hint.add_argument("file")
    hint.add_argument("--json", action="store_true")
    hint.add_argument("--seconds", type=float, help="time to think 思考时间")
    hint.add_argument("--samples", type=int, help="a fixed effort instead 固定模拟次数")
    hint.add_argument("--seed", type=int, default=0)
    hint.set_defaults(run=_hint)
    review = commands.add_parser("review", parents=[common], help="grade one seat's moves in a record 复盘")
    review.add_argument("file")
    review.add_argument("--json", action="store_true")
    review.add_argument("--seat", type=int, help="whose moves 看哪一家")
    review.add_argument("--samples", type=int, help="a fixed effort for each move 固定模拟次数")
    review.set_defaults(run=_review)
    check = commands.add_parser("check", parents=[common], help="verify lessons 检查课程")
    check.add_argument("folder", nargs="?", type=Path)
    check.set_defaults(run=_check)
    return parser


def _language() -> str:
    """The saved choice, or else the locale's."""
    from tutor.progress.store import Store

    with closing(Store()) as store:
        if (saved := store.get("lang", None)) in LANGUAGES:
            return str(saved)
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _open_app(arguments: argparse.Namespace, words: Words) -> int:
    from tutor.progress.store import Store

    game = getattr(arguments, "game", None)
    folder = None
    try:
        game = game and named_game(game, courses=arguments.command == "learn")
    except RecordError:
        if arguments.command != "learn" or not os.path.isdir(arguments.game):  # noqa: PTH112 (it never raises)
            raise
        folder = Path(arguments.game).resolve()
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise TutorError(Note("input.terminal"))
    if sys.platform != "win32":
        # Under the kitty keyboard protocol, an input method's longer phrases would fire commands.
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    # Textual draws on a timer, and its usual 60 a second would be most of a key's delay.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    gc.disable()  # until the first frame: see `TutorApp.on_ready`
    from tutor.ui.app import TutorApp

    with closing(Store()) as store:
        app = TutorApp(store, words.lang)
        if arguments.command:
            usual = app.last_game if app.last_game in NAMES or arguments.command == "learn" else NAMES[0]
            app.target = f"own:{folder}" if folder else f"{MODES[arguments.command][0]}:{game or usual}"
        app.worker.start()
        app.run()
    return app.return_code or 0


def named_game(name: str, courses: bool = False) -> str:
    """A game, by its record name or its name in either language."""
    games = ("basics", *NAMES) if courses else NAMES
    for game in games:
        titles = [Words(lang)(f"common.game.{game}") for lang in LANGUAGES]
        if tidy(name) in map(tidy, (game, game.replace("-", " "), *titles)):
            return game
    raise unknown("game", name, games)


def _read(file: str) -> tutor.Deal:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return tutor.loads(decode(stream.read(LARGEST_FILE + 1)))
    except OSError as error:
        raise RecordError(Note("input.file.unreadable", path=file, cause=error.strerror)) from None


def _explain(arguments: argparse.Namespace, words: Words) -> int:
    sentences = tutor.explain(_read(arguments.file), words.lang)
    print(
        json.dumps({"sentences": sentences}, ensure_ascii=False) if arguments.json else "\n".join(sentences)
    )
    return 0


def _hint(arguments: argparse.Namespace, words: Words) -> int:
    hint = tutor.hint(_read(arguments.file), arguments.seconds, arguments.seed, words.lang, arguments.samples)
    print(json.dumps(hint.as_json(), ensure_ascii=False) if arguments.json else hint)
    return 0


def _review(arguments: argparse.Namespace, words: Words) -> int:
    from tutor import reviews

    print(reviews.report(_read(arguments.file), arguments.seat, arguments.samples, arguments.json, words))
    return 0


def _check(arguments: argparse.Namespace, words: Words) -> int:
    from tutor.course.check import check_course
    from tutor.course.library import shipped
    from tutor.course.own import load_own

    checked = (
        (course, check_course(course, shipped(), bilingual=True)) for course in shipped().courses.values()
    )
    faults = 0
    for course, report in [load_own(arguments.folder)] if arguments.folder else checked:
        for fault in report.faults:
            print(words.say(fault.note), file=sys.stderr)
        counts = {kind: report.counts[kind] for kind in ("lessons", "exercises", "questions", "tours")}
        print(words("check.summary", course=course.name, faults=len(report.faults), **counts))
        faults += len(report.faults)
    return 2 if faults else 0
