import pytest

from tutor.errors import TutorError
from tutor.notation.cards import read_cards, write_cards


@pytest.mark.parametrize(
    "typed",
    [
        "10h",
        "TH",
        "th",
        "♥10",
        "10♥",
        "10♥️",
        "❤️10",
        "♡10",
        "红桃10",
        "红心十",
        "红桃 10",
        "10 ♥",
        "１０Ｈ",
        "h10",
        " 10H\t",
    ],
)
def test_the_ten_of_hearts_as_people_type_it(typed):
    assert write_cards(read_cards(typed)) == "10h"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("◆7", "7d"),
        ("方片7、草花Q，黑桃A；梅花2", "7d Qc As 2c"),
        ("♠A♥K", "As Kh"),
        ("A♠K♥", "As Kh"),
        ("As,Kh;Qd/Jc", "As Kh Qd Jc"),
        ("445JJ", "4 4 5 J J"),
        ("1010jbjlj", "10 10 J BJ LJ"),
        ("大王小王", "BJ LJ"),
        ("大鬼　小猫", "BJ LJ"),
        ("Big Joker, little joker", "BJ LJ"),
        ("JOKER", "joker"),
        ("飞牌", "joker"),
        ("对7", "7 7"),
        ("？５", "?5"),
        ("7h ? ? 8h", "7h ?2 8h"),
        ("", ""),
    ],
)
def test_other_ways_of_writing_cards(typed, cards):
    assert write_cards(read_cards(typed)) == cards


@pytest.mark.parametrize("typed", ["1", "11h", "7x", "♥", "seven", "?123", "♠A K♥♥", "7" * 1001])
def test_what_is_not_cards_is_refused(typed):
    with pytest.raises(TutorError):
        read_cards(typed)
