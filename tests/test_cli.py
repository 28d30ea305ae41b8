import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tutor
from tutor.cli import main
from tutor.progress.store import Store

TUTOR = str(Path(sys.executable).with_name("tutor"))
RECORD = 'game = "dasanjia"\nhands = ["4 7", "6", "9 9", "5", "J", "8"]\nlead = 0\nmoves = ["4", "6"]\n'
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "deal.toml"
    path.write_text(RECORD, encoding="utf-8")
    return str(path)


def test_explain_prints_sentences_or_json(record, capsys):
    assert main(["explain", record, "--lang", "en"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Seat 1 beat 4 with 6."
    assert main(["--lang", "en", "explain", record, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["sentences"] == lines


def test_standard_input_may_have_a_bom_and_windows_line_ends(monkeypatch, capsys):
    data = RECORD.replace("\n", "\r\n").encode("utf-8-sig")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
    assert main(["explain", "-", "--lang", "zh"]) == 0
    assert "1号第一个出完，是大贡。" in capsys.readouterr().out


def test_the_language_is_the_option_then_the_saved_choice_then_the_locale(record, capsys, monkeypatch, home):
    def is_chinese(*options):
        main(["explain", record, *options])
        return "Seat" not in capsys.readouterr().out

    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert is_chinese()
    assert not home.exists()
    store = Store()
    store.set("lang", "en")
    store.close()
    assert not is_chinese()
    assert is_chinese("--lang", "zh")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ((RECORD + "# 大王").encode("gbk"), "not UTF-8"),
        (RECORD.encode("utf-16"), "not UTF-8"),
        (RECORD.replace('"6"]', '"\\u001b[2J"]').encode(), "is not a card"),
        (None, "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(tmp_path, capsys, content, message):
    path = tmp_path / "bad.toml"
    if content:
        path.write_bytes(content)
    assert main(["explain", str(path), "--lang", "en"]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert message in error
    assert "\x1b" not in error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["play", "haerts"], 'Did you mean "hearts"?'), (["learn", "打三家"], "needs a terminal")],
)
def test_the_app_says_why_it_cannot_start(capsys, arguments, message):
    assert main([*arguments, "--lang", "en"]) == 2
    assert message in capsys.readouterr().err


def test_chinese_can_be_printed_where_the_default_encoding_lacks_it(record):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [TUTOR, "explain", record, "--lang", "zh"], capture_output=True, env=environment, check=True
    )
    assert "大贡" in done.stdout.decode()


@posix
@pytest.mark.parametrize("leave", ["\x03", "\x11", ""], ids=["ctrl+c", "ctrl+q", "kill"])
def test_quitting_in_mid_deal_restores_the_terminal_and_leaves_no_process(leave):
    from terminal import Terminal

    with Terminal([TUTOR, "play", "hearts", "--lang", "en"]) as terminal:
        terminal.until("Start the match")
        terminal.send("\r")
        terminal.until("You may play")
        terminal.send("hhh" + leave)
        if not leave:
            terminal.process.terminate()
        assert terminal.ended() in ([0] if leave else [0, 130])
        assert terminal.restored
        assert b"\x1b[?1049l" in terminal.output
        assert "Traceback" not in terminal.text
        assert terminal.left_behind() == []


@posix
@pytest.mark.parametrize("seconds", [0.1, 0.2, 0.3, 0.5])
def test_ctrl_c_during_start_up_restores_the_terminal_and_leaves_no_process(seconds):
    from terminal import Terminal

    # A test run in the background would hand down its deafness to the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Terminal([TUTOR, "play", "hearts"]) as terminal:
        signal.signal(signal.SIGINT, before)
        time.sleep(seconds)
        terminal.interrupt()
        if terminal.ended(10) is None:  # on a busy machine, the first can come before Python is listening
            terminal.interrupt()
        assert terminal.ended() is not None
        assert terminal.restored
        assert terminal.output.count(b"\x1b[?1049h") <= terminal.output.count(b"\x1b[?1049l")
        assert terminal.left_behind() == []


@pytest.mark.parametrize("game", ["dasanjia", "红心"])
def test_a_playbook_is_printed_in_the_order_in_which_it_applies(capsys, game):
    book = tutor.playbook(game, "zh")
    assert main(["playbook", game, "--lang", "zh"]) == 0
    text = capsys.readouterr().out
    places = [text.index(f"{number:>2}  {each.name}  {each.maxim}") for number, each in enumerate(book, 1)]
    assert places == sorted(places) and all(each.why in text for each in book)
    assert main(["playbook", game, "--json", "--lang", "zh"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [(each["id"], each["when"]) for each in printed["principles"]] == [(e.id, e.when) for e in book]


def test_the_playbook_of_an_unknown_game_gets_one_message(capsys):
    assert main(["playbook", "bridge", "--lang", "en"]) == 2
    out, err = capsys.readouterr()
    assert not out and "bridge" in err and err.count("\n") == 1
