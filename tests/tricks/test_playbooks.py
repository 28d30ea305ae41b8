"""For each principle of the four trick games, a position in which it decides."""

import pytest
from trick_deals import deal as dealt

from tutor.coach.playbook import playbook_for
from tutor.coach.reasons import reasons_for
from tutor.words import LANGUAGES, Words
from tutor.words.catalogue import catalogue

GAMES = ("four-jacks", "picture-taking", "two-ten-jack", "hearts")


def case(game, principle, hands, moves, move, **keys):
    return pytest.param(game, principle, hands, moves, move, keys, id=f"{game}-{principle}-{move}")


CASES = [
    case("four-jacks", "unload", "9d 8c / Jd Ad / Qd Jc / Kd 9c", "9d", "Jd"),
    case("four-jacks", "last-jacks", "Jd 7s / Qd Qs / Kd Ks / 9h As", "", "Jd"),
    case("four-jacks", "free", "Kh Jh / 10h 9h / Qh 8h / 7h Ah", "Kh, 10h, Qh", "7h"),
    case("four-jacks", "spend", "9d Jd / 10d Ad / 7d Qd / 8d Kd", "9d", "10d"),
    case("four-jacks", "spend", "Qs 10c / 9s As / Js 8h / Ks 9d", "Qs", "As"),
    case("four-jacks", "swallow", "Jh 7c 8c / Qh 9c 10c / Kh Qc Kc / 7s 9d Jd", "Jh, Qh, Kh", "9d"),
    case("four-jacks", "dare", "Qh 7c / Kh 9c / 7s Ad / 9h Jc", "Qh, Kh", "7s"),
    case("four-jacks", "spare-high", "Jh 10c / Qd As / 9h Js / 8c 9c", "Jh", "Qd"),
    case("four-jacks", "high", "Jh 10c / 8c As / Qd Js / 9h 10s", "Jh", "As"),
    case("picture-taking", "bank", "9h 6d / 5h 8d / Ah Kh", "9h, 5h", "Kh"),
    case("picture-taking", "bank", "Kd Ks / 7d 8s / joker 4c", "Kd, 7d", "4c"),
    case("picture-taking", "spare", "9h 6d 7d / Kd 8d 4s", "9h", "8d"),
    case("picture-taking", "cash", "9s 6d / As Ks", "9s", "Ks", stock="joker 7d"),
    case("picture-taking", "cash", "Ad 4h / Kd 5h", "", "Ad", shown=["", "Kd"], stock="6s 7d"),
    case("picture-taking", "king", "Ks Kd / 8s 7d / joker 4c", "Ks, 8s", "joker"),
    case("picture-taking", "draw", "6h 7d / 10h 3h", "6h", "10h", stock="As 6d"),
    case("picture-taking", "draw", "3s 4h / joker 5h", "", "3s call", stock="As 6d", shown=["", "5h"]),
    case("picture-taking", "wait", "Kd 6h As / Ad 9h 4s", "", "6h"),
    case("picture-taking", "wait", "4d 6h / Qd 9h", "", "6h", shown=["", "Qd"]),
    case("picture-taking", "smoke", "5s 4c Kd / 9s 9h 4h", "", "5s", shown=["", "9s"]),
    case("picture-taking", "least", "9s 6d / As 10s", "9s", "10s"),
    case("two-ten-jack", "cash", "9h 6d / 5h 7d / 6h 8d / 10c 4c", "9h, 5h, 6h", "10c"),
    case("two-ten-jack", "draw", "9h 6d / 5h 7d / 6h 8d / Ah 3h", "9h, 5h, 6h", "Ah", stock="Jc 3d 4d 5d"),
    case("two-ten-jack", "duck", "9h 6d / As Qs / 6h 8d / 5h 4d", "9h", "As"),
    case("two-ten-jack", "duck", "9h 6d 3d / Qs 7d 4d / 6h 8d 5d / Ah 8h 3h", "9h, Qs, 6h", "8h"),
    case("two-ten-jack", "shed", "9h 6d / 5h 7d / 6h 8d / Kh 3h", "9h, 5h, 6h", "Kh"),
    case("two-ten-jack", "exit", "9h 6d 3d / 4c 9d 4d / 6h 8d 5d / 7h 8h 3h", "9h", "9d"),
    case("two-ten-jack", "exit", "5h 6d / 9h 7d / 6h 8d / 7h 4d", "", "5h", shown=["", "9h", "", ""]),
    case("two-ten-jack", "clean", "Kh 6d / 5h 7d / 6h 8d / 9c 4c", "Kh, 5h, 6h", "4c"),
    case("two-ten-jack", "spare", "Jc Kd / 5h 7d / 6h 8d / Ac 4d", "", "Kd"),
    case("two-ten-jack", "low", "Kh 10d / As 7d / 6h 8d / 7h 4d", "", "10d", shown=["", "As", "", ""]),
    case("hearts", "lone", "9c 2d 3d / Kh 5h Ad / 5c 4d 2h / 6c 3h 4h", "9c", "Ad"),
    case("hearts", "gift", "9c 2d 3d / Kh Kd Ad / 5c 4d Ah / 6c 7c 8c", "9c", "Kh"),
    case(
        "hearts", "shorten", "9c 2d 3d 2s 3s / Qd Kd As Ks Qs / 5c 4d 2h 3h 4h / 6c 7c 8c 5h 6h", "9c", "Kd"
    ),
    case("hearts", "smoke", "4h 9h Ac / 2h 2c 3c / 10h 4c 5c / Jh 6c 7c", "", "4h"),
    case("hearts", "early", "9c 2c / 4c 5d / 5c 3d / Ac 6c", "9c, 4c, 5c", "Ac"),
    case("hearts", "duck", "9c 2d 3d / 4h 5d 6d / Ac 8c 2c / 7c 4d 7d", "9c, 4h", "8c"),
    case("hearts", "exit", "5h 2d / 7h Kh / 10h 3d / 2h 4d", "5h", "7h"),
    case("hearts", "exit", "2d 9s / Js 8h / Qh 4h / Ks 6h", "", "9s"),
    case("hearts", "swallow", "4s 9s / 8h Qh / 6s Jh / 7s Ks", "4s, 8h, 6s", "Ks"),
]


