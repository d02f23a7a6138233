from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from games.play import attempt, events, room
from games.play.attempt import Attempt
from games.play.commands import SetupOrder
from games.play.puzzle import Puzzle, Setup
from games.play.room import Room
from games.play.table import Table
from games.rules import Refused


class Change(Struct, frozen=True):
    """An event, with the state of its stream after it."""

    stream: str
    event: events.AttemptEvent | events.RoomEvent
    state: Attempt | Room


class Deal(Struct, frozen=True):
    puzzle: Puzzle
    ghosts: tuple[str, ...] = ()
    attempts: Mapping[str, Attempt] = {}  # that the room's members and the ghosts already have


class Dealer(Protocol):
    """Everything random or scheduled, which a pure decision cannot make up."""

    def key(self) -> str: ...

    def setup(self, order: SetupOrder, author: str) -> Setup: ...

    def deal(self, room: Room) -> Deal: ...


class Draft:
    """The events of one command. Nothing outside it changes, so a refusal just discards it."""

    def __init__(self, table: Table, actor: str, now: int, dealer: Dealer) -> None:
        self.room = table.room
        self.attempts = dict(table.attempts)
        self.actor = actor
        self.now = now
        self.dealer = dealer
        self.changes: list[Change] = []

    @property
    def table(self) -> Table:
        return Table(self.room, self.attempts)

    def record(self, event: events.RoomEvent) -> None:
        self.room = room.evolve(self.room, event, self.room.seq + 1)
        self.changes.append(Change(room.stream_of(self.room.code), event, self.room))

    def record_step(self, player: str, event: events.Step) -> None:
        change = step(self.attempts.get(player), event)
        assert isinstance(change.state, Attempt)
        self.attempts[player] = change.state
        self.changes.append(change)

    def require_seat(self) -> None:
        if self.actor not in self.room.club.members:
            raise Refused("not_seated", "Join the room first.")

    def require_lobby(self) -> None:
        if self.room.running:
            raise Refused("already_started", "This round has already started.")
        if self.room.race:
            raise Refused("round_over", "This round is over. Ask for a rematch.")


def step(before: Attempt | None, event: events.AttemptEvent) -> Change:
    after = attempt.evolve(before, event, before.seq + 1 if before else 1)
    return Change(attempt.stream_of(after.puzzle.id, after.player), event, after)
