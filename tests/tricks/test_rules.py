import pytest
from trick_deals import card_lines, deal, legal, names, refusal, taken, trick

import tutor

PICTURES, TWO_TEN = "picture-taking", "two-ten-jack"
WITH_TRUMPS = pytest.mark.parametrize("game", [PICTURES, TWO_TEN])
ACE_ALONE = {"rules": {"top_spades": "ace"}}
ALMIGHTY = {"rules": {"almighty": True}}


@pytest.mark.parametrize(
    ("game", "cards", "keys", "seat", "rule"),
    [
        ("hearts", "5d Kd As 9d", {}, 1, "tricks.highest"),
        ("hearts", "2c Ah As Ad", {}, 0, "tricks.highest"),
        ("four-jacks", "9d Kd 7d Jd", {}, 2, "four-jacks.lowest"),
        ("four-jacks", "7d As Kh 8d", {}, 2, "four-jacks.off-suit"),
        ("four-jacks", "7d 9s 9c 9h", {}, 2, "four-jacks.tie"),
        ("four-jacks", "7c 9s 9h Ad", {}, 2, "four-jacks.tie"),
        (PICTURES, "5d Kd Ah 9d", {}, 1, "tricks.highest"),
        (PICTURES, "Ad 3c 4c Kd", {}, 2, "tricks.trumps"),
        (PICTURES, "Ad Ac 2s Kd", {}, 2, "picture-taking.spades"),
        (PICTURES, "Ad Ac As joker", {}, 3, "picture-taking.joker"),
        (PICTURES, "Ad 3c Ks Kd", ACE_ALONE, 1, "tricks.trumps"),
        (PICTURES, "Ad Ac As Kd", ACE_ALONE, 2, "picture-taking.spade-ace"),
        (PICTURES, "joker Ac As Kd", {}, 0, "tricks.call-trumps"),
        (TWO_TEN, "5d As Kd joker", {}, 2, "tricks.highest"),
        (TWO_TEN, "5s Ks Ah 9s", {}, 1, "tricks.highest"),
        (TWO_TEN, "As 3c Ks 9s", {}, 1, "tricks.trumps"),
        (TWO_TEN, "As 2s Ks 9s", {}, 1, "two-ten-jack.same-two"),
        (TWO_TEN, "Ac Kc 9c 2c", {}, 3, "two-ten-jack.same-two"),
        (TWO_TEN, "Ah 2h Kh 9h", {}, 0, "tricks.highest"),
        (TWO_TEN, "As 2s joker 9s", {}, 0, "tricks.highest"),
        (TWO_TEN, "5d Ac As 9d", ALMIGHTY, 2, "two-ten-jack.almighty"),
        (TWO_TEN, "As 2s Ks 9s", ALMIGHTY, 1, "two-ten-jack.same-two"),
        (TWO_TEN, "joker Ac As 9d", ALMIGHTY, 0, "tricks.call-trumps"),
    ],
)
def test_who_takes_a_trick_and_why(game, cards, keys, seat, rule):
    dealt = trick(game, cards, **keys)
    assert taken(dealt) == (seat, rule)
    assert dealt.position.taken[seat].bit_count() == 4
    assert [line.endswith(".won") for line in card_lines(dealt)] == [other == seat for other in range(4)]


@pytest.mark.parametrize(
    ("game", "cards", "lines"),
    [
        ("hearts", "5d Kd As", "highest.lower highest.won highest.off-suit"),
        ("four-jacks", "7d 9s 9c Ah", "off-suit.followed tie.higher tie.won off-suit.higher"),
        (PICTURES, "Ad 3c 4c Ah", "trumps.lost trumps.lower trumps.won trumps.off-suit"),
        (PICTURES, "Ad Ac 2s 4s", "spades.lost spades.lost spades.lower spades.won"),
        (TWO_TEN, "Kc 2c As joker", "trumps.won same-two.broken minus.lost pass.lost"),
    ],
)
def test_each_card_is_told_why_it_won_or_lost(game, cards, lines):
    assert [line.split(".", 1)[1] for line in card_lines(trick(game, cards))] == lines.split()


@pytest.mark.parametrize("game", ["hearts", "four-jacks", PICTURES, TWO_TEN])
def test_suit_must_be_followed_if_possible(game):
    dealt = deal(game, "7d 8d / 9d As / Kh Ks / 10d Jd", "7d")
    assert legal(dealt) == {"9d"}
    assert refusal(dealt, "As") == "tricks.follow.must"
    assert legal(dealt.play("9d")) == {"Kh", "Ks"}


