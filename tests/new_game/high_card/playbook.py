from tutor.coach.playbook import Glance, Playbook, Principle


def cheapest_winner(glance):
    return min((move for move in glance.moves if move > max(glance.position.trick)), default=None)


PLAYBOOK = Playbook(
    "high-card",
    Glance,
    (
        Principle("cheaply", (), cheapest_winner, through=("takes", "keeps")),
        Principle("low", (), lambda glance: min(glance.moves), through=("keeps",)),
    ),
)
