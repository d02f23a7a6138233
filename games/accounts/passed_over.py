"""Merges, bans and erasures reach a game that was switched off, at the first start with it on."""

from contextlib import suppress

from django.db.models import Exists, OuterRef, Q

from games.accounts import backlog
from games.accounts.locking import locked_with_rooms
from games.common.errors import Refused
from games.models import Backlog, Player, Result, Room
from games.rules import GAMES
from games.service.friends import own_seats


def catch_up() -> None:
    """What cannot be read yet waits for another start, and does not stop this one."""
    seated = Exists(own_seats(OuterRef("pk")).filter(Room.opens_with(GAMES, "room__")))
    has_games = Exists(Result.objects.filter(player=OuterRef("pk"), game__in=GAMES))
    players = Player.objects.exclude(pk__in=Backlog.objects.values("player"))

    guests = list(players.filter(seated | has_games, merged_into__isnull=False))
    for guest in guests:  # all of these first, since opening a group counts its postponed days
        with suppress(Refused):
            backlog.move_dailies(guest)
    for guest in guests:
        _carry(guest)
    for player in players.filter(seated, Q(banned=True) | Q(erased=True), merged_into=None):
        _carry(player)


def _carry(player: Player) -> None:
    with suppress(Refused), locked_with_rooms(*{player, player.current}):
        if player.merged_into_id or player.banned or player.erased:  # a ban may just have ended
            backlog.begin(player)
