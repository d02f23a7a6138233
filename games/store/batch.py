"""What one transaction has read from the log, and what it is about to add."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from games import clock
from games.play import commands, due
from games.play.attempt import Attempt
from games.play.decide import Change
from games.play.room import Room
from games.play.table import Table
from games.store import log
from games.store.orders import SERVER, Order
from games.store.streams import State, Streams


class Batch:
    """Load it under the orders' locks. It takes a few queries, however many orders it has."""

    def __init__(self, orders: Sequence[Order]) -> None:
        self.orders = orders
        self.now = clock.now()
        self.streams = Streams()
        self.changes: list[Change] = []
        self.rows: list[log.Row] = []
        self._replaced: list[State | None] = []
        self._load()
        self._spent = log.spent([pair for order in orders for pair in self._ids(order)])

    def has_stored(self, order: Order) -> bool:
        return not self._spent.isdisjoint(self._ids(order))

    def table(self, order: Order) -> Table | None:
        room = self.streams.room(order.room) if order.room else None
        if room is None:
            return None
        race = room.running
        players = self._concerned(room, order)
        return Table(room, self.streams.attempts(race.puzzle.id, players) if race else {})

    def keep(self, changes: Iterable[Change], actor: str | None, id: str | None = None) -> None:
        for change in changes:
            self._replaced.append(self.streams.states.get(change.stream))
            self.streams.states[change.stream] = change.state
            self.changes.append(change)
            row = log.Row(change.stream, change.state.seq, actor or "", id or "", change.event)
            self.rows.append(row)
            if actor and id:
                self._spent.add((actor, id))
            id = None

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        kept = len(self.changes)
        try:
            yield
        except BaseException:
            while len(self.changes) > kept:
                self.streams.states[self.changes.pop().stream] = self._replaced.pop()
                row = self.rows.pop()
                self._spent.discard((row.actor, row.command))
            raise

    def follow_ups(self) -> list[Order]:
        """A move holds its room only in shared mode, so ending the round is a separate order."""
        codes: dict[str, tuple[()]] = {}
        shared = []
        states = (change.state for change in self.changes)
        finishers = {each.player for each in states if isinstance(each, Attempt) and each.ending}
        for order in self.orders:
            table = self.table(order) if order.actor in finishers else None
            own = table.attempts.get(order.actor) if table and order.actor else None
            if table and own and own.ending:
                codes[table.room.code] = ()
                if table.room.setup.is_shared:
                    shared.append((own.puzzle.id, own.player))
        codes |= {room.code: () for room in self.streams.racing(shared)}
        tables = self.streams.tables(codes)
        return [
            Order(c, SERVER, commands.Settle()) for c in tables if due.ending(tables[c], self.now)
        ]

    def _load(self) -> None:
        actors: dict[str, list[str]] = {}
        for order in self.orders:
            if order.room:
                actors.setdefault(order.room, []).extend([order.actor] if order.actor else [])
        self.streams.load_rooms(actors)
        wanted, shared = [], []
        for order in self.orders:
            room = self.streams.room(order.room) if order.room else None
            if room and (race := room.running):
                wanted += [(race.puzzle.id, player) for player in self._concerned(room, order)]
                if order.actor and room.setup.is_shared and "elsewhere" in order.command.reads:
                    shared.append((race.puzzle.id, order.actor))
        self.streams.load_attempts(wanted)
        self.streams.load_seats([(id, p) for id, p in shared if not self.streams.attempts(id, [p])])

    def _concerned(self, room: Room, order: Order) -> Sequence[str]:
        """Whose attempts an order needs. Others' moves prove that a countdown is over."""
        if order.actor and not order.command.changes_room and room.phase(self.now) != "countdown":
            return (order.actor,)
        return room.players

    def _ids(self, order: Order) -> list[tuple[str, str]]:
        """A command that a guest sent before signing in comes again under their new id."""
        id, room = order.id, self.streams.room(order.room) if order.room else None
        if id is None or order.actor is None:
            return []
        heirs = room.heirs.items() if room else ()
        return [(order.actor, id), *[(guest, id) for guest, heir in heirs if heir == order.actor]]
