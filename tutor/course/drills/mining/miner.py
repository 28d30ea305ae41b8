"""Mines one theme. It is a funnel: the definition, the policy's opinion, a few layouts, and then many."""

from collections import Counter
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import count
from random import Random
from time import process_time
from typing import NamedTuple

from tutor.coach.game_coach import coach_for
from tutor.course.drills.bank import Bank
from tutor.course.drills.drill import LEARNER, Drill, Keys, view_of
from tutor.course.drills.mining.fairness import has_a_reason, is_believable, is_fair, tempting
from tutor.course.drills.mining.playing import Series
from tutor.course.drills.mining.proof import MINING, Proof, confirmed, dispute, is_practical, screened, solved
from tutor.course.drills.mining.recipe import ANY, ENDING, OPEN, PAIRED, Case, Find, Recipe
from tutor.course.drills.mining.refutation import refutations, seen_in
from tutor.course.drills.mining.sampling import leanings_of
from tutor.errors import RecordError
from tutor.rules.deal import Deal, Move
from tutor.rules.records import from_keys
from tutor.rules.view import View

OPEN_CARDS = range(7, 15)  # in all hands together: enough to think about, and few enough to read
LONG_SHOT = 0.03  # an answer to which the policy leans less than this is seldom worth testing


def fingerprint(deal: Deal, open: bool) -> str:
    """The same for two drills that look the same to the learner."""
    seen = seen_in(deal)
    if open:
        seen += repr([deal.position.names(hand) for hand in deal.position.hands])
    return sha256(seen.encode()).hexdigest()[:8]


class Quota(NamedTuple):
    """One of the numbers in a recipe's `wanted`."""

    sort: str
    opposite: bool


def quota_of(recipe: Recipe, drill: Drill) -> Quota:
    if ANY in recipe.wanted:
        sort = ANY
    elif drill.twin:
        sort = PAIRED
    elif drill.open:
        sort = OPEN
    else:
        sort = recipe.stage(drill.deal().view(LEARNER))
    return Quota(sort, drill.opposite)


def estimated_rating(view: View, case: Case, proof: Proof) -> int:
    """Harder when the bots miss it, when the theme misleads, and when there is more to read."""
    position = view.position
    answers = proof.answers
    unnatural = 1 - min(1.0, sum(proof.figures[move].leaning for move in answers))
    plain_misses = coach_for(view.game.name).plain().move(position) not in answers
    choices = min(len(proof.figures) / len(answers), 6) - 2
    reading = 0
    if not position.unseen:
        reading = sum(position.counts) - OPEN_CARDS.start
    # The weights are guesses, not fitted to learners. They only have to put the drills in a fair order.
    return round(
        1050 + 400 * unnatural + 150 * plain_misses + 100 * case.opposite + 35 * choices + 20 * reading
    )


