"""What the hub asks of the database. Each function serves many rooms or sockets at once."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from games import models
from games.accounts import players
from games.common.errors import Refused
from games.play import access, attempt, commands, room
from games.play.loaded import LoadedRoom
from games.service import reading
from games.service.envelopes import SERVER, Envelope
from games.service.naming import Directory
from games.service.writer import write
from games.store.streams import State, Streams


class Wanted(Struct, frozen=True):
    code: str
    viewers: set[str]
    held: LoadedRoom | None  # what the hub already has, which spares replaying and naming it again


class Reloaded(Struct, frozen=True):
    loaded: LoadedRoom
    heads: dict[str, int]


class Caller(Struct, frozen=True):
    device: str | None
    watch_key: str | None


class ChangedPlayer(Struct, frozen=True):
    """What may have changed about a player."""

    player: models.Player
    devices: frozenset[str]


def load(wanted: Sequence[Wanted]) -> Sequence[Reloaded | Refused]:
    try:
        return _load(wanted)
    except Refused as unreadable:  # a stream from a later version must not stop the others
        return [unreadable] if len(wanted) == 1 else [load([each])[0] for each in wanted]


def _load(wanted: Sequence[Wanted]) -> list[Reloaded | Refused]:
    held: dict[str, State] = {}
    for each in wanted:
        if each.held:
            held[room.stream_of(each.code)] = each.held.room
            for state in each.held.attempts.values():
                held[attempt.stream_of(state.puzzle.id, state.player)] = state

    loaded_rooms = Streams(held).loaded_rooms({each.code: each.viewers for each in wanted})
    if stranded := [code for code, loaded in loaded_rooms.items() if loaded.room.is_stranded]:
        write(*(Envelope(code, SERVER, commands.Settle()) for code in stranded))
        return _load(wanted)
    named = {code: loaded.room.named for code, loaded in loaded_rooms.items()}
    unnamed = {each.code for each in wanted if _needs_names(each.held, loaded_rooms.get(each.code))}
    classes = [code for code in unnamed if loaded_rooms[code].room.classroom]
    directory = Directory({player for code in unnamed for player in named[code]}, classes)

    def finish(each: Wanted) -> Reloaded | Refused:
        loaded = loaded_rooms.get(each.code)
        if loaded is None:
            return access.no_such_room()
        heads = {room.stream_of(each.code): loaded.room.seq}
        if race := loaded.room.race:
            for player in {*loaded.room.attempters, *each.viewers}:
                state = loaded.attempts.get(player)
                heads[attempt.stream_of(race.puzzle.id, player)] = state.seq if state else 0
        if each.held and each.code not in unnamed:
            kept = replace(each.held, room=loaded.room, attempts=loaded.attempts)
            return Reloaded(replace(kept, elsewhere=loaded.elsewhere), heads)
        return Reloaded(directory.label(loaded, named[each.code]), heads)

    return [finish(each) for each in wanted]


def _needs_names(held: LoadedRoom | None, loaded: LoadedRoom | None) -> bool:
    """A removal may be a ban from the site, which only the player's row can tell."""
    if held is None or loaded is None:
        return loaded is not None
    if held.room.seq != loaded.room.seq and (held.room.classroom or loaded.room.classroom):
        return True
    was, now = held.room, loaded.room
    changed = was.removed != now.removed or was.renames != now.renames
    return changed or held.names.keys() != {*now.named}


def identify(callers: Sequence[Caller]) -> list[tuple[models.Player | None, str | None]]:
    """For each socket, its player and the code behind its watch key."""
    found = players.by_digest({caller.device for caller in callers if caller.device})
    watch_keys = {caller.watch_key for caller in callers if caller.watch_key}
    codes = reading.watched_codes(watch_keys)
    return [
        (found.get(caller.device or ""), codes.get(caller.watch_key or "")) for caller in callers
    ]


def changed_players(since: datetime) -> list[ChangedPlayer]:
    changed = models.Player.objects.filter(changed_at__gte=since).prefetch_related("devices")
    return [
        ChangedPlayer(player, frozenset(device.digest for device in player.devices.all()))
        for player in changed
    ]
