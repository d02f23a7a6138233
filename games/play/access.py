"""Who may look at a room at all, and how much of it they see."""

from typing import Literal

from msgspec import Struct

from games.play.room import Room
from games.play.table import Table
from games.rules import Refused

Door = Literal["room", "watch", "replay", "invitation"]


class Viewer(Struct, frozen=True, cache_hash=True):
    player: str | None
    door: Door
    watch_key: str | None = None


class Sight(Struct, frozen=True, cache_hash=True):
    """An audience: viewers with equal sight differ only in their own card."""

    rows: bool
    answer: bool
    code: bool
    watch_key: bool
    pace_from: int | None  # the start that ghosts race from


def no_such_room() -> Refused:
    return Refused("no_such_room", "No such room. Check the link or the code.")


def admit(room: Room, viewer: Viewer) -> None:
    club = room.club
    if room.closed:
        raise Refused("closed", "This room has been closed.")
    if viewer.door == "watch" and viewer.watch_key != club.watch:
        raise Refused("no_such_room", "This watch link has been replaced.")
    if viewer.player in club.banned:
        raise Refused("banned", "You have been banned from this room.")
    outsider = viewer.player not in club.members and viewer.player != club.creator
    if viewer.door == "room" and club.locked and outsider:
        raise Refused("locked", "This room is locked.")


def knows_answer(table: Table, viewer: Viewer, now: int) -> bool:
    race = table.room.race
    if race is None:
        return False
    if viewer.player and viewer.player == table.room.setup.author:
        return True
    own = table.attempts.get(viewer.player) if viewer.player else None
    if own and own.ending:
        # Resigning a fresh puzzle costs nothing, so it must not buy a look at a running race.
        return own.ending != "resigned" or race.puzzle.is_daily or race.ended is not None
    if own or viewer.door == "invitation" or viewer.player in table.racing_elsewhere:
        return False
    return race.ended is not None and not race.puzzle.is_open_daily(now)


def sight_of(table: Table, viewer: Viewer, *, answer: bool) -> Sight:
    room, race, player = table.room, table.room.running, viewer.player
    rows, pace_from = answer, None
    if race:
        own = table.attempts.get(player) if player else None
        # Whoever stands at the room's door without a seat was invited to race, not to watch.
        invited = viewer.door == "room" and player not in room.club.members
        if room.club.open_boards and not race.puzzle.is_daily and not invited:
            rows = rows or (player not in race.entries and own is None)
        if not room.setup.standing:
            pace_from = race.starts_at
        elif player and not (own and own.ending):
            pace_from = race.entries.get(player)
    in_room = viewer.door == "room"
    watch_key = viewer.door == "watch" or (in_room and player in room.club.members)
    return Sight(rows, answer, in_room, watch_key, pace_from)
