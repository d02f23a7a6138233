"""A player's part of the log, found through its indexes alone."""

from django.db.models import QuerySet

from games.models import Event, Player
from games.models.player import selves


def ids_of(player: Player) -> list[str]:
    return list(selves(player.id).values_list("id", flat=True))


def commands_of(player: Player) -> QuerySet[Event]:
    """The first event of each command that they sent, as themselves or as a merged guest."""
    return Event.objects.filter(actor__in=ids_of(player), command__gt="")


def moves_of(player: Player) -> QuerySet[Event]:
    return commands_of(player).filter(stream__startswith="attempt:")


def attempt_events_of(player: Player) -> QuerySet[Event]:
    """Every attempt in which they made a move, including those that a merge set aside."""
    return Event.objects.filter(stream__in=moves_of(player).values("stream"))
