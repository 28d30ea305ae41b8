import monkey
import pytest


@pytest.mark.parametrize("seed", [1, 2])
async def test_random_input_causes_no_crash_hang_or_loss(seed, tmp_path, monkeypatch):
    # The monkey may save a file wherever the chooser opens.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    seen = await monkey.run(1500, seed, events_a_run=75)
    assert seen.total() == 1500
    assert len(seen) >= 15
