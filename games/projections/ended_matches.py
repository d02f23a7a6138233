"""Where in its room's stream each match ended. Its results are in the state at that point."""

from games import models
from games.common.clock import to_datetime
from games.play import events
from games.play.room import RoomState
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: RoomState) -> None:
    if room.match and isinstance(event, events.MatchEnded):
        rows.put(
            models.EndedMatch,
            key=room.match.key,
            room_id=room.code,
            first_seq=room.first_seq,
            last_seq=room.seq,
            ended_at=to_datetime(event.at),
        )
