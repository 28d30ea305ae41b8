"""What is said to happen in a playout is checked against what the rules announce for the same moves."""

from collections import Counter
from functools import cache
from itertools import pairwise, takewhile
from random import Random
from types import SimpleNamespace

import pytest
from advice_positions import decisions
from trick_deals import deal as dealt

from tutor.coach.reasons import reasons_for
from tutor.core.cards import JOKER
from tutor.core.notes import Note
from tutor.words import LANGUAGES, Words
from tutor.words.catalogue import catalogue, is_rule

GAMES = ("four-jacks", "picture-taking", "two-ten-jack", "hearts")
RARE = {"reverses", "reversed-by"}  # each has a position of its own below


class Story:
    """The rest of a deal, played at random and read from the rules' own notes."""

    def __init__(self, deal, rng):
        self.start, self.seat, self.moves, self.tricks = deal, deal.to_move, [], []
        card = asked = None
        while deal.to_move is not None:
            self.moves.append(move := rng.choice(deal.position.moves()))
            before, deal = deal.position, deal.play_code(move)
            if before.turn == self.seat:
                (card,), asked = before.names(before.spends(move)), before.names(before.led)
            for note in deal.notes:
                if note.key.endswith(".took"):
                    cards = note.facts["cards"]
                    gain = deal.position.points(note.facts["seat"]) - before.points(note.facts["seat"])
                    trick = {"card": card, "cards": cards, "taker": note.facts["seat"], "gain": gain}
                    self.tricks.append(
                        SimpleNamespace(mine=trick["taker"] == self.seat, asked=asked, **trick)
                    )
        self.end = deal
        self.now, *self.later = self.tricks
        self.hand = self.start.hands[self.seat]
        self.table = self.start.position.names(self.start.position.table)
        self.scoring = set(self.start.position.names(self.start.position.scoring()))
        self.taken = {card for trick in self.tricks if trick.mine for card in trick.cards} & self.scoring

    def kept(self, card):
        assert card in self.hand
        return next(trick for trick in self.later if trick.card == card)

    def suit(self, card):
        return [other for other in self.hand if other.suit == card.suit]

    def discards_on(self, card):
        return [trick for trick in self.later if card in trick.asked and trick.card.suit != card.suit]

    def run(self):
        """The tricks that the mover leads and takes, in a row."""
        return list(takewhile(lambda trick: trick.mine and not trick.asked, self.later))

    def said(self, key):
        steps = self.end.history()[len(self.start.history()) :]
        return [note.facts for step in steps for note in step.notes if note.key == key]


