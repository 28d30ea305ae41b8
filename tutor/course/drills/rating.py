"""A learner's rating at a theme, on the same Elo scale as the drills' own."""

START = 1100.0
SETTLING = 10  # tries during which a rating moves twice as fast
PACE = 24  # the most that one settled try can move it
ANNOUNCED = 0.5  # a try counts for less when the learner chose the theme, which is half the answer
COMFORT = 100  # drills are chosen this far below the rating, at which about two in three are solved


def rerated(rating: float, tries: int, drill: float, right: bool, announced: bool) -> float:
    # Elo: a lead of 400 points makes the odds of solving ten to one, and a try counts by its surprise.
    expected = 1 / (1 + 10 ** ((drill - rating) / 400))
    pace: float = PACE
    if tries < SETTLING:
        pace *= 2
    if announced:
        pace *= ANNOUNCED
    return float(rating + pace * (right - expected))
