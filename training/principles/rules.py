"""Fits an ordered list of rules to decisions. A rule is up to three cues and a kind of move."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.principles.decisions import Cue, Decisions
from tutor.coach.playbook import MOST_CUES, Playbook, Principle

NOT = "not "
BEAM = 4
# A first cue is picked more for the gains that it covers than for its losses, which later cues can cut out.
OPTIMISM = (0.5, 0.2, 0.0)


class Rule(NamedTuple):
    kind: str
    cues: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.kind} if {', '.join(self.cues)}" if self.cues else self.kind


def playable(game: str, vocabulary: ModuleType, rules: Sequence[Rule]) -> Playbook[Any]:
    def cue(name: str) -> Cue:
        test: Cue = vocabulary.CUES[name.removeprefix(NOT)]
        return (lambda glance: not test(glance)) if name.startswith(NOT) else test

    principles = (
        Principle(str(rule), tuple(map(cue, rule.cues)), vocabulary.KINDS[rule.kind]) for rule in rules
    )
    return Playbook(game, vocabulary.GLANCE, tuple(principles))


class Fitter:
    def __init__(self, vocabulary: ModuleType, decisions: Decisions, toll: float) -> None:
        """A cue must earn `toll` a deal."""
        self.kinds = list(vocabulary.KINDS)
        self.names = [*vocabulary.CUES, *(NOT + name for name in vocabulary.CUES)]
        self.cues = decisions.cues
        self.gains = np.asfortranarray(decisions.gains / decisions.deals)
        self.deals = decisions.deals
        self.toll = toll
        self.holds = dict(zip(self.names, np.vstack([self.cues.T, ~self.cues.T]), strict=True))

    def outcome(self, rules: Sequence[Rule]) -> tuple[NDArray[Any], NDArray[Any]]:
        """For each decision: its gain, and the place of the rule that decides it."""
        gains = np.zeros(len(self.cues), np.float32)
        places = np.full(len(self.cues), len(rules))
        for place, rule in reversed(list(enumerate(rules))):
            own = self.gains[:, self.kinds.index(rule.kind)]
            applies = np.logical_and.reduce([~np.isnan(own), *(self.holds[name] for name in rule.cues)])
            gains[applies] = own[applies]
            places[applies] = place
        return gains, places

    def score(self, rules: Sequence[Rule]) -> float:
        """The gain a deal over the policy, which is seldom above 0."""
        return float(self.outcome(rules)[0].sum())

    def candidates(
        self, rules: Sequence[Rule], place: int, kinds: Sequence[str] = ()
    ) -> list[tuple[float, Rule]]:
        """For each kind of move, the best rule to put in at `place`, with what it adds. The best first."""
        now, places = self.outcome(rules)
        found = []
        for kind in kinds or self.kinds:
            changes = self.gains[:, self.kinds.index(kind)] - now
            rows = np.flatnonzero((places >= place) & (np.abs(changes) > 0))
            gain, cues = self._best_cues(self.cues[rows].astype(np.float32), changes[rows])
            found.append((gain, Rule(kind, cues)))
        return sorted(found, reverse=True)

    def _best_cues(self, cues: NDArray[Any], changes: NDArray[Any]) -> tuple[float, tuple[str, ...]]:
        width = cues.shape[1]
        best: tuple[float, tuple[int, ...]] = float(changes.sum()), ()
        beam: dict[tuple[int, ...], NDArray[Any]] = {(): changes}
        for depth in range(MOST_CUES):
            covered = np.stack(list(beam.values()))
            weights = np.vstack([covered, np.maximum(covered, 0)])
            with_cue = weights @ cues
            sums, hopes = np.vsplit(np.hstack([with_cue, weights.sum(1, keepdims=True) - with_cue]), 2)
            stems, onward = list(beam), {}
            for flat in np.argsort(-(sums + OPTIMISM[depth] * hopes), axis=None):
                stem, index = divmod(int(flat), 2 * width)
                chosen = tuple(sorted({*stems[stem], index}))
                if len(chosen) > depth and chosen not in onward:
                    onward[chosen] = covered[stem] * (cues[:, index % width] == (index < width))
                if len(onward) == BEAM:
                    break
            stem, index = divmod(int(sums.argmax()), 2 * width)
            best = max(
                best, (float(sums.max()) - self.toll * (depth + 1), tuple(sorted({*stems[stem], index})))
            )
            beam = onward
        return best[0], tuple(self.names[index] for index in best[1])

    def grown(self, rules: list[Rule], defaults: int) -> list[Rule]:
        """With the best rule added. The last `defaults` stay last."""
        last = len(rules) - defaults
        tried = [(self.candidates(rules, place)[0], place) for place in sorted({0, last // 2, last})]
        (_, rule), _ = max(tried)
        return max(([*rules[:at], rule, *rules[at:]] for at in range(last + 1)), key=self.score)

    def refitted(self, rules: list[Rule], defaults: int) -> list[Rule]:
        """Each rule in turn is taken out, and the best of its kind put back in the best place."""
        for old in rules[: len(rules) - defaults]:
            place = rules.index(old)
            rest = rules[:place] + rules[place + 1 :]
            new = self.candidates(rest, place, [old.kind])[0][1]
            orders = (
                [*rest[:at], rule, *rest[at:]] for rule in (old, new) for at in range(len(rules) - defaults)
            )
            rules = max([rest, *orders], key=self._merit)
        return rules

    def _merit(self, rules: Sequence[Rule]) -> float:
        return self.score(rules) - self.toll * sum(1 + len(rule.cues) for rule in rules)

    def report(self, rules: list[Rule]) -> str:
        total, places = self.score(rules), self.outcome(rules)[1]
        lines = [f"{total:+.3f} a deal against the policy's own moves. Uses a deal, and worth a deal:"]
        for place, rule in enumerate(rules):
            worth = total - self.score(rules[:place] + rules[place + 1 :])
            lines.append(f"{(places == place).sum() / self.deals:6.2f} {worth:+.3f}  {rule}")
        return "\n".join(lines)
