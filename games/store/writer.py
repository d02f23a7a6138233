"""The one write path: lock, catch up, decide, append, project, commit, then notify."""

import logging
from collections.abc import Sequence

from django.db import DatabaseError, InterfaceError, connection, transaction
from msgspec import Struct

from games import clock, metrics, models, signals
from games.play import access, commands, due
from games.play.attempt import Attempt
from games.play.decide import Change, Draft, decide, merging, rounds
from games.play.room import Room
from games.play.table import Table
from games.rules import Refused
from games.store import log, streams
from games.store.dealer import Dealer
from games.store.projections import Projection

logger = logging.getLogger(__name__)

SERVER = ""  # the actor of commands that no player sent
FAILURES = (DatabaseError, InterfaceError)


class Order(Struct, frozen=True):
    room: str
    actor: str
    command: commands.Command

    @property
    def id(self) -> str:
        return self.command.id if isinstance(self.command, commands.Request) else ""


class Commit(Struct, frozen=True):
    refusals: list[Refused | None]  # one an order; None where it is safely stored
    follow_ups: list[Order]  # to be written next, and harmless if they never are


def write(*orders: Order) -> None:
    """Write orders now and raise the first refusal. For code outside the event loop."""
    done = commit(orders)
    if done.follow_ups:
        commit(done.follow_ups)
    for refusal in done.refusals:
        if refusal:
            raise refusal


def commit(orders: Sequence[Order]) -> Commit:
    """Write orders in one transaction. One that is refused does not fail the others."""
    with metrics.commit_seconds.time():
        done = _commit_with_retry(orders)
    refused = sum(refusal is not None for refusal in done.refusals)
    metrics.commands.labels("accepted").inc(len(orders) - refused)
    metrics.commands.labels("refused").inc(refused)
    return done


def unavailable() -> Refused:
    return Refused("unavailable", "The server could not save that. Trying again is safe.")


def _commit_with_retry(orders: Sequence[Order]) -> Commit:
    # A second try gets past a dead connection or a lost race. Command ids make it safe.
    for _ in range(2):
        try:
            with transaction.atomic():
                return _Batch(orders).run()
        except FAILURES as error:
            # The class alone: a database's message can quote the row, answer included.
            logger.warning("A batch of %d failed: %s", len(orders), type(error).__name__)
            if not connection.in_atomic_block:
                connection.close()
    return Commit([unavailable() for _ in orders], [])


