"""打三家: six players in two sides race to shed their cards."""

from tutor.games.dasanjia.rules.game import Dasanjia

GAME = Dasanjia()
