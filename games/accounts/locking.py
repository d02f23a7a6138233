"""Keeps players still while who they are changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.models import Player, Seat
from games.rules import GAMES
from games.store import locks


@contextmanager
def locked(*players: Player) -> Iterator[None]:
    """A transaction in which these players are current, and their commands wait for its end."""
    with _held(players, []):
        yield


@contextmanager
def locked_with_rooms(*players: Player) -> Iterator[None]:
    """The same, with their rooms too. Locking those later could deadlock with a guess."""
    with _held(players, [locks.MANY_LOCKS, *rooms_of(*players)]):
        yield


def rooms_of(*players: Player) -> list[str]:
    """Each open room that they have ever sat in: points and bans outlast a seat."""
    seats = Seat.objects.filter(player__in=players, room__closed=False, room__game__in=GAMES)
    return list(seats.values_list("room", flat=True))


@contextmanager
def _held(players: tuple[Player, ...], others: list[str]) -> Iterator[None]:
    with transaction.atomic():
        names = [*(player.id for player in players), *others]
        locks.take({locks.WHOLE_LOG: False} | dict.fromkeys(names, True))
        for player in players:
            player.refresh_from_db()
        yield
