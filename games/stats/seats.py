"""The rooms that a player shares with others, and who those others are."""

from django.db.models import QuerySet

from games.models import Player, Room, Seat
from games.play.names import told_apart

MOST_ROOMS = 30


def rooms_of(player: str) -> list[Room]:
    """The most recently active first."""
    latest = _seats(player).select_related("room__creator").order_by("-room__changed_at", "room_id")
    return [seat.room for seat in latest[:MOST_ROOMS]]


def company_of(player: str) -> dict[str, str]:
    """The typed names of everyone in the player's rooms, the player included, by id."""
    members = Seat.objects.filter(room__in=_seats(player).values("room"), seated=True)
    people = Player.objects.filter(id__in=members.values("player"), banned=False, erased=False)
    return told_apart(dict(people.order_by("created_at", "id").values_list("id", "name")))


def _seats(player: str) -> QuerySet[Seat]:
    return Seat.objects.filter(player=player, seated=True, solo=False, room__closed=False)
