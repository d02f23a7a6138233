"""A room's own name. The log says only that it changed, so that its author can be erased."""

from games.models import RoomName
from games.models.player import as_current
from games.play import commands, names
from games.service.envelopes import Envelope


def store(envelope: Envelope) -> None:
    """In the transaction of a command that has been accepted."""
    command = envelope.command
    if not isinstance(command, commands.Settings) or command.name is None:
        return
    assert envelope.room is not None
    if name := names.clean_room_name(command.name):
        RoomName(code=envelope.room, name=name, author_id=envelope.actor).save()
    else:
        RoomName.objects.filter(code=envelope.room).delete()


def of(*codes: str) -> dict[str, str]:
    """By code. Nothing that a banned player typed is shown."""
    named = RoomName.objects.filter(code__in=codes).alias(banned=as_current("author", "banned"))
    return dict(named.filter(banned=False).values_list("code", "name"))
