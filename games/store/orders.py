from collections.abc import Sequence

from msgspec import Struct

from games.play import commands
from games.store import log

SERVER = None  # the actor of commands that no player sent


class Order(Struct, frozen=True):
    """A command, with where it was sent and by whom."""

    room: str | None
    actor: str | None
    command: commands.Command
    present: frozenset[str] | None = None  # who is not away from the room, if that is known

    @property
    def id(self) -> str | None:
        return self.command.id if isinstance(self.command, commands.Request) else None


def locks(orders: Sequence[Order]) -> dict[str, bool]:
    """A player's lock covers their attempts and command ids. Racers only share their room's."""
    wanted = {log.WHOLE_LOG: False}
    for order in orders:
        if order.room:
            wanted[order.room] = wanted.get(order.room) or order.command.changes_room
        for player in (order.actor, *order.command.others):
            if player:
                wanted[player] = True
    return wanted
