"""What the passing of time owes a room. No scheduler runs: whoever looks next asks here."""

from games.play import commands
from games.play.events import EndReason
from games.play.table import Table

STILL_PLAYING = 10 * 60_000  # this long after a move, the day's turn waits for the player


def ending(table: Table, now: int) -> tuple[int, EndReason] | None:
    """When and why the running round ended, if it has."""
    race = table.room.running
    if race is None:
        return None
    end = race.deadline
    if not table.room.setup.standing:
        last = max(race.changed_at, race.starts_at)
        for player in table.room.club.members:
            if player in race.entries:
                attempt = table.attempts.get(player)
                if attempt is None or attempt.ending is None:
                    break
                last = max(last, attempt.at)
        else:
            if last <= end[0]:
                end = last, "finished"
    return end if end[0] <= now else None


def turn(table: Table, now: int) -> bool:
    """Whether a room that follows a daily should move on to the new day's."""
    room = table.room
    if room.club.follows is None or now < room.club.follows_until:
        return False
    if not room.running:
        return True
    return room.setup.standing and not any(
        attempt.ending is None and now - attempt.at < STILL_PLAYING
        for player, attempt in table.attempts.items()
        if player in room.running.entries
    )


def command(table: Table, now: int, visitor: str | None) -> commands.Settle | commands.Visit | None:
    if table.room.closed:
        return None
    if visitor in table.room.club.members and turn(table, now):
        return commands.Visit()
    return commands.Settle() if ending(table, now) else None
