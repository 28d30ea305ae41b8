"""Playouts of 第一张 and 51, with what the coach and the rules each say of them."""

import re
from random import Random
from typing import NamedTuple

import tutor
from tutor.coach.plain import suggest
from tutor.coach.reasons import reasons_for
from tutor.core.notes import Note
from tutor.core.paths import find_assets
from tutor.words import LANGUAGES, Words

STRAYS = 0.12  # the share of moves made at random
STARTS = 12  # a deal is told from each of its last so many choices, and once in so many moves


class Told(NamedTuple):
    start: tutor.Deal
    steps: list[tutor.Deal]  # after each later move
    events: set

    @property
    def notes(self):
        return [note for step in self.steps for note in step.notes]


def event_names(name):
    """All that the catalogue has words for."""
    text = find_assets(f"words/en/advice-{name}.ftl")[0].read_text(encoding="utf-8")
    return set(re.findall(r"^    \.([\w-]+) =", text.partition("\nevent =")[2], re.MULTILINE))


def told_playouts(name, deals):
    """Each event's words are formatted on the way, in both languages."""
    for seed in range(deals):
        rng = Random(f"{name}/{seed}")
        deal, moves = tutor.new_deal(name, players=3 + seed % 3, seed=seed), []
        while deal.to_move is not None:
            strays = rng.random() < STRAYS
            moves.append(
                rng.choice(deal.position.moves()) if strays else suggest(deal.view(deal.to_move)).move
            )
            deal = deal.play_code(moves[-1])
        history = deal.history()
        choices = [place for place, step in enumerate(history) if len(step.position.moves()) > 1]
        for place in sorted({*choices[-STARTS:], *range(len(moves))[::-STARTS]}):
            start = history[place]
            reasons = reasons_for(start.view(start.to_move))
            events = {*reasons.events(start.position.copy(), moves[place:]), *reasons.outcomes(deal.position)}
            notes = [reasons.cue(), Note(reasons.tactic(moves[place])), reasons.doing(moves[place])]
            notes += [reasons.tell(event, Note("advice.how.usually")) for event in events]
            notes += filter(None, (reasons.special([event]) for event in events))
            assert all(Words(lang, start.to_move).say(note) for lang in LANGUAGES for note in notes)
            yield Told(start, history[place + 1 :], events)
