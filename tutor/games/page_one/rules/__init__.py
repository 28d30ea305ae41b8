"""第一张: follow suit or draw, and be the first with no cards."""

from tutor.games.page_one.rules.game import PageOne

GAME = PageOne()
