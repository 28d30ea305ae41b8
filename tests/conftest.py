import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real learner's data, or depend on the terminal that runs it."""
    folder = tmp_path / "tutor-home"
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
