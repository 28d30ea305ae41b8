"""What can be done with one deal, from the history or from a record."""

from tutor.activities import places
from tutor.activities.cycling import cycle_from
from tutor.activities.learner import Learner
from tutor.real_table.followed_deal import FollowedDeal


class SavedDeal:
    def __init__(self, learner: Learner, place: places.SavedDeal) -> None:
        self.learner = learner
        self.deal = place.deal
        self.own_seat = place.own_seat
        self.time = place.time
        start = self.deal.history()[0].position
        self.known_seats = [
            seat for seat in range(self.deal.players) if start.counts[seat] and not start.hidden(seat)
        ]
        self.seat = self._first_seat()  # the one from which it is seen

    def _first_seat(self) -> int:
        for seat in (self.own_seat, self.deal.to_move, *self.known_seats):
            if seat is not None and seat in self.known_seats:
                return seat
        return 0

    def turn_seat(self, step: int) -> None:
        self.seat = cycle_from(self.seat, self.known_seats, step)

    def offers(self) -> list[str]:
        """Each is a `history.do.` catalogue key, for `start`."""
        deal = self.deal
        offers = ["replay"]
        if self.known_seats:
            if deal.before is not None:
                offers.append("review")
            if not deal.setup.unseen:
                offers.append("again")
            if deal.to_move is not None and not deal.position.hidden(self.seat):
                offers.append("follow")
        return [*offers, "save"]

    def start(self, offer: str) -> places.Place:
        match offer:
            case "replay":
                return places.Replay(self.deal, self.seat)
            case "review":
                return places.Review(self.deal, (self.seat,))
            case "again":
                return places.PlayAgain(self.deal, self.seat)
            case "follow":
                return places.NewRealDeal(FollowedDeal(self.deal, self.seat, self.learner.new_seed()))
        return places.SaveRecord(self.deal, self.time)
