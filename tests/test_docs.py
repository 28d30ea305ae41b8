import doctest
import re
from pathlib import Path

import pytest

import tutor
from tutor.rules.deal import COMMON_KEYS
from tutor.rules.registry import NAMES, find_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in read(page)], ids=lambda page: page.name)
def test_python_examples_run_as_written(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_example_records_load():
    records = [block for page in PAGES for block in re.findall(r"```toml\n(game = .*?)```", read(page), re.S)]
    deals = [tutor.loads(record) for record in records if "teaches" not in record]
    assert deals


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", NAMES)
def test_every_record_key_and_house_rule_is_documented(name):
    game = find_game(name)
    for key in (*COMMON_KEYS, *game.places, *game.keys):
        assert f"`{key}`" in read("docs/records.md")
    for rule, values in game.house_rules.items():
        written = ", ".join(
            f'`"{value}"`' if isinstance(value, str) else f"`{str(value).lower()}`" for value in values
        )
        assert f"| `{name}` | `{rule}` | {written} |" in read("docs/rules.md")


def test_ci_runs_the_readmes_test_command():
    (command,) = set(re.findall(r"^python3 .*pytest.*$", read("README.md"), re.M))
    assert command in read(".ci/run")
