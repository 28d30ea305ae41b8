import copy
import errno
import io
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.cli import main
from tutor.rules.files import read_record
from tutor.rules.pickling import state_of

RECORDS = sorted((Path(__file__).parent / "released" / "records").glob("*.toml"))
COPIES = [copy.deepcopy, *(lambda it, way=way: pickle.loads(pickle.dumps(it, way)) for way in (0, 5))]
DEAL = tutor.new_deal("hearts", seed=1)


def long_deal(moves):
    deal = tutor.new_deal("fifty-one", 3, 1)
    for _ in range(moves):
        deal = deal.play(deal.legal_moves()[0])
    return deal


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_deals_matches_and_views_are_copied_whole(path, copied):
    whole = read_record(path)
    for deal in (whole, whole.before):
        twin = copied(tutor.Match(3, (deal,))).deal
        assert (tutor.dumps(twin), twin.hands, twin.scores) == (tutor.dumps(deal), deal.hands, deal.scores)
        assert twin.game is deal.game and twin.notes == deal.notes
    view = whole.before.view(0)
    for step, again in zip(view.history(), copied(view).history(), strict=True):
        assert state_of(again.position) == state_of(step.position)
        assert (again.move, again.notes, again.position.moves()) == (
            step.move,
            step.notes,
            step.position.moves(),
        )


@pytest.mark.parametrize("copied", COPIES)
def test_a_long_deal_a_hint_a_drill_and_an_error_are_copied(copied):
    deal = long_deal(1200)
    assert tutor.dumps(copied(deal)) == tutor.dumps(deal) and len(copied(deal.view(0)).history()) == 1201
    for thing in (tutor.hint(DEAL, seconds=0), tutor.drills()[0]):
        assert copied(thing) == thing
    with pytest.raises(tutor.IllegalMove) as raised:
        DEAL.play("joker")
    error = copied(raised.value)
    assert (type(error), str(error)) == (tutor.IllegalMove, str(raised.value))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: DEAL.play(10), tutor.IllegalMove, '"move" must be text, but it is a whole number'),
        (lambda: DEAL.play(None), tutor.IllegalMove, "it is None"),
        (lambda: tutor.loads(b"game"), tutor.RecordError, "it is bytes"),
        (lambda: tutor.dumps("deal"), tutor.RecordError, "type Deal"),
        (lambda: tutor.new_deal("hearts", players="4"), tutor.RecordError, "whole number, but it is text"),
        (lambda: tutor.new_deal("hearts", players=4.0), tutor.RecordError, "whole number"),
        (lambda: tutor.new_deal(["hearts"]), tutor.RecordError, '"game"'),
        (lambda: tutor.Match.start("hearts", [1]), tutor.RecordError, '"seed"'),
        (lambda: tutor.new_deal("hearts", rules=["settle"]), tutor.RecordError, "a dict"),
        (lambda: tutor.new_deal("hearts", rules={1: 2}), tutor.RecordError, "must be text"),
        (lambda: tutor.hint(None), tutor.TutorError, '"deal"'),
        (lambda: tutor.hint(DEAL, seconds="1"), tutor.TutorError, '"seconds"'),
        (lambda: tutor.hint(DEAL, samples=2.5), tutor.TutorError, '"samples"'),
        (lambda: tutor.hint(DEAL, seed=None), tutor.TutorError, '"seed"'),
        (lambda: tutor.hint(DEAL, seconds=61), tutor.TutorError, "at most 60 seconds"),
        (lambda: tutor.hint(DEAL, samples=10**9), tutor.TutorError, "at most 100,?000"),
        (lambda: tutor.explain(DEAL, None), tutor.TutorError, '"lang"'),
        (lambda: DEAL.view("0"), tutor.TutorError, '"seat"'),
        (lambda: DEAL.view(0, -1), tutor.TutorError, "no seat -1"),
        (lambda: tutor.Match.start("hearts", 1).with_deal(None), tutor.TutorError, '"deal"'),
        (lambda: tutor.Match.start("hearts", 1).next_deal(), tutor.TutorError, "not over"),
    ],
)
def test_a_wrong_argument_gets_the_interfaces_own_error(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_match_that_is_over_has_no_next_deal():
    match = tutor.Match.start("four-jacks", 1)
    while not match.verdict:
        moves = match.deal.legal_moves()
        match = match.with_deal(match.deal.play(moves[0])) if moves else match.next_deal()
    with pytest.raises(tutor.TutorError, match="match is over"):
        match.next_deal()


@pytest.mark.parametrize(
    ("moves", "options", "words"),
    [(1001, [], "1,000 moves"), (600, [], "150 decisions"), (30, ["--samples", "20000"], "16,666 or fewer")],
)
def test_a_review_refuses_too_much_work(moves, options, words, tmp_path, capsys):
    (path := tmp_path / "deal.toml").write_text(tutor.dumps(long_deal(moves)))
    assert main(["review", str(path), "--lang", "en", *options]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("command", [["explain"], ["hint", "--seconds", "0"], ["review", "--samples", "24"]])
def test_json_is_ascii(command, tmp_path, capsys):
    (path := tmp_path / "deal.toml").write_text(tutor.dumps(DEAL))
    assert main([*command, str(path), "--json", "--lang", "zh"]) == 0
    printed = capsys.readouterr().out
    assert printed.isascii() and not str(json.loads(printed)).isascii()


@pytest.mark.parametrize("failing", ["write", "flush"])
def test_a_closed_pipe_on_windows_ends_quietly(failing, monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    pipe = type("Pipe", (io.StringIO,), {failing: closed})()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["explain", str(RECORDS[0]), "--lang", "en"]) == 1


def test_importing_the_tutor_and_playing_a_deal_load_neither_numpy_nor_textual():
    script = """
import sys, tutor
deal = tutor.new_deal("dasanjia", seed=1)
tutor.explain(deal.play(deal.legal_moves()[0]))
assert not {"numpy", "textual"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-P", "-c", script], check=True)