@pytest.mark.parametrize(("game", "principle", "hands", "moves", "move", "keys"), CASES)
def test_a_principle_decides_and_can_say_why(game, principle, hands, moves, move, keys):
    deal, book = dealt(game, hands, moves, **keys), playbook_for(game)
    choice = book.choose(deal.position)
    assert (choice.principle, deal.game.write_move(choice.move)) == (principle, move)
    notes = [book.name(principle), book.situation(principle, deal.position)]
    notes += [book.part(principle, part) for part in ("maxim", "when", "play", "why")]
    for lang in LANGUAGES:
        for text in map(Words(lang, deal.to_move).say, notes):
            assert text and "{" not in text and "-1" not in text


@pytest.mark.parametrize("game", GAMES)
def test_every_principle_has_a_case_and_works_through_known_events(game):
    principles = playbook_for(game).principles
    assert {each.id for each in principles} == {each.values[1] for each in CASES if each.values[0] == game}
    events = set(catalogue("en", "advice-tricks").message("event").attributes)
    for each in principles:
        assert each.through and set(each.through) <= events, each.id


@pytest.mark.parametrize(
    ("move", "other", "is_alike"),
    [("7c", "8c", True), ("3c", "7c", False), ("8c", "10c", False), ("10c", "Jc", True)],
)
def test_cards_are_alike_only_if_nothing_lies_between_them(move, other, is_alike):
    deal = dealt("hearts", "9c 2d 3d 4d 5d / 3c 7c 8c 10c Jc / 5c 6d 7d 8d 9d / 2h 3h 4h 5h 6h", "9c")
    codes = {deal.game.write_move(code): code for code in deal.position.moves()}
    assert reasons_for(deal.view(1)).alike(codes[move], codes[other]) == is_alike
