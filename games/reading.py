"""Views for one request. Reading a room also appends whatever time has made overdue."""

from msgspec.structs import replace

from games import clock, keys, models, players
from games.play import access, due, replay
from games.play import room as rooms
from games.play.access import Viewer
from games.play.room import Room
from games.play.table import Table
from games.play.view import view
from games.play.wire import Snapshot, Update, View
from games.rules import Refused
from games.store import log, streams
from games.store.streams import Streams
from games.store.writer import SERVER, Order, commit


def room_view(code: str, player: str | None) -> View:
    return view_of(read_code(code), Viewer(player, "room"))


def watch_view(key: str, player: str | None) -> View:
    return view_of(watched_code(key), Viewer(player, "watch", key))


def view_of(code: str, viewer: Viewer) -> View:
    table = _table(code, viewer)
    access.admit(table.room, viewer)
    visitor = viewer.player if viewer.door == "room" else None
    if command := due.command(table, clock.now(), visitor):
        commit([Order(code, visitor or SERVER, command)])
        table = _table(code, viewer)
    return view(with_names(table), viewer, clock.now())


def read_code(typed: str) -> str:
    code = keys.read_code(typed)
    if code is None:
        raise access.no_such_room()
    return code


def watched_code(key: str) -> str:
    found = models.Room.objects.filter(watch=key).values_list("code", flat=True)
    code = found.first() if keys.is_key(key) else None
    if code is None:
        raise access.no_such_room()
    return code


def ended_round(key: str) -> models.Round:
    """The round behind a replay link, which lasts unless an admin closes its room."""
    rounds = models.Round.objects.filter(room__closed=False)
    ended = rounds.filter(key=key).first() if keys.is_key(key) else None
    if ended is None:
        raise Refused("no_such_replay", "There is no such replay.")
    return ended


def replay_frames(key: str, player: str | None) -> list[Snapshot | Update]:
    ended = ended_round(key)
    states: list[Room] = []
    stream = rooms.stream_of(ended.room_id)
    for seq, event in log.read_between(stream, ended.first_seq, ended.last_seq):
        state = streams.evolve(states[-1] if states else None, event, seq)
        assert isinstance(state, Room)
        states.append(state)
    everyone = {other for state in states for other in (*state.players, state.club.creator)}
    attempts = Streams().attempts(ended.puzzle, everyone | {player} if player else everyone)
    racing = frozenset(p for _, p in Streams().racing([(ended.puzzle, player)] if player else []))
    table = Table(states[-1], attempts, players.names(everyone), racing)
    return replay.frames(states, table, Viewer(player, "replay"), clock.now())


def with_names(table: Table) -> Table:
    return replace(table, names=players.names({*table.room.players, table.room.club.creator}))


def _table(code: str, viewer: Viewer) -> Table:
    table = Streams().tables({code: [viewer.player] if viewer.player else []}).get(code)
    if table is None:
        raise access.no_such_room()
    return table
