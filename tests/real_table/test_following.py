"""Real deals, entered by someone who sees only seat 0, must go as the whole deal does."""

import json
import random

import pytest
from coached_deals import layouts

import tutor
from tutor.coach.advice import advise
from tutor.coach.plain import suggest
from tutor.coach.search import evaluate
from tutor.errors import TutorError
from tutor.games.fifty_one.rules.position import SWEEP
from tutor.notation.cards import write_cards
from tutor.real_table import real_game_for
from tutor.real_table.followed_deal import SKIP, FollowedDeal
from tutor.real_table.form import FormError
from tutor.rules.deal import Deal
from tutor.rules.match import Match
from tutor.rules.registry import NAMES, find_game
from tutor.words import Words


def form(game, **answers):
    answers = {name.replace("_", "-"): value for name, value in answers.items()}
    return real_game_for(game).position_form(find_game(game), answers)


def followed(game, *entries, **answers):
    return FollowedDeal(form(game, **answers).deal(), entries=entries)


def described(deal, remembers):
    """The answers that seat 0 would give."""
    position, pack, seats = deal.position, deal.game.pack, range(deal.players)

    def text(cards):
        return write_cards(pack.names(cards))

    answers = {"players": deal.players, "hand": text(position.hands[0]), "turn": deal.to_move}
    answers |= {f"count{seat}": position.counts[seat] for seat in seats}
    answers |= {f"rule.{name}": value for name, value in deal.rules.items()}
    answers["stock"] = len(deal.stock)
    trick = [
        step
        for step in deal.history()[1:]
        if step.before.position.round == position.round and step.move != "draw"
    ]
    if deal.game.name == "dasanjia":
        answers |= {"to-beat": text(position.top), "owner": position.owner}
        answers |= dict(zip(("first", "second"), position.finishers(), strict=False))
        gone = pack.all & ~sum(position.hands) & ~position.top
    elif deal.game.name == "fifty-one":
        answers |= {"table": text(position.table), "first-circuit": position.round == 1}
        answers |= {"dealer": deal.players - 1, "caller": position.caller, "swept": position.swept}
        gone = position.aside
    elif deal.game.name == "page-one":
        answers["trick"] = " ".join(step.move.split()[0] for step in trick)
        gone = position.aside
    else:
        answers["trick"] = " ".join(step.move.split()[0] for step in trick if "down" not in step.move)
        answers |= {"called": any("call" in step.move for step in trick), "dealer": position.dealer}
        answers |= {"down": any("down" in step.move for step in trick), "top": text(position.stock_top())}
        answers |= {
            f"taken{seat}": text(position.taken[seat] & position.scoring() * remembers) for seat in seats
        }
        gone = position.gone & ~position.table
    return answers | {"gone": text(gone * remembers)}


def report(real, truth):
    """Enters the move that led to `truth`, and answers whatever is asked about it."""
    before, position, pack = truth.before, truth.position, truth.game.pack
    move, mover = truth.move, before.to_move
    if truth.game.name == "page-one" and before.position.counts[mover] == 2 and move != "draw":
        move = move.removesuffix(" call") if "call" in move else f"forgot {move}"
    real.enter(move)
    if (
        truth.game.name == "fifty-one"
        and truth.to_move is None
        and real.deal.to_move is not None
        and not real.question
    ):
        real.enter("stop")
    while question := real.question:
        seat, case = question.note.facts.get("seat", 0), question.note.key.split(".")[-1]
        if case in ("turned", "laid"):
            cards = position.table
        elif case == "top":
            cards = position.stock_top()
        elif case == "drew":
            cards = position.hands[seat] & ~before.position.hands[seat]
        else:
            cards = position.hands[seat] & ~real.deal.position.hands[seat]
        real.enter(write_cards(pack.cards(cards)))
        if truth.game.name == "fifty-one" and truth.to_move is None and real.deal.to_move is not None:
            real.enter("stop")


def play_on(deal, rng):
    if rng.random() < 0.25:
        return deal.play(rng.choice(deal.legal_moves()))
    return deal.play_code(suggest(deal.view(deal.to_move)).move)