class _Batch:
    def __init__(self, orders: Sequence[Order]) -> None:
        log.lock(_locks(orders))
        self.orders = orders
        self.now = clock.now()  # read under the locks, so that a stream's times only go forward
        self.streams = streams.Streams()
        self.dealer = Dealer(self.streams, self.now)
        self.spent = log.spent([(order.actor, order.id) for order in orders if order.id])
        self.retired = _retired(orders)
        self.changes: list[Change] = []
        self.rows: list[log.Row] = []
        self.finishes: list[tuple[str, Attempt]] = []

    def run(self) -> Commit:
        self._catch_up()
        refusals = [self._try(order) for order in self.orders]
        log.append(self.rows)
        Projection(self.changes).save()
        if states := {change.stream: change.state for change in self.changes}:
            transaction.on_commit(lambda: _notify(states))
        return Commit(refusals, self._settlements())

    def _catch_up(self) -> None:
        """One query for the whole batch, or two if its rooms lead to attempts not foreseen."""
        actors: dict[str, list[str]] = {}
        for order in self.orders:
            if order.room:
                actors.setdefault(order.room, []).append(order.actor)
        self.streams.load_rooms(actors)
        wanted = []
        for order in self.orders:
            room = self.streams.room(order.room) if order.room else None
            if room and room.running:
                wanted += [(room.running.puzzle.id, player) for player in _concerned(room, order)]
        self.streams.load_attempts(wanted)

    def _try(self, order: Order) -> Refused | None:
        if (order.actor, order.id) in self.spent:
            return None
        try:
            self._carry_out(order)
        except Refused as refusal:
            return refusal.with_traceback(None)
        except FAILURES:
            raise
        except Exception:
            logger.exception("A %s command failed", type(order.command).__name__)
            return Refused("server_error", "Something went wrong on the server.")
        return None

    def _carry_out(self, order: Order) -> None:
        actor, command = order.actor, order.command
        if actor in self.retired and isinstance(command, commands.Join | commands.Open):
            raise Refused("no_identity", "You have been signed out.")
        if isinstance(command, commands.TakeAttempt):
            both = self.streams.attempts(command.puzzle, [command.guest, actor])
            changes = merging.take_attempt(
                both.get(command.guest), both.get(actor), actor, self.now
            )
            self._keep(changes, order)
            return

        if isinstance(command, commands.Open):
            if self.streams.room(order.room):
                raise unavailable()  # the code is taken, and another try draws another
            draft = rounds.open_room(order.room, actor, command, self.now, self.dealer)
            self._keep(draft.changes, order)
        elif isinstance(command, commands.MoveCommand):
            draft = self._draft(order)
            decide(draft, command)
            self._keep(draft.changes, order)
            if draft.attempts[actor].ending:
                self.finishes.append((order.room, draft.attempts[actor]))
            return
        else:
            # Half-way through a merge the guest and their heir both hold the same attempt.
            if not isinstance(command, commands.TakeSeat):
                self._settle(order)
            draft = self._draft(order)
            decide(draft, command)
            self._keep(draft.changes, order)
        self._settle(order)

    def _settle(self, order: Order) -> None:
        draft = self._draft(order)
        rounds.settle(draft)
        self._keep(draft.changes, None)

    def _draft(self, order: Order) -> Draft:
        room = self.streams.room(order.room)
        if room is None:
            raise access.no_such_room()
        race = room.running
        attempts = self.streams.attempts(race.puzzle.id, _concerned(room, order)) if race else {}
        return Draft(Table(room, attempts), order.actor, self.now, self.dealer)

    def _keep(self, changes: list[Change], order: Order | None) -> None:
        actor, command_id = (order.actor, order.id) if order else (SERVER, "")
        if command_id:
            self.spent.add((actor, command_id))
        for change in changes:
            self.streams.states[change.stream] = change.state
            self.rows.append(
                log.Row(change.stream, change.state.seq, actor, command_id, change.event)
            )
            command_id = ""
        self.changes += changes

    def _settlements(self) -> list[Order]:
        """A move holds its room only in shared mode, so ending the round is a separate order."""
        codes = {code for code, _ in self.finishes}
        if dailies := [attempt for _, attempt in self.finishes if attempt.puzzle.is_daily]:
            seats = models.Seat.objects.filter(
                player__in={attempt.player for attempt in dailies},
                room__puzzle__in={attempt.puzzle.id for attempt in dailies},
                room__phase=models.Room.Phase.RACING,
            )
            codes.update(seats.values_list("room", flat=True))
        tables = self.streams.tables(dict.fromkeys(codes, ()))
        return [
            Order(code, SERVER, commands.Settle())
            for code, table in tables.items()
            if due.ending(table, self.now)
        ]


def _concerned(room: Room, order: Order) -> Sequence[str]:
    """Whose attempts an order needs."""
    if isinstance(order.command, commands.MoveCommand):
        return (order.actor,)
    return room.players


def _retired(orders: Sequence[Order]) -> set[str]:
    """Those asking for a seat who were banned, erased or merged since their token was checked."""
    asking = {o.actor for o in orders if isinstance(o.command, commands.Join | commands.Open)}
    if not asking:
        return set()
    active = models.Player.objects.filter(banned=False, erased=False, merged_into=None)
    return asking - set(active.filter(id__in=asking).values_list("id", flat=True))


def _locks(orders: Sequence[Order]) -> dict[str, bool]:
    """A player's lock covers their attempts and command ids. Racers only share their room's."""
    locks = {log.WHOLE_LOG: False}
    for order in orders:
        command = order.command
        locks[order.room] = locks.get(order.room) or not isinstance(command, commands.MoveCommand)
        locks[order.actor] = True
        if isinstance(command, commands.TakeSeat | commands.TakeAttempt):
            locks[command.guest] = True
    locks.pop("", None)
    return locks


def _notify(states: dict[str, streams.State]) -> None:
    streams.remember(states)
    signals.committed.send_robust(models.Event, states=states)
