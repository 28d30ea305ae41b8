import librt.random
import pytest
from random_play import speak

import tutor
from tutor.coach.plain import suggest
from tutor.notation.cards import read_cards
from tutor.rules.pack import BY_SUIT
from tutor.rules.records import from_keys
from tutor.rules.suits import JOKER, suit_of


def deal_of(*hands, moves="", **keys):
    moves = moves.split(", ") if moves else []
    return from_keys({"game": "page-one", "hands": list(hands), "moves": moves, **keys})


def bits(text):
    return BY_SUIT.set_of(read_cards(text))


def keys(deal):
    return [note.key.removeprefix("page-one.") for note in deal.notes]


def advice(deal):
    move, reason = suggest(deal.view(deal.to_move))
    speak(reason)
    return deal.game.write_move(move), reason


def imagined(deal, seat, count=60):
    rng = librt.random.Random(1)
    twins = [deal.view(seat).position.copy() for _ in range(count)]
    assert all(twin.deal_unseen(rng) for twin in twins)
    return twins


def test_the_highest_card_of_the_suit_takes_the_trick_and_each_card_is_explained():
    deal = deal_of("7h 2c 3c", "Ah 4c 5c", "Kh 6c 7c", moves="7h, Ah, Kh")
    assert deal.to_move == 1
    assert keys(deal)[1:] == ["trick.beaten", "trick.top", "trick.beaten", "trick.won"]
    assert deal.position.aside == bits("7h Ah Kh")


def test_a_led_joker_lets_the_second_player_set_the_suit():
    deal = deal_of("joker 2c 3c", "Ah 4s 5c", "Kh 6s 7c", moves="joker")
    assert deal.legal_moves() == ["5c", "Ah", "4s"]
    assert deal.play("4s").legal_moves() == ["6s"]
    assert deal.play("4s").play("6s").to_move == 0


def test_the_joker_is_never_forced_and_never_barred():
    assert deal_of("7h 2c 3c", "joker 2h 5c", moves="7h").legal_moves() == ["2h", "joker"]
    assert deal_of("7h 2c 3c", "joker 2s 5c", moves="7h").legal_moves() == ["joker", "draw"]


@pytest.mark.parametrize("last", ["2h", "joker"])
def test_a_last_card_can_be_played_and_wins_in_mid_trick(last):
    assert deal_of("7h 2c 3c", last, "Ah 4c", moves=f"7h, {last}").scores == (0, 1, 0)


def test_a_missed_call_takes_up_every_played_card():
    deal = deal_of("7h 2c 3c", "Ah 4c", "Kh 6c", aside="2s 3s 4s", moves="7h, Ah")
    assert deal.position.hands[1] == bits("4c 7h Ah 2s 3s 4s")
    assert deal.view(0).position.hands[1] == bits("7h Ah 2s 3s 4s")
    assert (deal.to_move, deal.position.suit, deal.position.aside) == (2, 0, 0)
    assert "3 set aside + 2 in this trick = 5" in tutor.explain(deal)[1]


def test_drawing_back_up_to_two_cards_needs_a_new_call():
    deal = deal_of("7h 2c 3c", "4c", stock="9h", moves="7h, draw")
    assert deal.legal_moves() == ["9h", "9h call"]


def test_an_empty_stock_is_remade_without_skipping_the_end_of_the_turn():
    deal = deal_of("7h 2c 3c", "4c 5c", aside="9h 2s", reshuffles=["2s 9h"], moves="7h, draw, draw")
    assert (deal.to_move, deal.legal_moves()) == (1, ["9h"])
    assert "trick.won" in keys(deal.play("9h"))


def test_an_empty_stock_does_not_loop_for_ever():
    deal = deal_of("7h 2c 3c", "4c 5c", aside="2s", moves="7h, draw, draw")
    assert (deal.scores, keys(deal)) == ((0, 0), ["stock.dry"])


def test_the_winner_is_right_after_undo():
    start = deal_of("7h 2c 3c", "Ah 2h 5c 6c", moves="7h")
    assert start.play("Ah").to_move == 1
    assert start.play("Ah").before.play("2h").to_move == 0


RESHUFFLING = {"aside": "2s 3s 4s 5s 6s 7s 8h 9h", "moves": "7h"}


def test_a_reshuffle_falls_the_same_way_after_undo_and_is_written_out():
    start = deal_of("7h 2c 3c", "4c 5c", **RESHUFFLING)
    once, again = start.play("draw"), start.play("draw")
    assert once.stock == again.stock
    assert " ".join(map(str, once.stock)) + '",' in tutor.dumps(once)
    assert tutor.loads(tutor.dumps(once)).stock == once.stock


def test_a_view_holds_neither_the_stock_nor_the_next_reshuffle():
    views = [
        deal_of("7h 2c 3c", hand, stock=stock, reshuffles=[order], **RESHUFFLING).view(0).position
        for hand, stock, order in [("4c 5c", "2d 3d", "2s 3s"), ("3d 5c", "4c 2d", "9h 8h")]
    ]
    first, second = ((view.stock_cards(), view.unseen, view.seed, view.fate.written) for view in views)
    assert first == second


def test_no_other_seat_is_shown_a_face_down_card():
    deal = deal_of("7h 2c 3c", "4c 5c", stock="Ks 9h", moves="7h, draw")
    assert [note.key for note in deal.view(1).notes] == ["page-one.draw.drew", "page-one.draw.missed"]
    assert "K♠" not in " ".join(tutor.explain(deal))
    assert [note.key for note in deal.view(0).notes] == ["page-one.draw.drew"]
    assert deal.view(0).hand(1) == ()


