"""What the import contracts in pyproject.toml cannot say."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from tutor.rules.registry import NAMES

SOURCE = Path(__file__).parents[1] / "tutor"
A_GAME = re.compile(rf"(?<!\w)(?:{'|'.join(NAMES)})(?!\w)")


@cache
def modules():
    return {
        path.relative_to(SOURCE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in SOURCE.rglob("*.py")
    }


def test_no_import_circle_even_through_a_package():
    """The contract compares siblings, so it misses a circle through their parent's `__init__`."""
    graph = grimp.build_graph("tutor", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_imports_stand_at_the_top_of_the_file():
    """One that would slow the start is a `lazy import`."""
    buried = {
        name
        for name, tree in modules().items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    assert not buried


def texts_in(tree):
    """Its strings, other than docstrings."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            yield node.value


def test_only_the_registry_names_a_game_outside_its_package():
    naming = {
        name
        for name, tree in modules().items()
        if not name.startswith("games/") and any(map(A_GAME.search, texts_in(tree)))
    }
    assert naming == {"rules/registry.py"}
