"""The rooms that a player shares with others, and who those others are."""

from django.db.models import QuerySet

from games.models import Room, Seat
from games.rules import GAMES
from games.service.naming import Directory

MOST_ROOMS = 30


def rooms_of(player: str) -> list[tuple[Room, str]]:
    """Each with its creator's name, the most recently active first."""
    seats = _seats(player).filter(room__game__in=GAMES)
    latest = seats.select_related("room").order_by("-room__changed_at", "room_id")
    rooms = [seat.room for seat in latest[:MOST_ROOMS]]
    creators = {room.creator_id for room in rooms}
    names = Directory(creators).names(creators)
    return [(room, names[room.creator_id]) for room in rooms]


def company_of(player: str) -> dict[str, str]:
    """The typed names of everyone in the player's rooms, the player included, by id."""
    members = Seat.objects.filter(room__in=_seats(player).values("room"), seated=True)
    present = members.filter(player__banned=False, player__erased=False)
    ids = set(present.values_list("player", flat=True))
    return Directory(ids).names(ids)


def _seats(player: str) -> QuerySet[Seat]:
    return Seat.objects.filter(player=player, seated=True, solo=False, room__closed=False)
