"""打三家's questions, in the order of a deal."""

from tutor.games.dasanjia.quiz import endings, openings, tricks

KINDS = (*tricks.KINDS, *endings.KINDS, *openings.KINDS)
