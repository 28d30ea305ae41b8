"""Why a partner played as he did: a guess over the hands that he may hold, or the truth from his own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from librt.random import Random

from tutor.coach.advice import why_not
from tutor.coach.beliefs import Beliefs
from tutor.coach.causes import explained
from tutor.coach.citing import citation, principle_named
from tutor.coach.evaluation import FAULTS
from tutor.coach.game_coach import Stop, coach_for
from tutor.coach.network.playouts import playout_at
from tutor.coach.playbook import playbook_for
from tutor.coach.policy import leanings
from tutor.coach.teamwork import teamwork_for
from tutor.coach.trials import Stopped, beliefs_of
from tutor.core.notes import Note
from tutor.rules.position import Position
from tutor.rules.view import View

HANDS = 300
FEWEST_FITTING = 6.0  # with fewer hands that would play so, nothing is claimed
SURE = 0.999
PROBABLE = 0.7
POSSIBLE = 0.25
TELLING = 0.15  # how much likelier the move must make a trait, for that to be worth saying


class Guess(NamedTuple):
    """Each chance is over the hands with which a good player would make the move."""

    forced: float  # the chance that he had no other move
    principle: str | None  # the one that most often gives the move, where he had a choice
    by_principle: float  # its chance, given that he had one
    trait: Note | None  # what the move suggests of the cards that he has now


class _Hand(NamedTuple):
    now: int
    then: Position  # before his move, with his hand in sight
    weight: float  # how likely he would be to make the move


def own_reason(view: View, move: int, stop: Stop = bool) -> tuple[Note, ...]:
    """From his own view, and spoken to whoever sits in his place."""
    position, game = view.position, view.game.name
    seated = Note("team.own.seat", cards=position.names(position.hands[position.turn]))
    if len(position.moves()) == 1:
        return seated, Note("team.own.forced")
    evaluation = explained(view, stop=stop, asked=move)
    notes = why_not(view, evaluation, move)
    choice = playbook_for(game).choose(position)
    if choice.move == move and evaluation.grade(move) not in FAULTS and not principle_named(game, notes):
        return seated, *notes, Note("team.own.follows", **citation(game, choice.principle))
    return seated, *notes


def guess(view: View, step: int, stop: Stop = bool) -> Guess | None:
    """About the move that followed `step` others. None if hardly any hand would make it."""
    hands = list(_hands(view, step, stop))
    total = sum(hand.weight for hand in hands)
    if total < FEWEST_FITTING:
        return None
    move = _move_at(view, step)
    book, write = playbook_for(view.game.name), view.game.write_move
    free = [hand for hand in hands if len(hand.then.moves()) > 1]
    free_total = sum(hand.weight for hand in free)
    weights: dict[str, float] = defaultdict(float)
    for hand in free:
        choice = book.choose(hand.then)
        if write(choice.move) == write(move):
            weights[choice.principle] += hand.weight
    principle = max(weights, key=weights.__getitem__, default=None)
    trait = _trait(view, step, hands)
    if principle is None or free_total < FEWEST_FITTING:
        return Guess(1 - free_total / total, None, 0.0, trait)
    return Guess(1 - free_total / total, principle, weights[principle] / free_total, trait)


def told(game: str, found: Guess | None) -> tuple[Note, ...]:
    if found is None:
        return (Note("team.guess.puzzled"),)
    notes = []
    if found.forced >= POSSIBLE:
        notes.append(Note(f"team.forced.{'nearly-sure' if found.forced >= SURE else hedge(found.forced)}"))
    if found.principle and found.by_principle >= POSSIBLE and found.forced < SURE:
        case = "or-else" if notes else "principle"
        word = Note(f"team.hedge.{hedge(found.by_principle)}")
        notes.append(Note(f"team.guess.{case}", hedge=word, **citation(game, found.principle)))
    elif found.forced < PROBABLE:
        notes.append(Note(f"team.guess.{'or-unknown' if notes else 'unknown'}"))
    if found.trait:
        notes.append(Note("team.guess.trait", trait=found.trait))
    return tuple(notes)


def hedge(chance: float) -> str:
    return "probably" if chance >= PROBABLE else "perhaps"


def _move_at(view: View, step: int) -> int:
    move = view.history()[step + 1].move
    assert move is not None
    return move


def _hands(view: View, step: int, stop: Stop) -> Iterator[_Hand]:
    """What he may hold now, with all that he has played since put back."""
    coach, write = coach_for(view.game.name), view.game.write_move
    before, *since = view.history()[step:]
    seat, made = before.position.turn, write(_move_at(view, step))
    beliefs, policy = beliefs_of(view, coach), coach.policy()
    start = playout_at(before, beliefs.features)
    for layout in beliefs.sample(HANDS):
        if stop():
            raise Stopped
        then = before.position.copy()
        then.reveal(seat, _wound_back(layout.hands[seat], seat, since) & then.unseen)
        if not then.hidden(seat):
            odds = leanings(policy, start.fork(then))
            weight = sum(chance for move, chance in odds.items() if write(move) == made)
            yield _Hand(layout.hands[seat], then, weight)


def _wound_back(hand: int, seat: int, since: Sequence[View]) -> int:
    for after in reversed(since):
        assert after.before and after.move is not None
        before = after.before.position
        if before.turn == seat:
            hand |= before.spends(after.move)
        elif after.position.counts[seat] > before.counts[seat]:  # he was given a card, in sight of all
            hand &= ~(after.position.hands[seat] & ~before.hands[seat])
    return hand


def _trait(view: View, step: int, hands: Sequence[_Hand]) -> Note | None:
    """The probable one that is likeliest beside a hand dealt blindly from the unseen cards."""
    teamwork = teamwork_for(view.game.name)
    assert teamwork
    before, move = view.history()[step].position, _move_at(view, step)

    def chances(weighted: Sequence[tuple[int, float]]) -> dict[Note, float]:
        total = sum(weight for _, weight in weighted)
        found: dict[Note, float] = defaultdict(float)
        for hand, weight in weighted:
            for trait in teamwork.traits(before, move, hand):
                found[trait] += weight / total
        return found

    blindly = Beliefs(view.position, coach_for(view.game.name).features(), Random(0)).sample(HANDS)
    usual = chances([(layout.hands[before.turn], 1.0) for layout in blindly])
    now = chances([(hand.now, hand.weight) for hand in hands])
    gains = {trait: chance - usual[trait] for trait, chance in now.items() if chance >= PROBABLE}
    return max((trait for trait in gains if gains[trait] >= TELLING), key=gains.__getitem__, default=None)
