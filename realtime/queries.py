"""What the hub asks of the database. Each function serves many rooms or sockets at once."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from games import models, players, reading
from games.naming import Directory
from games.play import attempt, room
from games.play.table import Table
from games.store import log
from games.store.streams import State, Streams


class Wanted(Struct, frozen=True):
    code: str
    viewers: set[str]
    held: Table | None  # what the hub already has, which spares replaying and naming it again


class Loaded(Struct, frozen=True):
    table: Table
    heads: dict[str, int]


class Knock(Struct, frozen=True):
    device: str | None
    watch_key: str | None


class Standing(Struct, frozen=True):
    """What may have changed about a player."""

    player: models.Player
    devices: frozenset[str]


def load(wanted: Sequence[Wanted]) -> list[Loaded | None]:
    held: dict[str, State] = {}
    for each in wanted:
        if each.held:
            held[room.stream_of(each.code)] = each.held.room
            for state in each.held.attempts.values():
                held[attempt.stream_of(state.puzzle.id, state.player)] = state

    tables = Streams(held).tables({each.code: each.viewers for each in wanted})
    named = {code: table.room.named for code, table in tables.items()}
    unnamed = {
        each.code
        for each in wanted
        if each.code in named and not (each.held and each.held.names.keys() == {*named[each.code]})
    }
    directory = Directory({player for code in unnamed for player in named[code]})

    def finish(each: Wanted) -> Loaded | None:
        table = tables.get(each.code)
        if table is None:
            return None
        heads = {room.stream_of(each.code): table.room.seq}
        if race := table.room.race:
            for player in {*table.room.attempters, *each.viewers}:
                state = table.attempts.get(player)
                heads[attempt.stream_of(race.puzzle.id, player)] = state.seq if state else 0
        if each.held and each.code not in unnamed:
            return Loaded(replace(table, names=each.held.names, hidden=each.held.hidden), heads)
        return Loaded(directory.label(table, named[each.code]), heads)

    return [finish(each) for each in wanted]


def heads_past(heads: Mapping[str, int]) -> dict[str, int]:
    """The streams that have gone past these positions, and how far."""
    return {stream: seq for stream, seq, _ in log.read(heads)}


def identify(knocks: Sequence[Knock]) -> list[tuple[models.Player | None, str | None]]:
    """For each socket, its player and the code behind its watch key."""
    found = players.by_digest({knock.device for knock in knocks if knock.device})
    watch_keys = {knock.watch_key for knock in knocks if knock.watch_key}
    codes = reading.watched_codes(watch_keys)
    return [(found.get(knock.device or ""), codes.get(knock.watch_key or "")) for knock in knocks]


def changed_players(since: datetime) -> list[Standing]:
    changed = models.Player.objects.filter(changed_at__gte=since).prefetch_related("devices")
    return [
        Standing(player, frozenset(device.digest for device in player.devices.all()))
        for player in changed
    ]
