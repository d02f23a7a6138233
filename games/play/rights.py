"""Who may do what in a room."""

from games.play import commands
from games.play.room import Room
from games.rules import Refused


def host_of(room: Room) -> str | None:
    """Nobody waits for the host of a room that follows a daily, so it has no stand-in."""
    club = room.club
    if club.follows is None:
        return club.host
    return club.owner if club.owner in club.members else None


def is_host(room: Room, player: str) -> bool:
    """The owner takes the role back by using it."""
    return player in room.club.members and player in (room.club.owner, host_of(room))


def is_banned(room: Room, player: str | None) -> bool:
    """Never the owner, since nobody else could lift the ban."""
    return player in room.club.banned and player != room.club.owner


def require(room: Room, actor: str, command: commands.HostCommand) -> None:
    if not is_host(room, actor):
        raise Refused("not_host", "Only the host can do that.")
    if actor != room.club.owner and not _open_to_a_stand_in(command):
        raise Refused("not_owner", "Only the room’s owner can do that.")


def _open_to_a_stand_in(command: commands.HostCommand) -> bool:
    match command:
        case commands.Configure() | commands.Start() | commands.End():
            return True
        case commands.Remove():
            return not command.ban
        case commands.Settings():
            return command.locked is None and command.listed is None and command.standing is None
    return False
