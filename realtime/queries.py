"""What the hub asks of the database. Each function serves many rooms or sockets at once."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from games import models, players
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
    names: dict[str, str] = {}
    for each in wanted:
        if each.held:
            names |= each.held.names
            held[room.stream_of(each.code)] = each.held.room
            for state in each.held.attempts.values():
                held[attempt.stream_of(state.puzzle.id, state.player)] = state

    tables = Streams(held).tables({each.code: each.viewers for each in wanted})
    named = {code: {*t.room.players, t.room.club.creator} for code, t in tables.items()}
    if unnamed := {player for ids in named.values() for player in ids if player not in names}:
        names |= players.names(unnamed)

    def finish(each: Wanted) -> Loaded | None:
        table = tables.get(each.code)
        if table is None:
            return None
        heads = {room.stream_of(each.code): table.room.seq}
        if race := table.room.race:
            for player in {*table.room.players, *each.viewers}:
                state = table.attempts.get(player)
                heads[attempt.stream_of(race.puzzle.id, player)] = state.seq if state else 0
        own_names = {player: names[player] for player in named[each.code] if player in names}
        return Loaded(replace(table, names=own_names), heads)

    return [finish(each) for each in wanted]


def heads_past(heads: Mapping[str, int]) -> dict[str, int]:
    """The streams that have gone past these positions, and how far."""
    return {stream: seq for stream, seq, _ in log.read(heads)}


def identify(knocks: Sequence[Knock]) -> list[tuple[models.Player | None, str | None]]:
    """For each socket, its player and the code behind its watch key."""
    found = players.by_digest({knock.device for knock in knocks if knock.device})
    watch_keys = {knock.watch_key for knock in knocks if knock.watch_key}
    codes = dict(models.Room.objects.filter(watch__in=watch_keys).values_list("watch", "code"))
    return [(found.get(knock.device or ""), codes.get(knock.watch_key or "")) for knock in knocks]


def changed_players(since: datetime) -> list[Standing]:
    changed = models.Player.objects.filter(changed_at__gte=since).prefetch_related("devices")
    return [
        Standing(player, frozenset(device.digest for device in player.devices.all()))
        for player in changed
    ]
