from games.models.event import Event
from games.models.player import Device, Player
from games.models.projections import Placing, Result, Room, Round, Seat
from games.models.schedule import BlockedWord, Daily

__all__ = [
    "BlockedWord",
    "Daily",
    "Device",
    "Event",
    "Placing",
    "Player",
    "Result",
    "Room",
    "Round",
    "Seat",
]
