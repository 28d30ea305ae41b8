from contextlib import closing
from functools import partial

import pytest
from headless import new_context

from tutor.activities.learner import Learner
from tutor.coach import search
from tutor.progress.store import Store


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real learner's data, or depend on the terminal that runs it."""
    folder = tmp_path / "tutor-home"
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def fixed_effort(monkeypatch):
    """The same figures on any machine."""
    for name in ("evaluate", "outlook"):
        real = getattr(search, name)
        monkeypatch.setattr(search, name, partial(lambda real, view, **_: real(view, samples=40), real))


@pytest.fixture
def student(home):
    """A learner with no app round them."""
    with closing(Store()) as store:
        yield Learner(store, seed=1)


@pytest.fixture
def context(home):
    """For an activity that is run with no screen."""
    with closing(Store()) as store:
        yield new_context(store)
