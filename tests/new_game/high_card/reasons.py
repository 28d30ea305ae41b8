from tutor.coach.reasons import Reasons
from tutor.core.notes import Note


class HighCardReasons(Reasons):
    def _beats_table(self, move):
        return move > max(self.view.position.trick)

    def cue(self):
        return Note("high-card.cheaply.cue")

    def account(self, move):
        case = "over" if self._beats_table(move) else "under"
        return Note(f"high-card.cheaply.{case}", cards=self.names(move))

    def edges(self, better, worse):
        if better < worse:
            yield Note("high-card.cheaply.keeps", cards=self.names(better), other=self.names(worse))
        elif self._beats_table(better) and not self._beats_table(worse):
            yield self.account(better)


REASONS = HighCardReasons
