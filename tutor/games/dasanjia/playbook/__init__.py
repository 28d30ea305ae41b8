"""打三家's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.games.dasanjia.playbook.glance import DasanjiaGlance as Glance
from tutor.games.dasanjia.rules.position import GIVE, GIVING, LEAD, NAMING, PASS, SHOULDERING, TAKE

PLAYBOOK = Playbook(
    "dasanjia",
    Glance,
    (
        Principle("ting", (), lambda g: TAKE if g.position.phase == SHOULDERING else None),
        Principle("give", (), lambda g: g.moves[0] | GIVE if g.position.phase == GIVING else None),
        Principle("name", (), lambda g: LEAD | g.seat if g.position.phase == NAMING else None),
        Principle("go-out", (), Glance.going_out, through=("goes-out-on-it",)),
        Principle(
            "kang-lead",
            (lambda g: bool(g.big), lambda g: min(g.counts[seat] for seat in g.opponents) <= 3),
            lambda g: g.sets[1] if g.leads and g.sets[1:] else None,
            through=("slips", "goes-out-on-it", "opponent-slips"),
            facts=lambda g: {"who": g.who(min(g.opponents, key=g.counts.__getitem__))},
        ),
        Principle("shed", (), lambda g: g.sets[0] if g.leads else None, through=("needs-lead",)),
        Principle(
            "dian", (), lambda g: next((c for c in g.whole if c in g.small), None), through=("needs-lead",)
        ),
        Principle(
            "hold", (), lambda g: PASS if g.follows else None, through=("overtaken", "regains", "breaks")
        ),
    ),
)
