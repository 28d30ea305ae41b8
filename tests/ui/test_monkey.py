import monkey


async def test_random_input_causes_no_crash_hang_or_loss(tmp_path, monkeypatch):
    # The monkey may save a file wherever the chooser opens.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    seen, faults = await monkey.run(1000, seed=1, longest_stay=20)
    assert not faults, "\n".join(faults)
    assert seen.total() == 1000
    assert monkey.missed(seen) == []
