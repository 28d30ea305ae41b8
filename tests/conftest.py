from contextlib import closing
from dataclasses import replace

import pytest
import stand_in_book
from headless import new_context

from tutor.activities.learner import Learner
from tutor.coach.game_coach import coach_for
from tutor.coach.network.features import Features
from tutor.coach.players import LONGEST_DEAL
from tutor.course.drills.bank import shipped_bank
from tutor.progress.store import Store
from tutor.rules.registry import NAMES, module_for
from tutor.words import catalogue


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real learner's data, or depend on the terminal that runs it."""
    folder = tmp_path / "tutor-home"
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def stand_in_coach(monkeypatch):
    """The real search, with less work and with the plain player for a policy, so that no weights matter."""
    for name in NAMES:
        stand_in = replace(coach_for(name), features=Features, horizon=LONGEST_DEAL, work=6000)
        monkeypatch.setattr(module_for(name, "coach"), "COACH", stand_in)


@pytest.fixture
def stand_in_playbook(monkeypatch):
    monkeypatch.setattr(module_for("dasanjia", "playbook"), "PLAYBOOK", stand_in_book.BOOK)
    monkeypatch.setattr("tutor.advice.playbooks.worths_of", lambda game: stand_in_book.WORTHS)
    monkeypatch.setattr("tutor.advice.playbooks.has_key", stand_in_book.is_its_key)
    monkeypatch.setattr(catalogue, "find_assets", stand_in_book.with_its_words)
    caches = (shipped_bank, catalogue._files)  # a drill remembers its principle
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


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
