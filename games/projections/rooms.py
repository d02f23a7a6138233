"""Each room as it stands, for lists and for finding it by a watch key."""

from games import models
from games.clock import to_datetime
from games.play import access, events
from games.play.room import Room
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: Room) -> None:
    club, race = room.club, room.race
    rows.put(
        models.Room,
        code=room.code,
        watch=club.watch,
        listing=access.listing_key(club.watch) if club.listed else "",
        creator_id=club.creator,
        solo=club.solo,
        listed=club.listed,
        standing=club.follows is not None,
        closed=room.closed,
        members=len(club.members),
        round_number=room.number,
        first_seq=room.first_seq,
        phase="racing" if room.running else "over" if race else "lobby",
        game=room.setup.game,
        mode=room.setup.mode,
        puzzle=race.puzzle.id if race else "",
        changed_at=to_datetime(room.at),
    )
