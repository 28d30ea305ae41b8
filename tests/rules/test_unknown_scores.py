import json
from random import Random

import pytest

import tutor
from tutor.advice import reviews
from tutor.cli import main
from tutor.rules.records import from_keys, to_keys
from tutor.words import Words

HEARTS = {"game": "hearts", "hands": ["Ah", "?", "?", "?"], "lead": 0, "moves": ["Ah", "2c", "3c", "4c"]}
OTHER_HEARTS = "2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"
FIFTY_ONE = {
    "game": "fifty-one",
    "hands": ["Ah Kh Qh 9h 8h", "?5", "?5"],
    "table": "2c 3d 4c 5s 6c",
    "stock": "?33",
    "lead": 0,
    "moves": ["call", "pass", "pass"],
}
UNKNOWN = [
    HEARTS | {"played": "?48"},
    HEARTS | {"played": f"{OTHER_HEARTS} ?36"},
    HEARTS | {"taken": ["", "?24", "?24", ""]},
    FIFTY_ONE,
]


@pytest.mark.parametrize("keys", UNKNOWN)
def test_a_hidden_score_is_unknown_everywhere(keys, tmp_path, capsys):
    deal = from_keys(keys)
    cause = tutor.why_unscored(deal)
    assert deal.to_move is None and deal.scores is None and "cannot be known" in cause
    assert tutor.explain(deal)[-1] == cause and "算不了分" in tutor.explain(deal, "zh")[-1]
    assert not any(note.rule in ("hearts.score", "hearts.pool") for note in deal.view(0).notes)
    match = tutor.Match(0, (deal,))
    assert match.totals is None and match.verdict is None
    with pytest.raises(tutor.TutorError, match="cannot be known"):
        match.next_deal()
    (path := tmp_path / "deal.toml").write_text(tutor.dumps(deal))
    for command, key in (("explain", "scores"), ("review", "result")):
        effort = ["--samples", "24"] * (command == "review")
        assert main([command, str(path), "--json", "--lang", "en", *effort]) == 0
        told = json.loads(capsys.readouterr().out)
        assert told[key] is None and told["unscored"] == cause


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (HEARTS | {"played": "?36", "taken": ["", OTHER_HEARTS, "", ""]}, (-1, -12, 6, 6)),
        (HEARTS | {"taken": ["", "?48", "", ""]}, (-1, -12, 6, 6)),
        (HEARTS | {"hands": ["Ah", "2c", "3c", "4c"]}, (-1, 0, 0, 0)),
        (FIFTY_ONE | {"hands": ["Ah Kh Qh 9h 8h", "As Ad ?3", "Ks Kd ?3"]}, (48, 0, 0)),
    ],
)
def test_a_score_that_nothing_hides_is_known(keys, scores):
    deal = from_keys(keys)
    assert deal.scores == scores and tutor.why_unscored(deal) is None
    assert not any("known" in sentence for sentence in tutor.explain(deal))


@pytest.mark.parametrize("game", ["hearts", "four-jacks", "picture-taking", "two-ten-jack"])
def test_forgetting_cards_hides_the_score_just_when_one_of_them_counts(game):
    seen = set()
    for seed in range(25):
        rng, truth = Random(seed), tutor.new_deal(game, seed=seed)
        while truth.to_move is not None:
            truth = truth.play(rng.choice(truth.legal_moves()))
        last = truth.history()[-1 - truth.players]
        position, names = last.position, last.position.names
        forgotten = rng.sample([card for pile in position.taken for card in names(pile)], 2)
        keys = {key: value for key, value in to_keys(truth).items() if key != "stock"}
        keys |= {"hands": ["?"] * truth.players, "lead": last.to_move, "played": "?2"}
        keys["taken"] = [
            " ".join(str(c) for c in names(pile) if c not in forgotten) for pile in position.taken
        ]
        keys["moves"] = keys["moves"][-truth.players :]
        counts = bool(set(forgotten) & set(names(position.scoring())))
        assert from_keys(keys).scores == (None if counts else truth.scores)
        seen.add(counts)
    assert seen == {True, False}


def test_a_hint_says_what_its_chances_leave_out():
    deal = from_keys({"game": "hearts", "hands": ["2c Ah", "?2", "?2", "?2"], "lead": 0, "played": "?44"})
    hint = tutor.hint(deal, samples=30)
    assert hint.outcome == "no-heart-known"
    assert tutor.why_unscored(deal) in str(hint) and "counted among those still out" in str(hint)


@pytest.mark.parametrize("game", ["hearts", "four-jacks"])
def test_the_graph_goes_on_moving_after_the_first_penalty(game):
    deal = tutor.new_deal(game, seed=1)
    while deal.to_move is not None:
        deal = deal.play(deal.legal_moves()[-1])
    found = reviews.review(deal, deal.scores.index(min(deal.scores)), 24)
    lost = [value for value, rng in zip(found.graph().values, found.chances(), strict=True) if not rng]
    assert len(set(lost)) > 1 and lost[-1] == min(deal.scores)
    assert "Expected result" in reviews.as_text(found, Words("en"))