def test_four_jacks_gives_the_lead_to_the_taker_or_by_house_rule_to_the_highest():
    hands, moves = "7d 7h / 9d 8h / Ad 9h / Ks Qs", "7d, 9d, Ad, Ks"
    assert deal("four-jacks", hands, moves).to_move == 3
    assert deal("four-jacks", hands, moves, rules={"next_lead": "highest"}).to_move == 2


def test_the_dealer_sits_out_of_seven_handed_four_jacks():
    dealt = deal("four-jacks", "7d/8d//9d/10d/Jd/Qd", "9d, 10d, Jd, Qd, 7d, 8d", dealer=2, lead=None)
    assert dealt.scores == (-1, 0, 0, 0, 0, 0, 0)


@WITH_TRUMPS
def test_the_first_lead_is_no_trump_and_no_spade(game):
    dealt = deal(game, "3s 5c 7h joker / 4d 5d 6d 7d / 8d 9d 10d Jd / Qd Kd Ad Ah", lead=None)
    assert legal(dealt) == {"7h", "joker"}
    assert refusal(dealt, "5c") == "tricks.first-lead.trump"
    assert refusal(dealt, "3s call") == "tricks.first-lead.spade"
    assert refusal(dealt, "down 5c") == "tricks.down.needless"


@WITH_TRUMPS
def test_a_leader_with_only_trumps_and_spades_lays_one_face_down(game):
    dealt = deal(game, "As Kc joker / 3s 5d 6d / 8d 9d 10d / Qd Kd Ad", lead=None)
    assert legal(dealt) == {"down As", "down Kc", "joker"}
    assert refusal(dealt, "As") == "tricks.down.instead"
    assert refusal(dealt, "down joker") == "tricks.down.joker"
    assert refusal(dealt, "扣") == "tricks.down.which"
    dealt = dealt.play("down Kc")
    assert legal(dealt) == {"3s", "3s call", "5d", "6d"}
    assert refusal(dealt, "down 3s") == "tricks.down.not-now"
    dealt = dealt.play("5d").play("8d").play("Ad")
    assert taken(dealt) == (3, "tricks.highest")
    assert names(dealt, dealt.position.taken[3]) == "Kc 5d 8d Ad"


def test_a_face_down_card_breaks_same_two():
    assert taken(deal(TWO_TEN, "5s/2s/Ks/9s", "down 5s, 2s, Ks, 9s", lead=None)) == (2, "tricks.highest")


@WITH_TRUMPS
def test_a_led_joker_calls_trumps(game):
    dealt = deal(game, "joker 4d / 5c As / Ks 7h / Ac Kc", "joker")
    assert legal(dealt) == {"5c"}
    assert refusal(dealt, "As") == "tricks.call-trumps.must"
    assert legal(dealt.play("5c")) == {"Ks", "7h"}


@WITH_TRUMPS
def test_a_forced_card_does_not_collide_with_following_suit(game):
    dealt = deal(game, "3s 4d / joker As / Ks 7h / Ac Kc", "3s call")
    assert legal(dealt) == {"joker"}
    assert refusal(dealt, "As") == "tricks.call-joker.must"
    assert legal(dealt.play("joker")) == {"Ks", "7h"}
    assert taken(dealt.play("joker").play("Ks").play("Ac")) == (0, "tricks.call-joker")


@WITH_TRUMPS
def test_the_caller_wins_though_the_joker_is_in_the_stock(game):
    dealt = deal(game, "3s/As/Ac/5d", "3s call, As, Ac, 5d", stock="4h joker 5h 6h")
    assert taken(dealt) == (0, "tricks.call-joker")


@WITH_TRUMPS
def test_the_holder_of_the_joker_may_call_it_and_keeps_it(game):
    dealt = deal(game, "3s joker / As 4d / Ac 5d / 6d 7d", "3s call, As, Ac, 6d")
    assert taken(dealt) == (0, "tricks.call-joker")
    assert legal(dealt) == {"joker"}


@WITH_TRUMPS
@pytest.mark.parametrize(
    ("moves", "rule"), [("3s call, 5d, 7d", "call-joker"), ("joker, 5c, 7d", "call-trumps")]
)
def test_a_call_after_a_face_down_card_takes_that_card_too(game, moves, rule):
    dealt = deal(game, "As Kc / 3s joker / 5c 5d / 7d 8d", f"down As, {moves}", lead=None)
    assert taken(dealt) == (1, f"tricks.{rule}")
    assert "As" in names(dealt, dealt.position.taken[1])
    assert card_lines(dealt)[0] == "tricks.down.lost"


def test_with_two_players_any_lead_beats_a_face_down_card():
    dealt = deal(PICTURES, "Ks Ac / 3d 4d", "down Ks, 3d", lead=None)
    assert (taken(dealt)[0], dealt.position.points(1)) == (1, 20)


