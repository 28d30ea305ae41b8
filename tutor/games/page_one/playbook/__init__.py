"""第一张's principles, in the order in which they apply."""

from tutor.coach.playbook import Playbook, Principle
from tutor.games.page_one.playbook.glance import PageOneGlance as Glance
from tutor.games.page_one.playbook.glance import highest_of, lowest_of

PLAYBOOK = Playbook(
    "page-one",
    Glance,
    (
        Principle("finish", (lambda g: g.count == 2,), lambda g: g.play(highest_of(g.playable))),
        Principle("long-suit", (lambda g: g.names_suit,), lambda g: g.play(lowest_of(g.longest))),
        Principle("win", (), lambda g: g.play(highest_of(g.winners)), through=("take-lead",)),
        Principle("follow", (), lambda g: g.play(lowest_of(g.playable)) or g.draw()),
    ),
)
