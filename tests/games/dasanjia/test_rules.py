import pytest

import tutor

FILLER = ["4 5", "4 5", "4 5", "4 5", "6 7", "6 7"]


def deal(hands, *moves, rules=None, **keys):
    if "previous" not in keys and not keys.pop("first", False):
        keys.setdefault("lead", 0)
    dealt = tutor.Deal.start({"game": "dasanjia", "hands": hands, "rules": rules or {}, **keys})
    for move in moves:
        dealt = dealt.play(move)
    return dealt


def keys(dealt):
    return [note.key.removeprefix("dasanjia.") for note in dealt.notes]


def hand(dealt, seat):
    return " ".join(map(str, dealt.hands[seat]))


def refusal(dealt, move):
    with pytest.raises(tutor.IllegalMove) as caught:
        dealt.play(move)
    return caught.value.note.key.removeprefix("dasanjia.")


@pytest.mark.parametrize(
    ("top", "move", "cause"),
    [
        ("8 8", "9", "beat.count"),
        ("8 8", "5 5 5 5", "beat.bomb"),
        ("8 8", "5 5", "beat.low"),
        ("8", "8", "beat.equal"),
        ("3", "2", "ranks.surprise"),
        ("8 8", "8 9", "sets.mixed"),
        ("8 8", "LJ BJ", "sets.jokers"),
        ("8", "take", "trick.not-now"),
        ("8", "K", "input.move.not-held"),
    ],
)
def test_each_refusal_has_its_own_cause(top, move, cause):
    assert refusal(deal(["8 8 3 4", "5 5 5 5 8 9 2 LJ BJ", "4", "4", "6", "6"], top), move) == cause


@pytest.mark.parametrize("run", ["7 8 9", "7 7 8 8", "7 8 9 10 J"])
def test_runs_are_refused(run):
    assert refusal(deal(["7 7 8 8 9 10 J", "4", "4", "4", "6", "6"]), run) == "sets.run"


def test_a_player_who_passed_may_play_later_in_the_trick():
    dealt = deal(["4 K", "8 A", "9 5", "5 6", "5 6", "5 6"], "4", "pass", "9", "pass", "pass", "pass", "pass")
    assert dealt.legal_moves() == ["A", "pass"]


@pytest.mark.parametrize(
    ("rules", "leader"),
    [
        ({}, 1),
        ({"inherit": "partner"}, 2),
        ({"direction": "counterclockwise"}, 5),
        ({"direction": "counterclockwise", "inherit": "partner"}, 4),
    ],
)
def test_who_leads_after_a_finisher(rules, leader):
    assert deal(["BJ", *FILLER[1:]], "BJ", *["pass"] * 5, rules=rules).to_move == leader


def test_headwind_moves_right_and_is_marked_even_on_firsts_own_side():
    dealt = deal(["5", "6", "7", "4 4", "4 4", "8"], "5")
    assert (dealt.position.headwind(), dealt.position.tailwind()) == (5, 1)
    for move in ("6", "7", "pass", "pass", "8"):
        dealt = dealt.play(move)
    assert keys(dealt) == ["beat.played", "out.later", "wind.head-moved", "mark.given", "mark.own-side"]
    assert dealt.scores == (0, 0, 0, 0, 1, 0)


def test_a_clean_sweep_marks_all_three_losers():
    assert deal(["5", "4", "6", "4", "7", "4"], "5", "pass", "6", "pass", "7").scores == (0, 1, 0, 1, 0, 1)


@pytest.mark.parametrize(
    ("partners_marks", "choice", "scores"),
    [(3, ["take"], (0, 1, 0, 0, 0, 0)), (3, ["pass"], (0, 0, 0, 0, 0, 1)), (4, [], (0, 0, 0, 0, 0, 1))],
)
def test_declaring_a_mark(partners_marks, choice, scores):
    marks = [0, partners_marks, 0, 0, 0, 4]
    dealt = deal(
        ["5", "6", "7", "8", "4", "4"], "5", "6", "7", "8", *choice, rules={"ting": "declare"}, marks=marks
    )
    assert dealt.scores == scores


