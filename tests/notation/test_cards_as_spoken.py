import pytest

from tutor import dumps, loads, new_deal
from tutor.errors import TutorError
from tutor.notation.cards import read_cards, read_suits, write_cards

# ruff: noqa: E501
SAME = {
    "10 10 10": "三个10|3个10|三张十|三個１０|三条10|仨10|三个 10|10三张|10×3|3x10|10 * 3|three 10s|three tens|trip 10's|出三个10|10-10-10",
    "K K": "两张K|俩K|2个k|对儿K|一对儿K|对子K|对 K|双K|两个老K|K一对|K两张|K×2|Kx2|2×K|a pair of kings|2 kings|two Ks|K-K",
    "7 7": "一对7|pair of 7s|pair of sevens|one pair of 7s|two 7's|7x2|2x7|7一对|对七儿",
    "A A A A": "四条A|4个尖儿|four aces|quad As",
    "10 10 10 5 5": "3个102个5|三个10带一对5|三个10，俩5|三个10对5|10x3 5x2|three 10s and a pair of 5s",
    "4 J J BJ": "4两个J大王|一个4、一对勾和一张大王|单4 对J 大王",
    "Q Q Q K K": "Q三张 K两张|Q 三张 K 两张|Q三个，K一对|三个Q两个K",
    "3 3 4 4 4": "2张3 3张4|2张33张4|两个三三个四",
    "BJ LJ": "大小王|双王|一对王|俩王|两个王|王炸|both jokers",
    "As Ks 4s Qh 2h": "♠AK4 ♥Q2|♠AK4♥Q2|黑桃AK4 红桃Q2|黑桃AK4，红心Q2|♠: A K 4 ♥: Q 2|黑桃：A、K、4；红桃：Q、2|S:AK4 H:Q2|sAK4 hQ2|♠AK4 ♥Q2 ♦— ♣-|Spades: A K 4, Hearts: Q 2|♠:AK4 ♦: ♥:Q2|[As, Ks, 4s, Qh, 2h]",
    "10d 9d joker": "方片109 飞牌|方10 9♦ joker|♦T9joker|ten of diamonds, 9 of diamonds and the joker",
    "Qs": "queen of spades|a queen of spades|一张黑桃Q|spade Q|黑桃圈儿|Qs.",
}  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "clean"), [(each, clean) for clean in SAME for each in SAME[clean].split("|")]
)
def test_a_phrase_is_the_cards_that_it_names(typed, clean):
    assert write_cards(read_cards(typed)) == clean


@pytest.mark.parametrize(
    "typed",
    [
        "3×2",
        "两个55",
        "三张456",
        "三张 4 5 6",
        "两张黑桃AK",
        "5张",
        "十三张",
        "13张K",
        "三条",
        "两对",
        "五个K",
    ],
)
def test_an_unclear_count_is_named_as_the_cause(typed):
    with pytest.raises(TutorError, match="how many of which card"):
        read_cards(typed)


@pytest.mark.parametrize("typed", ["5-9", "kings", "红A", "♠Axx", "出", "()"])
def test_nothing_else_is_guessed(typed):
    with pytest.raises(TutorError):
        read_cards(typed)


@pytest.mark.parametrize(
    ("typed", "plain", "suited"),
    [
        ("Jk", "J K", "joker"),
        ("♠ JK", "Js Ks", "Js Ks"),
        ("♠ A K 4 ♥ Q 2", "As K 4 Qh 2", "As Ks 4s Qh 2h"),
        ("AK4♠ Q2♥", "A K 4s Q 2h", "As Ks 4s Qh 2h"),
        ("As K 4h", "As K 4h", "As K 4h"),
        ("3 7s", "3 7s", "3 7s"),
    ],
)
def test_a_game_with_suits_settles_what_a_bare_rank_means(typed, plain, suited):
    assert write_cards(read_cards(typed)) == plain
    assert write_cards(read_cards(typed, suited=True)) == suited


def test_records_and_moves_are_written_clean():
    record = 'game = "dasanjia"\nhands = ["{}", "4", "5", "6", "7", "8"]\nlead = 0\nmoves = ["{}"]'
    assert dumps(loads(record.format("三个10 大小王", "俩10"))) == dumps(
        loads(record.format("10 10 10 BJ LJ", "10 10"))
    )
    record = 'game = "page-one"\nhands = ["{}", "2c 3c"]\nlead = 0\nmoves = ["{}"]'
    assert dumps(loads(record.format("♠ A K 4 Jk", "Jk"))) == dumps(
        loads(record.format("As Ks 4s joker", "joker"))
    )


def test_suits_may_be_named_in_words():
    assert read_suits("Spades and hearts") == read_suits("缺黑桃和红桃") == {"s", "h"}


def test_jk_is_the_joker_in_a_trick_game():
    deal = new_deal("two-ten-jack", players=4, seed=1)
    assert deal.read_move("Jk") == deal.read_move("joker")
