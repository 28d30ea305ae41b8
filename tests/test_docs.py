import doctest
import re
from pathlib import Path

import pytest

import tutor
from tutor.rules.deal import COMMON_KEYS
from tutor.rules.registry import NAMES, find_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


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


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@each_page
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@each_page
def test_source_paths_that_a_page_names_exist(page):
    paths = re.findall(r"\b(?:tutor|tests|benchmarks|assets)/[\w/.-]*[\w/]", read(page))
    patterns = [re.sub(r"[A-Z]+", "*", path) for path in paths]  # GAME stands for any game
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []


@pytest.mark.parametrize("folder", ["docs", "docs/maintainers"])
def test_each_index_lists_every_page(folder):
    pages = {page.name for page in (ROOT / folder).glob("*.md")} - {"README.md"}
    assert {name for name in pages if f"]({name})" not in read(f"{folder}/README.md")} == set()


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
