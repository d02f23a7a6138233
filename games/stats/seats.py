"""The rooms that a player shares with others."""

from games.models import Room, Seat

MOST_ROOMS = 30


def rooms_of(player: str) -> list[Room]:
    """The most recently active first."""
    seats = Seat.objects.filter(player=player, seated=True, solo=False, room__closed=False)
    latest = seats.select_related("room__creator").order_by("-room__changed_at", "room_id")
    return [seat.room for seat in latest[:MOST_ROOMS]]