def test_a_call_for_the_joker_beats_the_almighty_ace_and_same_two():
    dealt = deal(TWO_TEN, "3s/As/2s/9s", "3s call, As, 2s, 9s", stock="joker 4d 5d 6d", **ALMIGHTY)
    assert taken(dealt) == (0, "tricks.call-joker")


@WITH_TRUMPS
def test_each_misuse_of_a_call_has_its_own_refusal(game):
    assert refusal(deal(game, "3s/As/Ac/5d"), "3s call") == "tricks.call-joker.too-late"
    dealt = deal(game, "4d 5s / 3s joker / Ac Kc / 5d 6d")
    assert refusal(dealt, "5s call") == "tricks.call-joker.wrong-card"
    assert refusal(dealt, "5s 请王牌") == "tricks.call-trumps.wrong-card"
    assert refusal(dealt, "请飞牌") == "input.move.not-held"
    assert refusal(dealt.play("5s"), "3s call") == "tricks.call-joker.not-leading"
    assert refusal(dealt.play("5s"), "请王牌") == "tricks.call-trumps.not-leading"


@pytest.mark.parametrize(
    ("text", "case"),
    [("call", "no-calls"), ("down 5d", "no-down"), ("不要", "pass"), ("draw", "draw"), ("5d 6d", "one-card")],
)
def test_moves_of_other_games_are_refused_by_name(text, case):
    assert refusal(deal("hearts", "5d 6d / 7d 8d / 9d 10d"), text) == f"tricks.misuse.{case}"


@pytest.mark.parametrize(
    ("move", "texts"),
    [
        ("3s call", ["请飞牌", "♠3 请飞牌", "出黑桃3请飞牌", "call 3S", "3s, call the Joker", "call"]),
        ("joker", ["飞牌", "请王牌", "飞牌 请王牌", "call trumps", "joker call", "lead joker", "大王"]),
        ("10h", ["TH", "♥10", "出 红心10", "play １０ｈ"]),
        ("down 5s", ["扣♠5", "扣 黑桃5", "5s face down", "DOWN 5S", "5s扣下"]),
    ],
)
def test_moves_are_read_as_people_type_them(move, texts):
    dealt = deal(PICTURES, "3s joker 10h 5s / 4d 5d 6d 7d")
    assert {dealt.game.write_move(dealt.read_move(text)) for text in texts} == {move}


@WITH_TRUMPS
def test_draws_go_clockwise_from_the_winner(game):
    dealt = deal(game, "4d/5d/Ad/6d", "4d, 5d, Ad, 6d", stock="7h 8h 9h 10h")
    assert [str(card) for (card,) in dealt.hands] == ["9h", "10h", "7h", "8h"]


@WITH_TRUMPS
def test_an_empty_stock_neither_skips_the_end_of_a_trick_nor_loops(game):
    dealt = deal(game, "4d/5d/Ad/6d", "4d, 5d, Ad, 6d", stock="7h 8h 9h Kh")
    assert "tricks.stock.empty" in [note.key for note in dealt.notes]
    dealt = dealt.play("7h").play("8h").play("9h").play("Kh")
    assert taken(dealt)[0] == 1
    assert dealt.scores == ((0, 20, 0, 0) if game == PICTURES else (0, 1, 1, 0))


@WITH_TRUMPS
@pytest.mark.parametrize("last", ["joker", "3s", "Ac", "2s"])
@pytest.mark.parametrize("leader", [0, 3])
def test_a_last_card_can_always_be_played(game, last, leader):
    dealt = deal(game, f"{last}/5d/6d/7d", lead=leader)
    assert legal(dealt if leader == 0 else dealt.play("7d")) == {last}


@pytest.mark.parametrize("game", ["hearts", "four-jacks"])
def test_a_last_card_of_another_suit_can_be_played(game):
    assert legal(deal(game, "7d/Jh/8d/9d", "7d")) == {"Jh"}


@pytest.mark.parametrize(
    ("game", "hands", "moves", "instead"),
    [
        (PICTURES, "Ad 4h / 5d 5h / 6d 6h / 3c 7h", "Ad, 5d, 6d, 3c", "7h"),
        (TWO_TEN, "Ac 4h / 5c 5h / 6c 6h / 2c 7c", "Ac, 5c, 6c, 2c", "7c"),
        ("four-jacks", "8d 8h / Jd 9h / Qd Qh / 7d Ad", "8d, Jd, Qd, 7d", "Ad"),
        ("hearts", "Kd 4h / 5h 6h / 6d 7h / Ad 7d", "Kd, 5h, 6d, Ad", "7d"),
    ],
)
def test_the_winner_is_right_after_an_undo(game, hands, moves, instead):
    dealt = deal(game, hands, moves)
    assert taken(dealt)[0] == 3
    again = dealt.before.play(instead)
    assert taken(again)[0] == again.to_move == 0
    assert again.position.taken[3] == dealt.position.taken[0] == 0


