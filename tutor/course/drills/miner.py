"""Mines one theme. It is a funnel: the definition, the policy's opinion, a few layouts, and then many."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import count
from random import Random
from time import process_time

from tutor.coach.search import player
from tutor.course.drills.bank import Bank
from tutor.course.drills.drill import LEARNER, Drill, Keys, view_of
from tutor.course.drills.fairness import is_believable, is_fair, tempting
from tutor.course.drills.proof import MINING, Proof, confirmed, is_practical, leanings_of, screened, solved
from tutor.course.drills.refutation import refutations, seen_in
from tutor.course.drills.theme import ANY, OPEN, PAIRED, STAGES, Case, Find, Theme
from tutor.errors import RecordError
from tutor.rules.deal import Deal, Move
from tutor.rules.records import from_keys
from tutor.rules.view import View

OPEN_CARDS = range(7, 15)  # in all hands together: enough to think about, and few enough to read
LONG_SHOT = 0.03  # an answer to which the policy leans less than this is seldom worth testing


def fingerprint(deal: Deal, open: bool) -> str:
    seen = seen_in(deal) + (repr([deal.position.names(hand) for hand in deal.position.hands]) if open else "")
    return sha256(seen.encode()).hexdigest()[:8]


def cell_of(theme: Theme, drill: Drill) -> tuple[str, bool]:
    """Which of a theme's wants a drill meets."""
    if ANY in theme.wanted:
        return ANY, drill.opposite
    kind = PAIRED if drill.twin else OPEN if drill.open else theme.stage(drill.deal().view(LEARNER))
    return kind, drill.opposite


def estimated_rating(view: View, case: Case, proof: Proof) -> int:
    """Harder when the bots miss it, when the theme misleads, and when there is more to read."""
    position, answers = view.position, proof.answers
    unnatural = 1 - min(1.0, sum(proof.figures[move].leaning for move in answers))
    plain_misses = player(view, "plain").move(position) not in answers
    choices = min(len(proof.figures) / len(answers), 6) - 2
    reading = 0 if position.unseen else sum(position.counts) - OPEN_CARDS.start
    return round(
        1050 + 400 * unnatural + 150 * plain_misses + 100 * case.opposite + 35 * choices + 20 * reading
    )


