import re

import pytest
from fluent.syntax import ast, parse

from tutor.core.cards import BIG_JOKER, Card
from tutor.core.notes import Note, Seat, seats
from tutor.words import Words
from tutor.words.catalogue import FOLDER, Catalogue

FILES = sorted({path.name for path in FOLDER.glob("*/*.ftl")})


def entries(lang, file):
    """Each key of a catalogue, with its source text."""
    source = (FOLDER / lang / file).read_text(encoding="utf-8")
    found = {}
    for entry in parse(source).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            parts = [("", entry.value), *((f".{part.id.name}", part.value) for part in entry.attributes)]
            for suffix, pattern in parts:
                key = entry.id.name + suffix
                assert key not in found, f"{key} is written twice"
                if pattern:
                    found[key] = source[pattern.span.start : pattern.span.end]
    return found


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_keys(file):
    assert entries("zh", file).keys() == entries("en", file).keys()


@pytest.mark.parametrize("file", FILES)
def test_no_english_sentence_is_left_in_the_chinese(file):
    for key, text in entries("zh", file).items():
        assert not re.search(r"[a-z]{2,} [a-z]{2,} [a-z]{2,} [a-z]{2,}", text), key


def quoted(entry):
    nodes = []
    entry.to_json(lambda node: nodes.append(node) or node)
    return [node["id"]["name"] for node in nodes if node["type"] == "MessageReference"]


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_message_read_alone_is_as_in_its_file_and_brings_those_it_quotes(lang):
    for file in FILES:
        catalogue = Catalogue(lang, file.removesuffix(".ftl"))
        for entry in parse((FOLDER / lang / file).read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Message):
                name = entry.id.name
                assert parse(catalogue.sources[name]).body[0].equals(entry, ["span", "comment"])
                catalogue.message(name)
                assert all(map(catalogue.bundle.has_message, quoted(entry))), name


def test_english_verbs_agree_with_their_subject():
    facts = {"seat": Seat(2), "place": 1}
    assert Words("en")("dasanjia.out.first", **facts).startswith("Seat 2 is out")
    assert Words("en", you=2)("dasanjia.out.first", **facts).startswith("You are out")


def test_a_clause_within_a_sentence_takes_no_capital():
    win = Note("advice-page-one.event.win", how=Note("advice.how.usually"))
    said = Words("en")("advice.cause.worse", other=Note("page-one.move.draw"), what=win)
    assert said.endswith(", you will usually win the deal.")


def test_chinese_has_spaces_only_beside_latin():
    words = Words("zh", you=0)
    assert (
        words("dasanjia.give.given", seat=Seat(1), payer=Seat(0), cards=(BIG_JOKER,)) == "1号还给你一张大王。"
    )
    assert words("dasanjia.sets.led", seat=Seat(0), cards=(Card("7"), Card("7"))) == "你先出 7 7。"


def test_chinese_keeps_the_spaces_in_a_name_or_a_path():
    words = Words("zh", names={1: "小 明"})
    assert words("dasanjia.sets.led", seat=Seat(1), cards=(Card("7"),)) == "小 明先出 7。"
    cause = Note("check.file.no-lessons", path="我的 课")
    assert "我的 课" in words("files.wrong.within", name="a", cause=cause)


def test_several_seats_make_a_series():
    facts = {"bust": seats([1]), "winners": seats([0, 2, 4])}
    assert "You, Seat 2 and Seat 4 win" in Words("en", you=0)("dasanjia.match.over", **facts)
    assert "你、2号和 4号赢" in Words("zh", you=0)("dasanjia.match.over", **facts)
