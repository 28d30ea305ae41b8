import json

import pytest
from store_contents import NOW, contents, fill

from tutor.errors import TutorError
from tutor.progress import transfer
from tutor.progress.store import Store
from tutor.progress.transfer import export_profile, import_profile


@pytest.fixture
def exported(tmp_path):
    store = Store(tmp_path / "here", lambda: NOW)
    fill(store)
    store.clock = lambda: NOW + 3600
    export_profile(store, tmp_path / "copy.json")
    return store, tmp_path / "copy.json"


def test_an_import_has_all_that_was_exported_and_replaces_nothing(exported):
    store, path = exported
    first, before = store.profile, contents(store)
    assert all(before.values())
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())  # as Notepad saves it
    assert import_profile(store, path).name == "小明 2"
    assert contents(store) == before
    store.reset()
    store.switch_profile(first)
    assert contents(store) == before


def test_an_export_overwrites_no_file(exported):
    store, path = exported
    path.write_text("mine", encoding="utf-8")
    with pytest.raises(TutorError, match="already exists"):
        export_profile(store, path)
    assert path.read_text(encoding="utf-8") == "mine"
    with pytest.raises(TutorError, match="cannot be written"):
        export_profile(store, path.parent / "no such folder" / "copy.json")


@pytest.mark.parametrize(
    ("spoil", "case"),
    [
        (lambda text: text[:-20], "foreign"),
        (lambda text: "[" * 100_000, "foreign"),
        (lambda text: '{"name": "x", "tables": {}}', "foreign"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer"),
        (lambda text: text.replace("1012.5", "NaN"), "damaged"),
        (lambda text: text.replace('"king"', "null"), "damaged"),
        (lambda text: text.replace('"king"', '"\\ud800"'), "damaged"),
        (lambda text: text.replace('"days"', '"nights"'), "damaged"),
        (lambda text: text + " " * (1 << 20), "large"),
    ],
)
def test_a_bad_file_is_refused_and_adds_nothing(exported, spoil, case, monkeypatch):
    monkeypatch.setattr(transfer, "LARGEST_MB", 1)
    store, path = exported
    path.write_text(spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(TutorError) as refusal:
        import_profile(store, path)
    assert refusal.value.note.key == f"store.transfer.{case}"
    assert len(store.profiles()) == 1


def test_garbled_values_inside_an_import_are_passed_over(exported):
    store, path = exported
    document = json.loads(path.read_bytes())
    for table in ("settings", "skills", "match_deals", "deals"):
        document["tables"][table]["rows"][0][-1] = "7"
    path.write_text(json.dumps(document), encoding="utf-8")
    import_profile(store, path)
    found = contents(store)
    assert [found[part] for part in ("lang", "skills", "match", "deals")] == ["en", {}, None, []]
