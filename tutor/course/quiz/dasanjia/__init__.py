"""打三家's questions, in the order of a deal."""

from tutor.course.quiz.dasanjia import endings, openings, tricks

KINDS = (*tricks.KINDS, *endings.KINDS, *openings.KINDS)