# For each event, given the story, the event's cards and its seat.
CLAIMS = {
    "takes-stake": lambda s, cards, _: s.now.mine and set(cards) == s.scoring & set(s.table),
    "takes-own": lambda s, cards, _: s.now.mine and cards[0] == s.now.card and cards[0] in s.scoring,
    "dumped-on": lambda s, *_: s.now.mine and s.now.gain < 0 and not s.scoring & {*s.table, s.now.card},
    "stuck-on-lead": lambda s, *_: s.now.mine and any(trick.gain < 0 for trick in s.run()),
    "kept-takes": lambda s, cards, _: s.kept(*cards).mine and s.kept(*cards).gain < 0,
    "kept-exits": lambda s, cards, _: not s.kept(*cards).mine and not s.kept(*cards).asked,
    "kept-ducks": lambda s, cards, _: not s.kept(*cards).mine and s.kept(*cards).gain < 0,
    "keeps-high": lambda s, cards, _: s.kept(*cards) and cards[0].rank in ("10", *"JQKA"),
    "keeps-low": lambda s, cards, _: s.kept(*cards) and cards[0].rank in ("10", *"789"),
    "spoils": lambda s, _, seat: s.now.taker == seat and s.now.gain < 0 and not s.start.position.points(seat),
    "voids": lambda s, cards, _: s.suit(*cards) == [s.now.card] and s.discards_on(*cards),
    "shortens": lambda s, cards, _: len(s.suit(s.now.card)) == 2 and s.discards_on(*cards),
    "unloads": lambda s, cards, _: not s.now.mine and cards[0] == s.now.card and cards[0] in s.scoring,
    "caught-void": lambda s, cards, _: any(trick.mine and trick.gain < 0 for trick in s.discards_on(*cards)),
    "leads-jack": lambda s, cards, _: s.later[0].cards[0] == cards[0] and not s.later[0].mine,
    "kept-comes-home": lambda s, cards, _: s.kept(*cards).mine and cards[0] in s.scoring,
    "kept-unloads": lambda s, cards, _: not s.kept(*cards).mine and cards[0] in s.scoring,
    "wins-stake": lambda s, cards, _: s.now.mine and set(cards) == s.scoring & set(s.table),
    "banks": lambda s, cards, _: s.now.mine and cards[0] == s.now.card and cards[0] in s.scoring,
    "catches": lambda s, cards, seat: (
        s.now.mine and cards[0] in s.now.cards and cards[0] in s.start.view(s.seat).hand(seat)
    ),
    "catches-some": lambda s, *_: s.now.mine and s.scoring & set(s.now.cards) - {*s.table, s.now.card},
    "minus-added": lambda s, *_: s.now.mine and s.scoring & set(s.now.cards) - {*s.table, s.now.card},
    "draws": lambda s, cards, _: s.now.mine and cards[0] in [trick.card for trick in s.later],
    "draws-minus": lambda s, cards, _: s.now.mine and cards[0] in [trick.card for trick in s.later],
    "draws-joker": lambda s, *_: s.now.mine and JOKER in s.now.cards and JOKER not in s.hand,
    "gives": lambda s, cards, _: not s.now.mine and cards[0] == s.now.card and cards[0] in s.scoring,
    "overtaken": lambda s, cards, _: (
        not s.now.mine and any(card == cards[0] for card, _ in pairwise(s.now.cards))
    ),
    "spends": lambda s, cards, _: cards[0] == s.now.card,
    "plays-last": lambda s, _, seat: s.now.taker == seat and s.later[0].cards[-1] == s.later[0].card,
    "lead-pays": lambda s, *_: s.now.mine and s.run() and s.later[0].gain,
    "must-lead": lambda s, *_: s.now.mine and not s.later[0].asked,
    "kept-lost": lambda s, cards, _: not s.kept(*cards).mine and cards[0] in s.scoring,
    "kept-dodges": lambda s, cards, _: not s.kept(*cards).mine and s.kept(*cards).gain,
    "kept-takes-minus": lambda s, cards, _: s.kept(*cards).mine and s.kept(*cards).gain,
    "kept-banks": lambda s, cards, _: s.kept(*cards).mine and cards[0] in s.scoring,
    "kept-wins": lambda s, cards, _: s.kept(*cards).mine and s.kept(*cards).gain,
    "clear": lambda s, *_: not s.end.position.points(s.seat),
    "no-more": lambda s, *_: not s.taken,
    "many-hearts": lambda s, *_: len(s.taken) >= 4,
    "many-jacks": lambda s, *_: len(s.taken) >= 2,
    "set": lambda s, cards, _: {"seat": s.seat, "cards": cards} in s.said("picture-taking.set.made"),
    "top-score": lambda s, *_: s.end.scores[s.seat] == max(s.end.scores),
    "plus-score": lambda s, *_: s.end.scores[s.seat] > 0,
    "reverses": lambda s, *_: s.said("two-ten-jack.reversal.made")[0]["seat"] == s.seat,
    "reversed-by": lambda s, _, seat: s.said("two-ten-jack.reversal.made")[0]["seat"] == seat,
}


def told(deal, rng):
    story, reasons = Story(deal, rng), reasons_for(deal.view(deal.to_move))
    layout = deal.position.copy()
    events = [*reasons.events(layout, story.moves), *reasons.outcomes(layout)]
    return [(story, reasons, event) for event in events]


