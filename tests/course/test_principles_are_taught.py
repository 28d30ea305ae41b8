"""The lessons teach the principles that the hints cite, in the same words."""

import re

import pytest

import tutor
from tutor.course.library import shipped
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES


def plain(text):
    return re.sub(r"\s+", " ", text.replace("*", ""))


def pages(name, lang):
    folder = shipped().courses[name].folder
    return [plain(path.read_text(encoding="utf-8")) for path in folder.glob(f"[0-9]*.{lang}.md")]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_every_principle_is_named_in_its_course(name, lang):
    taught = pages(name, lang)
    assert [
        each.name for each in tutor.playbook(name, lang) if not any(each.name in page for page in taught)
    ] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_of_dasanjias_has_its_maxim_beside_its_name(lang):
    taught = pages("dasanjia", lang)
    for each in tutor.playbook("dasanjia", lang):
        assert any(each.name in page and each.maxim in page for page in taught), each.id
