import pytest


@pytest.fixture(autouse=True)
def _no_weights(stand_in_coach):
    """What is shown and done must not change when the networks are trained again."""