class Miner:
    def __init__(self, bank: Bank, theme: Theme, seed: int) -> None:
        self.bank, self.theme, self.seed = bank, theme, seed
        drills = bank.of(theme.name).values()
        self.known = {drill.id.rpartition("-")[2] for drill in bank.all()}
        self.have = Counter(cell_of(theme, drill) for drill in drills)
        self.first_deal = 1 + max((drill.source[1] for drill in drills if drill.source[0] == seed), default=0)
        self.rng = Random()
        self.source = (seed, 0)

    def missing(self) -> dict[tuple[str, bool], int]:
        """How many are still wanted, by kind and by whether they are the opposite case."""
        return {
            (kind, opposite): short
            for kind, numbers in self.theme.wanted.items()
            for opposite in (False, True)
            if (short := numbers[opposite] - self.have[kind, opposite]) > 0
        }

    def run(self, seconds: float) -> None:
        """Goes on from the last deal that gave a drill, until there are enough or the time is spent."""
        deadline = process_time() + seconds
        for number in count(self.first_deal):
            if not self.missing() or process_time() > deadline:
                return
            self.rng, self.source = Random(f"{self.theme.name}/{self.seed}/{number}"), (self.seed, number)
            finds = list(self.theme.finds(self.rng))
            self.rng.shuffle(finds)
            # A deal gives one drill or one pair at most, for variety.
            if drills := next(filter(None, map(self._examine, finds)), None):
                self.bank.add(self.theme.name, drills)
                self.known.update(drill.id.rpartition("-")[2] for drill in drills)
                self.have.update(cell_of(self.theme, drill) for drill in drills)

    def _examine(self, find: Find) -> list[Drill]:
        # One kind is filled at a time, so that a costly kind cannot starve the cheap ones before it.
        missing, view = self.missing(), find.view
        kind = next(iter(missing))[0]
        sought, open = [each for each in (False, True) if (kind, each) in missing], kind == OPEN
        # Pairs are sought in endings, where a cue counts for most and proofs are cheap.
        stage = STAGES[-1] if kind == PAIRED else kind
        if not (sum(view.position.counts) in OPEN_CARDS if open else stage in (ANY, self.theme.stage(view))):
            return []
        if not open:
            view = replace(view, position=view.position.copy())
            view.position.hide(1 << view.seat)
        cases = [
            case
            for case in self.theme.cases(view)
            if case.opposite in sought and (open or self.theme.is_worth_sampling(view, case))
        ]
        if not cases or not (open or self._is_likely(view, cases)):
            return []
        return self._with_twin(find.keys(), open, [case.opposite for case in cases])

    def _is_likely(self, view: View, cases: list[Case]) -> bool:
        leanings = leanings_of(view)
        # Were the policy's favourite the answer, some other move would have to tempt.
        favourite = max(leanings, key=leanings.__getitem__)
        for case in cases:
            leaning = sum(leanings[move] for move in case.needs)
            if leaning >= LONG_SHOT and (favourite not in case.allows or tempting(view, case, [favourite])):
                return True
        return self.rng.random() < LONG_SHOT

    def _with_twin(self, keys: Keys, open: bool, sought: list[bool]) -> list[Drill]:
        found = self._prove(keys, open, sought)
        if found is None:
            return []
        drill, case = found
        for cue, changed in self.theme.twins(keys, self.rng) if case.paired or not open else ():
            twin, _ = self._prove(changed, open, [not drill.opposite]) or (None, None)
            if (
                twin
                and twin.figures.keys() == drill.figures.keys()
                and not {*twin.answers} & {*drill.answers}
            ):
                return [replace(drill, twin=twin.id, cue=cue), replace(twin, twin=drill.id, cue=cue)]
        return [] if case.paired or cell_of(self.theme, drill) not in self.missing() else [drill]

    def _prove(self, keys: Keys, open: bool, sought: list[bool]) -> tuple[Drill, Case] | None:
        try:
            deal = from_keys(keys)
        except RecordError:
            return None  # a changed cue can overfill a hand
        if deal.to_move != LEARNER:
            return None
        view, seed = view_of(deal, open), self.rng.getrandbits(30)
        cases = [case for case in self.theme.cases(view) if case.opposite in sought]
        if not cases:
            return None
        proof = solved(view) if open else None
        answers = (proof.answers if proof else []) if open else screened(view, cases, seed)
        case = next((case for case in cases if is_fair(view, self.theme, case, answers)), None)
        if not case or not is_believable(deal) or (mark := fingerprint(deal, open)) in self.known:
            return None
        if not open:
            proof = confirmed(view, answers, MINING, self.theme, seed + 10)
        if not proof:
            return None
        if open and not is_practical(view, answers, seed):
            return None
        drill = Drill(
            f"{self.theme.name}-{mark}", self.theme.name, case.rule, keys, (), {}, 0, open, source=self.source
        )
        drill = with_proof(drill, view, case, proof)
        if open:
            return drill, case
        wrong = [move for move in proof.figures if move not in answers]
        layouts = refutations(keys, deal.codes[drill.answers[0]], wrong, seed)
        return (replace(drill, layouts=layouts), case) if layouts else None


def with_proof(drill: Drill, view: View, case: Case, proof: Proof) -> Drill:
    """The answer that is shown first is the best of those that are the theme's own."""
    figures, write = proof.figures, view.game.write_move

    def standing(move: int) -> tuple[bool, bool, float, float]:
        right = move in proof.answers
        return right, right and move in case.needs, figures[move].value, figures[move].leaning

    order = sorted(figures, key=standing, reverse=True)
    return replace(
        drill,
        answers=tuple(Move(write(move)) for move in order[: len(proof.answers)]),
        figures={write(move): figures[move] for move in order},
        rating=estimated_rating(view, case, proof),
        opposite=case.opposite,
        samples=proof.samples,
    )