class Miner:
    def __init__(self, bank: Bank, recipe: Recipe, seed: int) -> None:
        self.bank = bank
        self.recipe = recipe
        self.seed = seed
        drills = bank.of(recipe.name).values()
        self.known = {drill.fingerprint for drill in bank.all()}
        self.have = Counter(quota_of(recipe, drill) for drill in drills)
        self.first_deal = 1 + max((drill.source[1] for drill in drills if drill.source[0] == seed), default=0)
        self.series = Series(recipe.fresh_deal, f"{recipe.name}/{seed}")
        self.rng = Random()
        self.source = (seed, 0)

    def missing(self) -> dict[Quota, int]:
        """How many are still wanted."""
        wanted: Counter[Quota] = Counter()
        for sort, (tactic, opposite) in self.recipe.wanted.items():
            wanted[Quota(sort, opposite=False)] = tactic
            wanted[Quota(sort, opposite=True)] = opposite
        return wanted - self.have

    def run(self, seconds: float) -> None:
        """Goes on from the last deal that gave a drill, until there are enough or the time is spent."""
        deadline = process_time() + seconds
        for number in count(self.first_deal):
            if not self.missing() or process_time() > deadline:
                return
            self.rng = Random(f"{self.recipe.name}/{self.seed}/{number}")
            self.source = (self.seed, number)
            finds = list(self.recipe.finds(partial(self.series.played, number), self.rng))
            self.rng.shuffle(finds)
            # A deal gives one drill or one pair at most, for variety.
            if drills := next(filter(None, map(self._examine, finds)), None):
                self.bank.add(self.recipe.name, drills)
                self.known.update(drill.fingerprint for drill in drills)
                self.have.update(quota_of(self.recipe, drill) for drill in drills)

    def mended(self, drill: Drill) -> Drill | None:
        """A failed drill's position, proved from the start as a new one would be. Its answers may differ."""
        self.rng = Random(f"{drill.id}/{self.seed}")
        self.known.discard(drill.fingerprint)
        found = self._prove(drill.keys, drill.open, [False, True])
        if found is None:
            return None
        mended, case = found
        return None if case.paired else replace(mended, source=drill.source)

    def _examine(self, find: Find) -> list[Drill]:
        # One sort is filled at a time, so that a costly sort cannot starve the cheap ones before it.
        missing = self.missing()
        sort = next(iter(missing)).sort
        sought = [quota.opposite for quota in missing if quota.sort == sort]
        if not self._is_of_sort(find.view, sort):
            return []
        if sort == OPEN:
            cases = self._cases(find.view, sought)
        else:
            cases = self._promising_cases(_closed(find.view), sought)
        if not cases:
            return []
        return self._with_twin(find.keys(), sort == OPEN, [case.opposite for case in cases])

    def _is_of_sort(self, view: View, sort: str) -> bool:
        if sort == OPEN:
            return sum(view.position.counts) in OPEN_CARDS
        if sort == PAIRED:
            # Pairs are sought in endings, where a cue counts for most and proofs are cheap.
            return self.recipe.stage(view) == ENDING
        return sort in (ANY, self.recipe.stage(view))

    def _cases(self, view: View, sought: list[bool]) -> list[Case]:
        return [case for case in self.recipe.cases(view) if case.opposite in sought]

    def _promising_cases(self, view: View, sought: list[bool]) -> list[Case]:
        cases = [case for case in self._cases(view, sought) if self.recipe.is_worth_sampling(view, case)]
        if cases and self._is_likely(view, cases):
            return cases
        return []

    def _is_likely(self, view: View, cases: list[Case]) -> bool:
        leanings = leanings_of(view)
        # Were the policy's favourite the answer, some other move would have to tempt.
        favourite = max(leanings, key=leanings.__getitem__)
        for case in cases:
            leaning = sum(leanings[move] for move in case.needs)
            if leaning >= LONG_SHOT and (favourite not in case.allows or tempting(view, case, [favourite])):
                return True
        # A few are tried regardless, or the bank would hold only what the policy already knows.
        return self.rng.random() < LONG_SHOT

    def _with_twin(self, keys: Keys, open: bool, sought: list[bool]) -> list[Drill]:
        found = self._prove(keys, open, sought)
        if found is None:
            return []
        drill, case = found
        if case.paired or not open:
            for cue, changed in self.recipe.twins(keys, self.rng):
                twin, _ = self._prove(changed, open, [not drill.opposite]) or (None, None)
                if twin and _contrasts(drill, twin):
                    return [replace(drill, twin=twin.id, cue=cue), replace(twin, twin=drill.id, cue=cue)]
        if case.paired or quota_of(self.recipe, drill) not in self.missing():
            return []
        return [drill]

    def _prove(self, keys: Keys, open: bool, sought: list[bool]) -> tuple[Drill, Case] | None:
        try:
            deal = from_keys(keys)
        except RecordError:
            return None  # a changed cue can overfill a hand
        if deal.to_move != LEARNER:
            return None
        view = view_of(deal, open)
        seed = self.rng.getrandbits(30)
        cases = self._cases(view, sought)
        if not cases:
            return None
        prove = self._prove_open if open else self._prove_closed
        found = prove(keys, deal, view, cases, seed)
        return found if found and has_a_reason(found[0]) else None

    def _prove_open(
        self, keys: Keys, deal: Deal, view: View, cases: list[Case], seed: int
    ) -> tuple[Drill, Case] | None:
        proof = solved(view)
        if not proof:
            return None
        case = self._fair_case(view, cases, proof.answers)
        if not case or not self._is_usable(deal, open=True) or not is_practical(view, proof.answers, seed):
            return None
        if dispute(deal, True, proof.answers):
            return None
        return with_proof(self._unproved(keys, deal, case, open=True), view, case, proof), case

    def _prove_closed(
        self, keys: Keys, deal: Deal, view: View, cases: list[Case], seed: int
    ) -> tuple[Drill, Case] | None:
        answers = screened(view, cases, seed)
        case = self._fair_case(view, cases, answers)
        if not case or not self._is_usable(deal, open=False) or dispute(deal, False, answers):
            return None
        # Fresh layouts: those that picked the answers would flatter them.
        proof = confirmed(view, answers, MINING, self.recipe, seed + 10)
        if not proof:
            return None
        drill = with_proof(self._unproved(keys, deal, case, open=False), view, case, proof)
        wrong = [move for move in proof.figures if move not in answers]
        layouts = refutations(keys, deal.codes[drill.answers[0]], wrong, seed)
        if not layouts:
            return None
        return replace(drill, layouts=layouts), case

    def _fair_case(self, view: View, cases: list[Case], answers: list[int]) -> Case | None:
        return next((case for case in cases if is_fair(view, case, answers)), None)

    def _is_usable(self, deal: Deal, open: bool) -> bool:
        return is_believable(deal) and fingerprint(deal, open) not in self.known

    def _unproved(self, keys: Keys, deal: Deal, case: Case, open: bool) -> Drill:
        theme = self.recipe.name
        id = f"{theme}-{fingerprint(deal, open)}"
        return Drill(
            id, theme, case.rule, keys, answers=(), figures={}, rating=0, open=open, source=self.source
        )


def _closed(view: View) -> View:
    """The view without the other hands, which a find may show."""
    position = view.position.copy()
    position.hide(1 << view.seat)
    return replace(view, position=position)


def _contrasts(drill: Drill, twin: Drill) -> bool:
    """Whether the two offer the same moves, and share no answer."""
    return twin.figures.keys() == drill.figures.keys() and set(twin.answers).isdisjoint(drill.answers)


def with_proof(drill: Drill, view: View, case: Case, proof: Proof) -> Drill:
    """The answer that is shown first is the best of those that are the theme's own."""
    figures = proof.figures
    write = view.game.write_move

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
