"""Who sits, or once sat, in which room."""

from games import models
from games.play import events
from games.play.room import Room
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: Room) -> None:
    for player in _affected(event, room):
        rows.put(
            models.Seat,
            player_id=player,
            room_id=room.code,
            seated=player in room.club.members,
            solo=room.club.solo,
            puzzle=room.race.puzzle.id if room.race and room.setup.is_shared else "",
        )


def _affected(event: events.Event, room: Room) -> tuple[str, ...]:
    match event:
        case events.Opened():
            return room.club.members
        case events.RoundStarted() if room.setup.is_shared:
            # A visiting ghost can win points here, so a merge or a ban must find the room.
            return room.club.members if room.club.solo else room.players
        case events.Joined() | events.Left() | events.Removed():
            return (event.player,)
        case events.Merged():
            return event.guest, event.heir
    return ()