def test_a_joker_is_no_proof_of_a_void():
    deal = deal_of("7h 2c 3c", "joker 2h 5c", moves="7h, joker")
    assert deal.position.may_hold(1) & bits("2h")
    drew_first = deal_of("7h 2c 3c", "joker 5c 6c", stock="2h", moves="7h, draw, joker")
    assert drew_first.position.may_hold(1) & bits("2h")


def test_a_later_draw_refills_a_void_but_only_with_the_new_cards():
    stock, moves = "2h 3d 4s 8h 9h 10h Jh Qh 2d", "7h, draw, 2h, As, draw, draw, 4s"
    deal = deal_of("7h As 2c 3c", "4c 5c 6c", stock=stock, moves=moves)
    hearts, spades = suit_of(bits("2h")), suit_of(bits("2s"))
    assert deal.position.barred[1] == spades
    assert {(twin.hands[1] & hearts).bit_count() for twin in imagined(deal, 0)} == {0, 1}


def test_only_set_aside_cards_are_imagined_in_a_new_stock():
    deal = deal_of("7h 2c 3c", "4c 5c", "2d 3d", **RESHUFFLING).play("draw")
    for twin in imagined(deal, 0):
        assert not sum(twin.stock_cards()) & ~bits(RESHUFFLING["aside"])
        assert not twin.hands[2] & bits(RESHUFFLING["aside"])


def test_a_real_table_is_entered_as_it_happens():
    moves = "7h, draw, draw, 9h, Ks, draw, draw 2s, 2s"
    deal = deal_of("7h 2c 3c 4c", "?4", stock="?45", moves=moves)
    assert (list(deal.position.counts), deal.to_move) == ([4, 4], 1)
    assert tutor.loads(tutor.dumps(deal)).hands == deal.hands
    with pytest.raises(tutor.IllegalMove, match="does not hold"):
        deal.play("Ah")


def test_a_real_table_reshuffles_in_an_unknown_order():
    deal = deal_of("7h 2c 3c", "?2", aside="2s 3s", played="?46", moves="7h, draw")
    assert set(map(str, deal.stock)) == {"?"}
    assert tutor.loads(tutor.dumps(deal)).stock == deal.stock
    assert all(len(set(twin.stock_cards())) == 47 for twin in imagined(deal, 0, 5))


@pytest.mark.parametrize("text", ["7h call", "第一张 ♥7", "红桃7，第一张！", "Page One 7H", "喊第一张７♥"])
def test_a_call_is_read_as_people_type_it(text):
    assert deal_of("7h 2c", "4c 5c").play(text).move == "7h call"


@pytest.mark.parametrize(
    ("moves", "text", "key"),
    [
        ("", "摸", "draw.on-lead"),
        ("", "7h call", "call.early"),
        ("", "call", "call.with-card"),
        ("", "7h 2c", "typed.one-card"),
        ("joker", "抽牌", "draw.after-joker"),
        ("7h", "4s", "follow.must"),
        ("7h", "draw", "draw.no-need"),
        ("7h", "不要", "follow.no-pass"),
        ("2c", "4s", "draw.must"),
        ("2c", "draw 9d", "typed.known-draw"),
        ("7h, 2h", "Kh call", "call.late"),
    ],
)
def test_each_misuse_has_its_own_refusal(moves, text, key):
    with pytest.raises(tutor.IllegalMove) as error:
        deal_of("7h 2c joker", "2h 4s 5s", "Kh", stock="9d", moves=moves).play(text)
    assert error.value.note.key == f"page-one.{key}"
    speak(error.value.note)


@pytest.mark.parametrize(
    ("hands", "extra", "cause"),
    [
        (["7h", ""], {}, "over already"),
        (
            ["7h 2c joker", "?1"],
            {"stock": "?49", "voids": ["", "c d s"], "moves": "7h, draw"},
            "have done that",
        ),
        (["7h", "2s"], {"voids": ["", "黑桃"]}, "but the hand has"),
        (["7h", "2s"], {"voids": ["", "x"]}, "takes only"),
        (["7h", "?2"], {"stock": "?50", "voids": ["", "c d h s"]}, "cannot be shared out"),
        (["7h 2c 3c", "2s"], {"aside": "3s", "reshuffles": ["4s"], "moves": "7h, draw"}, "then were 3♠"),
        (
            ["7h 2c 3c", "?1"],
            {"stock": "?49", "voids": ["", "c d s"], "moves": "7h, draw 2c"},
            "cannot have come",
        ),
    ],
)
def test_an_impossible_record_names_its_cause(hands, extra, cause):
    with pytest.raises(tutor.RecordError, match=cause) as error:
        deal_of(*hands, **extra)
    speak(error.value.note)


def test_the_bot_leads_the_suit_that_a_caller_drew_for():
    deal = deal_of("Ah 2h 3s 4c", "5c", stock="6h 7h 8s 9s 10c", moves="Ah, draw, 6h call")
    move, reason = advice(deal)
    assert (move, reason.key) == ("2h", "plain-page-one.block-sure")


def test_the_bot_spends_the_joker_to_keep_a_caller_from_the_lead():
    assert advice(deal_of("Ah 2c", "joker 2h 3s 4s", moves="Ah call"))[0] == "joker"
    assert advice(deal_of("Ah 2c 3c", "joker 2h 3s 4s", moves="Ah"))[0] == "2h"


def test_the_bot_admits_when_a_caller_cannot_be_stopped():
    assert advice(deal_of("2h 3h 4h", "5h", shown=["", "5h"]))[1].key == "plain-page-one.block-hopeless"


def test_the_bot_does_not_lead_the_joker_to_a_caller():
    assert advice(deal_of("joker 2h", "3s 4s"))[0] == "joker call"
    deal = deal_of("joker 2h", "3s")
    assert not deal.codes[advice(deal)[0]] & JOKER
