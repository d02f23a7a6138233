from msgspec import Struct

from games.play import attempt, events, room, timing
from games.play.attempt import Attempt
from games.play.decide.context import Context
from games.play.room import Room
from games.play.table import Table
from games.rules import Refused


class Change(Struct, frozen=True):
    """An event, with the state of its stream after it."""

    stream: str
    event: events.AttemptEvent | events.RoomEvent
    state: Attempt | Room


class Draft:
    """The events of one command so far, and the state that they lead to."""

    def __init__(self, table: Table, context: Context) -> None:
        self.room = table.room
        self.attempts = dict(table.attempts)
        self.context = context
        self.now = timing.forward(table, context.now)
        self.changes: list[Change] = []

    @property
    def actor(self) -> str:
        assert self.context.actor is not None
        return self.context.actor

    @property
    def table(self) -> Table:
        return Table(self.room, self.attempts, elsewhere=self.context.elsewhere)

    def record(self, event: events.RoomEvent) -> None:
        self.changes.append(change := room_change(self.room, event))
        assert isinstance(change.state, Room)
        self.room = change.state

    def record_step(self, player: str, event: events.Step) -> None:
        self.changes.append(change := attempt_change(self.attempts.get(player), event))
        assert isinstance(change.state, Attempt)
        self.attempts[player] = change.state

    def require_seat(self) -> None:
        require_seat(self.room, self.actor)


def require_seat(state: Room, player: str) -> None:
    if player not in state.club.members:
        raise Refused("not_seated", "Join the room first.")


def require_lobby(state: Room) -> None:
    if state.running:
        raise Refused("already_started", "This round has already started.")
    if state.race:
        raise Refused("round_over", "This round is over. Ask for a rematch.")


def room_change(before: Room | None, event: events.RoomEvent) -> Change:
    after = room.evolve(before, event, before.seq + 1 if before else 1)
    return Change(room.stream_of(after.code), event, after)


def attempt_change(before: Attempt | None, event: events.AttemptEvent) -> Change:
    after = attempt.evolve(before, event, before.seq + 1 if before else 1)
    return Change(attempt.stream_of(after.puzzle.id, after.player), event, after)