@pytest.mark.parametrize("game", NAMES)
def test_a_deal_entered_from_any_point_goes_as_the_real_one(game, rounds=8, samples=0):
    for seed in range(rounds):
        rng = random.Random(seed)
        players = find_game(game).players
        truth = tutor.new_deal(game, players=players[seed % len(players)], seed=seed)
        line = [truth]
        while line[-1].to_move is not None and len(line) < 120:
            line.append(play_on(line[-1], rng))
        # The form cannot begin with the learner out, or with their own card face down.
        able = [
            deal.position.counts[0] and getattr(deal.position, "face_down", None) != 0 for deal in line[:-1]
        ]
        start = rng.choice([at for at, can in enumerate(able) if can])
        remembers = seed % 3 > 0
        real = FollowedDeal(
            real_game_for(game).position_form(truth.game, described(line[start], remembers)).deal()
        )
        advised = False
        for truth in line[start:]:
            if truth is not line[start]:
                report(real, truth)
            assert real.deal.to_move == truth.to_move
            assert list(real.deal.position.counts) == list(truth.position.counts)
            if truth.to_move == 0:
                # Someone who forgets that the joker has gone may think that it can still be called.
                assert set(real.deal.legal_moves()) - {"3s call"} == set(truth.legal_moves()) - {"3s call"}
                assert not remembers or set(real.deal.legal_moves()) == set(truth.legal_moves())
                if not advised:
                    view = real.deal.view(0)
                    assert not any(map(layouts(view).sample(1)[0].hidden, range(truth.players)))
                    advised = Words("zh", 0).paragraph(advise(view, evaluate(view, samples=samples)).reason)
        assert not real.deal.unscored or not remembers
        assert real.deal.scores == (None if real.deal.unscored else truth.scores)
        again = FollowedDeal.load(json.loads(json.dumps(real.saved())))
        assert tutor.dumps(again.deal) == tutor.dumps(tutor.loads(tutor.dumps(real.deal)))


@pytest.mark.parametrize(
    ("game", "answers", "field", "cause"),
    [
        ("hearts", {}, "hand", "Enter the cards that you hold"),
        ("hearts", {"hand": "2h 3h", "gone": "4c ♥3"}, "gone", '3♥ is already listed under "Your hand'),
        ("hearts", {"hand": "2h [b]x"}, "hand", '"[b]x" is not a card'),
        ("hearts", {"hand": "2c", "players": 3}, "hand", "not in the pack when 3 play"),
        ("hearts", {"hand": "2h", "trick": "3c 4c 5c 6c"}, "trick", "3 cards at most"),
        ("hearts", {"hand": "2h 2c", "trick": "3c 4d", "turn": 1}, "trick", "still hold 2♣"),
        ("four-jacks", {"hand": "7h 8h 9h 10h Jh Qh Kh Ah 7s"}, "hand", "8 at most"),
        ("dasanjia", {"hand": "7777", "gone": "7"}, "gone", "only 4 cards of rank 7"),
        ("dasanjia", {"hand": "4 5", "to_beat": "7 8"}, "to-beat", "not all of one rank"),
        ("dasanjia", {"hand": "445566778", "gone": "K"}, "gone", "make 55, but the pack has 54"),
        ("dasanjia", {"hand": "4", "count1": 0, "count3": 0, "count5": 0}, "hand", "over already"),
        ("dasanjia", {"hand": "4", "known1": "55"}, "known1", "more than the 1 that Seat 1 holds"),
        ("fifty-one", {"hand": "2h 3h 4h 5h 6h", "table": "2c"}, "table", "exactly 5"),
        ("page-one", {"hand": "2h", "trick": "3c 4d"}, "trick", "does not follow suit"),
        ("picture-taking", {"hand": "3h 4h 5h 6h", "trick": "Ks"}, "trick", "first lead"),
    ],
)
def test_a_fault_has_a_place_and_a_cause(game, answers, field, cause):
    with pytest.raises(FormError) as raised:
        form(game, **answers).deal()
    assert raised.value.field == field
    assert cause in Words("en", 0).say(raised.value.note)


