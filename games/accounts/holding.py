"""Keeps players still while who they are changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from games.models import Player, Seat
from games.store import log


@contextmanager
def holding(*players: Player) -> Iterator[None]:
    """A transaction in which these players are current, and their commands wait for its end."""
    with transaction.atomic():
        # Their rooms too, in the same step: locking those later could deadlock with a guess.
        rooms = open_seats(*players).values_list("room", flat=True)
        names = [*(player.id for player in players), *rooms]
        log.lock({log.WHOLE_LOG: False} | dict.fromkeys(names, True))
        for player in players:
            player.refresh_from_db()
        yield


def open_seats(*players: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(player__in=players, seated=True, room__closed=False)