@pytest.mark.parametrize(("opening", "left"), [("smash", "4"), ("keep", "4 LJ")])
def test_the_little_joker_leads_the_first_deal(opening, left):
    dealt = deal(["5 BJ", "6", "4 LJ", "7", "8", "9"], first=True, rules={"opening": opening})
    assert (dealt.to_move, hand(dealt, 2)) == (2, left)


def test_the_higher_tribute_goes_to_first_and_its_payer_leads():
    dealt = deal(["4", "5", "6", "7", "8 2 LJ", "9 3"], previous=[0, 1, 2, 3])
    assert (hand(dealt, 0), hand(dealt, 1)) == ("4 LJ", "5 3")
    dealt = dealt.play("give 4").play("give 3")
    assert (dealt.to_move, hand(dealt, 4), hand(dealt, 5)) == (4, "4 8 2", "9 3")


def test_of_equal_tributes_the_one_from_firsts_right_is_higher():
    dealt = deal(["4", "5", "6", "7", "8 3", "9 3"], "give 4", "give 5", previous=[0, 1, 2, 3])
    assert (dealt.to_move, hand(dealt, 5)) == (5, "4 9")


def test_with_no_tribute_cards_nobody_pays():
    dealt = deal(["4", "5", "6", "7", "8", "9"], previous=[0, 1, 2, 3])
    assert keys(dealt) == ["tribute.owed", "tribute.none", "tribute.none", "first-lead.unpaid"]
    assert dealt.to_move == 5


def test_paid_is_refused_where_there_is_no_tribute():
    with pytest.raises(tutor.RecordError, match='needs "previous"'):
        deal(["4", "5", "6", "7", "8", "9"], paid=[5])


def test_owers_of_one_side_name_the_leader():
    dealt = deal(["4", "5 2", "6", "7", "8", "9"], "give 4", previous=[0, 2, 4])
    assert (dealt.to_move, dealt.legal_moves()) == (1, ["lead 1", "lead 3", "lead 5"])
    assert refusal(dealt, "lead 2") == "first-lead.demand"
    assert dealt.play("lead 3").to_move == 3


def test_all_learn_from_tribute_what_the_payer_holds_and_lacks():
    dealt = deal(["4 K", "5", "6", "7", "8 2", "9"], "give 4", previous=[0, 1, 2, 3])
    view, names = dealt.view(2), dealt.game.pack.names
    assert [card.rank for card in view.hand(4)] == ["4"]
    assert {card.rank for card in names(view.position.barred[4])} == {"3", "LJ", "BJ"}
    assert {card.rank for card in names(view.position.barred[5])} == {"2", "3", "LJ", "BJ"}


def test_wild_sets_have_the_rank_of_their_lowest_card():
    hands = ["6 BJ 4", "8 2 K 3 LJ", "5 3", "4", "4", "4"]
    dealt = deal(hands, "6 BJ", "8 2", rules={"wild": True})
    assert refusal(dealt, "5 3") == "wild.low"
    led = deal(hands, rules={"wild": True}, lead=1)
    assert led.play("LJ 3 K").move == "K 3 LJ"
    assert refusal(led, "8 K 2") == "wild.mixed"
    assert refusal(led, "8 K 2 3 LJ") == "wild.mixed"


def test_the_player_just_marked_is_dealt_to_first_and_marks_carry_over():
    match = tutor.Match.start("dasanjia", seed=5)
    while match.deal.to_move is not None:
        match = match.with_deal(match.deal.play(match.deal.legal_moves()[0]))
    following = match.next_deal().deal
    assert match.deal.scores[following.setup.data["dealt_first"]] == 1
    assert following.setup.data["marks"] == list(match.deal.scores)
    assert following.setup.data["previous"] == match.deal.position.finishers()