@pytest.mark.parametrize("game", NAMES)
def test_any_answers_give_a_position_or_a_message(game):
    rng, pack = random.Random(1), find_game(game).pack
    cards, made = list(map(str, pack.cards(pack.all))), 0
    for _ in range(150):
        answers = {}
        for name in ["players", "hand", "table", *rng.choices([None], k=rng.randrange(9))]:
            fields = real_game_for(game).position_form(find_game(game), answers).fields
            field = fields.get(name) or rng.choice(list(fields.values()))
            count = 5 if name and game == "fifty-one" else rng.choice([0, 1, 1, 1, 2, 3, 4, 4, 14])
            text = " ".join(rng.sample(cards, count)) if rng.random() < 0.97 else "? x"
            answers[field.name] = rng.choice(field.options) if field.options else text
        filled = real_game_for(game).position_form(find_game(game), answers)
        try:
            notes = [filled.deal().position.demand()]
            made += 1
        except FormError as error:
            notes = [error.note]
        notes += [note for field in filled.fields.values() for note in (field.label, field.shown)]
        assert all(Words(lang, 0).paragraph(notes) for lang in ("zh", "en"))
    assert made > 10


def test_draws_may_be_given_together_skipped_and_undone():
    real = followed("picture-taking", "Ah", hand="Ah 4h 5d 6d", trick="7h 8h 9h")
    assert not real.question.optional
    with pytest.raises(TutorError, match="cannot be 7♥"):
        real.enter("7h")
    real.enter("Ks Qs")
    real.enter(SKIP)
    assert [write_cards(hand) for hand in real.deal.hands] == ["5d 6d 4h Ks", "Qs ?3", "?4", "?4"]
    real.undo()
    real.undo()
    assert write_cards(real.deal.hands[0]) == "5d 6d 4h ?1"


def test_a_sweep_asks_for_the_new_table_and_a_false_stop_is_refused():
    real = followed("fifty-one", "sweep", hand="2h 3h 4h 5h 6h", table="2c 3c 4c 5c 6c", turn=1)
    with pytest.raises(TutorError, match="wanted: 5"):
        real.enter("As Ks")
    real.enter("As Ks 2d 3d 4d")
    assert real.deal.code & SWEEP
    real.enter("7d As")
    real.enter("stop")
    with pytest.raises(TutorError, match="worth 48"):
        real.enter("Qs Js 10s 7s")
    real.enter("As Qs Js 10s joker")
    assert real.deal.position.score(1) == 51 and real.deal.unscored and real.deal.scores is None


@pytest.mark.parametrize("seed", range(12))
def test_a_deal_entered_from_its_tribute_goes_as_the_real_one(seed):
    rng = random.Random(seed)
    match = Match.start("dasanjia", seed, 6, {})
    while match.deal.to_move is not None:
        match = match.with_deal(play_on(match.deal, rng))
    real = match.next_deal().deal
    answers = {"tribute": True, "hand": real.setup.data["hands"][0]}
    answers |= {f"finished{at}": seat for at, seat in enumerate(real.setup.data["previous"], 1)}
    paid = [note.facts for note in real.notes if note.key == "dasanjia.tribute.paid"]
    answers |= {f"paid{facts['seat']:d}": write_cards(facts["cards"]) for facts in paid}
    entered = followed("dasanjia", **answers)
    while real.to_move is not None:
        assert (entered.deal.to_move, entered.deal.position.counts) == (real.to_move, real.position.counts)
        if real.to_move == 0:
            assert set(entered.deal.codes) == set(real.codes)
            assert len(real.history()) > 12 or evaluate(entered.deal.view(0), samples=4).ranking
        real = play_on(real, rng)
        entered.enter(real.move)
    assert tutor.loads(tutor.dumps(entered.deal)).scores == real.scores


def test_only_a_tribute_card_is_taken_as_paid():
    with pytest.raises(FormError, match="Tribute is one card"):
        form("dasanjia", tribute=True, hand="445566778", paid5="K").deal()
    keys = {"game": "dasanjia", "hands": ["445566778", *["?9"] * 5], "previous": [0, 1, 2, 3], "paid": [5]}
    with pytest.raises(TutorError, match="must list those who owe"):
        Deal.start(keys)
