"""What can be drilled in 打三家."""

from tutor.games.dasanjia.drills.counting import TributeCount
from tutor.games.dasanjia.drills.themes import THEMES

__all__ = ["COUNT", "THEMES"]

COUNT = TributeCount