@cache
def sample(name):
    rng = Random(name)
    deals = [deal for seed in range(8) for deal in decisions(name, seed)]
    return [found for deal in rng.sample(deals, 200) for found in told(deal, rng)]


def check(story, reasons, event):
    assert CLAIMS[event.name](story, reasons.names(event.cards), event.seat), event


def assert_has_words(reasons, event):
    notes = [reasons.cue(), reasons.tell(event, Note("advice.how.usually")), reasons.special([event])]
    for lang in LANGUAGES:
        sentence = Words(lang, reasons.seat).paragraph(filter(None, notes))
        assert "-1" not in sentence and "  " not in sentence


@pytest.mark.parametrize("name", GAMES)
def test_each_event_is_what_the_rules_announced(name):
    for found in sample(name):
        check(*found)


@pytest.mark.parametrize("name", GAMES)
def test_each_event_has_words(name):
    seen = Counter()
    for _, reasons, event in sample(name):
        seen[event.name] += 1
        if seen[event.name] <= 6:
            assert_has_words(reasons, event)


def test_every_event_in_the_catalogue_was_met():
    met = {event.name for name in GAMES for *_, event in sample(name)}
    assert met | RARE == set(catalogue("en", "advice-tricks").message("event").attributes)


@pytest.mark.parametrize(
    ("taken", "name"),
    [(["As Ks Js 10s 2s", "", "", ""], "reverses"), (["Jc", "As Ks Js 10s 2s", "", ""], "reversed-by")],
)
def test_the_reversal_is_told(taken, name):
    hands = "9d / 4d / Qs / 5d" if name == "reverses" else "4d / 9d / Qs / 5d"
    found = told(dealt("two-ten-jack", hands, taken=taken), Random(0))
    ((story, reasons, event),) = [each for each in found if each[2].name == name]
    check(story, reasons, event)
    assert_has_words(reasons, event)
    assert reasons.special([event]).facts["count"] == 5


@pytest.mark.parametrize(
    ("game", "hands", "moves", "move", "tactic"),
    [
        ("hearts", "9c 2d / 4c Ac / 5c 3d / 6c 4d", "9c", "4c", "duck"),
        ("hearts", "9c 2d / Kh Ad / 5c 3d / 6c 4d", "9c", "Kh", "unload"),
        ("hearts", "9c 2d / Kh Ad / 5c 3d / 6c 4d", "9c", "Ad", "discard"),
        ("hearts", "9c 2d / 4c 5d / 5c 3d / Ac 6c", "9c, 4c, 5c", "Ac", "clean"),
        ("hearts", "9c 2d / 4h 5d / 5c 3d / Ac 6c", "9c, 4h, 5c", "Ac", "swallow"),
        ("hearts", "2c Qd / 4c 5d / 5c 3d / 6c Ad", "", "2c", "exit"),
        ("hearts", "2c Qd / 4c 5d / 5c 3d / 6c Ad", "", "Qd", "early"),
        ("four-jacks", "Jh 7d / 8c As / Qd Kd / 9h 10s", "Jh", "As", "pass-on"),
        ("picture-taking", "Kd 4h / Ad 5d", "Kd", "Ad", "cash"),
        ("picture-taking", "6d 4h / Ad 5d", "6d", "Ad", "win"),
        ("picture-taking", "6d 4h / Ad 5d", "6d", "5d", "spare"),
        ("picture-taking", "3s joker / Ad 5d", "", "3s call", "call-joker"),
        ("picture-taking", "3s joker / Ad 5d", "", "joker", "call-trumps"),
    ],
)
def test_moves_keep_the_names_under_which_skills_are_stored(game, hands, moves, move, tactic):
    deal = dealt(game, hands, moves)
    view = deal.view(deal.to_move)
    (code,) = [code for code in view.position.moves() if deal.game.write_move(code) == move]
    assert reasons_for(view).tactic(code) == f"advice-tricks.{tactic}"
    assert is_rule(f"advice-tricks.{tactic}")
