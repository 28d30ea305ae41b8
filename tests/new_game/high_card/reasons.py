from tutor.coach.evaluation import Event
from tutor.coach.reasons import Reasons
from tutor.core.notes import Note


class HighCardReasons(Reasons):
    def cue(self):
        return Note("high-card.cheaply.cue")

    def tactic(self, move):
        return "high-card.cheaply"

    def events(self, layout, moves):
        card = 0
        for move in moves:
            won = layout.score(self.seat)
            card = move if layout.turn == self.seat else card
            layout.play(move)
            if layout.score(self.seat) > won:
                name = "takes" if card == moves[0] else "keeps"
                yield Event(f"high-card.event.{name}", True, cards=card if name == "keeps" else 0)

    def outcomes(self, end):
        if all(end.score(self.seat) > end.score(seat) for seat in range(end.players) if seat != self.seat):
            yield Event("high-card.event.most", True)


REASONS = HighCardReasons
