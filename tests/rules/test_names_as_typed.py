import pytest

from tutor import Match, RecordError, dumps, loads, new_deal
from tutor.rules.registry import NAMES, find_game
from tutor.words import LANGUAGES, Words


@pytest.mark.parametrize("name", NAMES)
def test_a_game_is_found_by_every_name_that_the_app_shows(name):
    shown = [Words(lang)(f"common.game.{name}") for lang in LANGUAGES]
    clean = dumps(new_deal(name, seed=1))
    for typed in [*shown, name.upper(), f" {name.replace('-', ' ').title()} ", name.replace("-", "_")]:
        assert dumps(Match.start(typed, 1).deal) == clean
        assert dumps(loads(clean.replace(f'"{name}"', f'"{typed}"'))) == clean


@pytest.mark.parametrize(("typed", "near"), [("打三加", "打三家"), ("Harts", "hearts")])
def test_a_misspelt_game_gets_the_near_name(typed, near):
    with pytest.raises(RecordError, match=f'Did you mean "{near}"'):
        find_game(typed)


@pytest.mark.parametrize("name", NAMES)
def test_keys_are_read_in_any_letter_case_and_written_clean(name):
    rules = {rule: values[-1] for rule, values in list(find_game(name).house_rules.items())[:1]}
    deal = new_deal(name, seed=1, rules={rule.title(): value for rule, value in rules.items()})
    clean = dumps(deal.play(deal.legal_moves()[0]))
    lines = (line.partition(" = ") for line in clean.replace("[rules]", "[Rules]").split("\n"))
    shouted = "\n".join(key.upper() + sign + value if sign else key for key, sign, value in lines)
    assert "GAME = " in shouted
    assert dumps(loads(shouted)) == clean


def test_keys_that_differ_only_in_case_are_refused():
    with pytest.raises(RecordError, match='"game" and "Game" are the same key'):
        loads('game = "hearts"\nGame = "dasanjia"')


def test_a_record_may_be_pasted_with_its_fence():
    clean = dumps(new_deal("hearts", seed=1))
    assert dumps(loads(f"```toml\n{clean}```\n")) == clean


def test_an_unknown_game_is_answered_with_the_names_as_they_are_written():
    with pytest.raises(RecordError, match="四J, 拿画牌, 2、10、J"):
        new_deal("不存在")