def finished(game, *piles, **keys):
    return deal(game, "/" * (len(piles) - 1), taken=list(piles), **keys)


def test_pictures_of_one_suit_make_fifty():
    dealt = finished(PICTURES, "Kh Qh Jh Ks Jd", "Qs Js Kd Ah", "")
    assert dealt.scores == (75, 35, 0)
    assert "Seat 0 took J♥ Q♥ K♥ (+50), K♠ (+20) and J♦ (+5): 50 + 20 + 5 = 75 points." in tutor.explain(
        dealt
    )


def test_what_each_card_of_two_ten_jack_counts():
    dealt = finished(TWO_TEN, "2h 10h Jh Ah Kh Qh 9h", "As 2s 3s Kc", "10s Js Ks Qs", "Ad 10d 2d", trump="h")
    assert dealt.scores == (45, -24, -30, 2)
    assert "Seat 1 took K♣ (+1), A♠ (−15) and 2♠ (−10): 1 − 15 − 10 = −24." in tutor.explain(dealt)


def test_the_reversal_depends_on_the_six_cards_and_not_on_a_net_score():
    assert finished(TWO_TEN, "As 2s 10s Js Ks Qs 2c", "Jc", "Ad", "").scores == (45, -10, -1, 0)
    assert finished(TWO_TEN, "As 2s 10s Js Ks", "Jc Qs", "Ad", "").scores == (-50, 5, 1, 0)


def test_the_reversal_is_announced_with_the_sixth_card():
    dealt = trick(TWO_TEN, "Qs 4s 5s 6s", taken=["As 2s 10s Js Ks", "Jc", "", ""])
    assert "two-ten-jack.reversal.made" in [note.key for note in dealt.notes]
    assert dealt.scores == (55, -10, 0, 0)


EVERY_HEART = "2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ah"
FEWEST = {"rules": {"settle": "fewest"}}


@pytest.mark.parametrize(
    ("piles", "keys", "scores", "pool", "case"),
    [
        (["2h 3h 4h", "5h 6h", "", ""], {}, (-3, -2, 2, 2), 1, "clear"),
        (["2h 3h", "4h", "5h", ""], {"pool": 13}, (-2, -1, -1, 17), 0, "clear"),
        (["2h 3h", "4h", "5h", "6h"], {"pool": 1}, (-2, -1, -1, -1), 6, "nobody-clear"),
        ([EVERY_HEART, "", "", ""], {}, (-13, 0, 0, 0), 13, "all-hearts"),
        ([EVERY_HEART[3:], "", "", "", "", ""], {}, (-12, 0, 0, 0, 0, 0), 12, "all-hearts"),
        ([EVERY_HEART, "", "", ""], FEWEST, (-13, 4, 4, 4), 1, "clear"),
        (["2h 3h", "4h", "5h", "6h 7h"], FEWEST, (-2, 2, 2, -2), 0, "fewest"),
        (["2h 3h 4h", "5h", "6h", ""], {"counters": [2, 9, 9, 9]}, (-2, -1, -1, 4), 0, "clear"),
    ],
)
def test_how_the_pool_of_hearts_is_settled(piles, keys, scores, pool, case):
    dealt = finished("hearts", *piles, **keys)
    assert (dealt.scores, dealt.position.pool_now()) == (scores, pool)
    assert f"hearts.pool.{case}" in [note.key for note in dealt.notes]
    assert tuple(note.facts["total"] for note in dealt.notes if "total" in note.facts) == scores


@pytest.mark.parametrize(
    ("game", "players", "removed"),
    [
        ("hearts", 3, "2c"),
        ("hearts", 5, "2c 2d"),
        ("hearts", 6, "2c 2d 2h 2s"),
        (PICTURES, 2, "2c"),
        (PICTURES, 3, "2c 2d"),
        (PICTURES, 4, "2c"),
        (PICTURES, 5, "2c 2d 2h"),
        (PICTURES, 6, "2c 3c 2d 2h 2s"),
        (PICTURES, 7, "2c 2d 2h 2s"),
        (TWO_TEN, 4, "2d"),
        (TWO_TEN, 5, "2d 2h 4s"),
    ],
)
def test_the_cards_removed_for_each_number_of_players(game, players, removed):
    dealt = tutor.new_deal(game, players, seed=0)
    assert names(dealt, dealt.game.pack.all & ~dealt.position.in_play).removesuffix(" joker") == removed
