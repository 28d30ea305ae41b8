"""Every kind of generated question, asked many times over."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from rich.cells import cell_len

from tutor.core.cards import Card
from tutor.core.notes import Note
from tutor.course.prose import speak
from tutor.course.quiz import kinds_of
from tutor.rules.registry import NAMES
from tutor.words import LANGUAGES, Words
from tutor.words.catalogue import has_key

TIMES = 60
KINDS = {f"{game}/{kind.name}": kind for game in NAMES for kind in kinds_of(game)}
every_kind = pytest.mark.parametrize("name", KINDS)


@cache
def asked(name):
    rng = Random(name)
    return [KINDS[name].ask(rng) for _ in range(TIMES)]


def cards_in(fact):
    if isinstance(fact, Card):
        return [fact]
    parts = fact.facts.values() if isinstance(fact, Note) else fact if isinstance(fact, tuple | list) else ()
    return [card for part in parts for card in cards_in(part)]


def steps_after_start(question):
    """The moves from the table as asked to the table as answered, if one leads to the other."""
    start, history = question.scenario.start, question.sequel.history() if question.sequel else []
    return history[history.index(start) + 1 :] if start in history else []


@pytest.mark.parametrize("game", NAMES)
def test_each_game_has_enough_kinds_and_each_tests_a_rule(game):
    kinds = kinds_of(game)
    assert len({kind.name for kind in kinds}) == len(kinds) >= (10 if game == "dasanjia" else 5)
    assert all(has_key(rule) for kind in kinds for rule in (kind.rule, *kind.needs))


@every_kind
def test_a_question_has_words_and_distinct_options_in_both_languages(name):
    for words in (Words(lang, you=0) for lang in LANGUAGES):
        for question in asked(name)[:20]:
            captions = [caption for _, caption in question.piles if caption]
            for prose in (question.prompt, question.why, *question.corrections.values(), *captions):
                assert speak(prose, words)
            options = [speak(option, words) for option in question.options]
            assert len(set(options)) == len(options)
            assert not any(map(str.isdigit, options))  # which would pass for an option's key


@every_kind
def test_one_answer_is_right_and_each_wrong_option_has_its_correction(name):
    for question in asked(name):
        assert question.is_right(question.answer)
        assert question.correction(question.answer) is None
        assert not any(map(question.is_right, question.corrections))
        for index in range(1, len(question.options)):
            assert question.correction((index,))
        if question.form == "cards":
            start = question.scenario.start
            assert not Counter(question.answer) - Counter(start.game.pack.names(start.position.hands[0]))
        if question.form == "seats":
            assert set(question.answer) <= set(range(question.scenario.start.players))


@every_kind
def test_the_answer_is_not_always_the_same(name):
    words = Words("en", you=0)
    answers = Counter(
        speak(question.options[0], words) if question.options else question.answer for question in asked(name)
    )
    # In these the rule itself is that one thing alone is, or is not, allowed.
    fixed = ("fifty-one/first-circuit", "fifty-one/later-turn", "fifty-one/mixed-call")
    assert max(answers.values()) <= 0.8 * TIMES or name in fixed


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if kind.ask(Random(0)).options])
def test_length_does_not_give_the_answer_away(name, lang):
    words = Words(lang, you=0)
    lengths = [[cell_len(speak(option, words)) for option in question.options] for question in asked(name)]
    luck = sum(1 / len(row) for row in lengths) / TIMES
    for extreme in (min, max):
        score = sum((row[0] == extreme(row)) / row.count(extreme(row)) for row in lengths) / TIMES
        assert score <= luck + 0.25, extreme.__name__


@every_kind
def test_a_question_names_only_cards_that_its_seat_can_know(name):
    for question in asked(name):
        if question.scenario:
            view = question.scenario.view(question.scenario.start)
            pack, known = view.game.pack, view.game.pack.all & ~view.position.unseen
            # Beyond those, only the cards that the question says are about to be played.
            for step in steps_after_start(question):
                known |= step.before.position.spends(step.code)
            # Tribute is paid in full view, in a deal after the one on the table.
            tribute = ("ask-dasanjia.told.paid", "ask-dasanjia.eat.ask")
            prompt = [note for note in question.prompt if note.key not in tribute]
            assert set(cards_in([prompt, list(question.options)])) <= set(pack.names(known))


@every_kind
def test_the_answer_follows_from_what_the_seat_can_see(name):
    """The same moves, made on the learner's view with every other hand hidden, bring the same rulings."""
    for question in asked(name):
        if not question.scenario:
            continue
        position, told = question.scenario.view(question.scenario.start).position.copy(), []
        position.telling = True
        for step in steps_after_start(question):
            position.reveal(position.turn, position.spends(step.code))
            position.play(step.code)
            told += step.notes
        assert [note for note in question.why if note in told and note not in position.notes] == []


@every_kind
def test_the_rules_accept_exactly_the_cards_that_are_right(name):
    for question in asked(name):
        if question.form == "cards" and not question.sequel:
            start = question.scenario.start
            spent = [start.position.spends(code) for code in start.codes.values()]
            assert {card for cards in spent for card in start.game.pack.names(cards)} == set(question.answer)
            for card in set(start.game.pack.names(start.position.hands[0])) - set(question.answer):
                assert question.correction((*question.answer, card))


@pytest.mark.parametrize(
    ("name", "event"),
    [
        ("dasanjia/no-tribute", "dasanjia.tribute.none"),
        ("dasanjia/mark-on-own-side", "dasanjia.mark.own-side"),
        ("dasanjia/who-receives", "dasanjia.eat.tie"),
        ("dasanjia/first-lead", "dasanjia.first-lead.unpaid"),
        ("page-one/empty-stock", "page-one.stock.dry"),
        ("fifty-one/joker", "fifty-one.joker.ten"),
        ("fifty-one/callers-score", "fifty-one.beaten.caller"),
        ("four-jacks/tie", "four-jacks.tie.took"),
        ("picture-taking/call-answered", "tricks.call-joker.took"),
        ("picture-taking/face-down", "tricks.down.demand"),
        ("two-ten-jack/same-two", "two-ten-jack.same-two.took"),
        ("two-ten-jack/same-two", "two-ten-jack.same-two.broken"),
        ("two-ten-jack/reversal", "two-ten-jack.reversal.scored"),
        ("hearts/share", "hearts.pool.all-hearts"),
    ],
)
def test_rare_rules_come_up_on_purpose(name, event):
    assert sum(event in [note.key for note in question.why] for question in asked(name)) >= 3
