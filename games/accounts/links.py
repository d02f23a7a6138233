"""One-time links that carry a player to another device."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet

from games import clock, players
from games.accounts.devices import Visitor, let_in
from games.accounts.holding import holding
from games.accounts.merging import admit_current
from games.models import DeviceLink, Player
from games.rules import Refused

MINUTES = 10


def make(player: Player) -> str:
    """The secret of a new link, which replaces the player's last one."""
    secret = secrets.token_urlsafe(18)
    expires_at = clock.to_datetime(clock.now()) + timedelta(minutes=MINUTES)
    with holding(player):
        admit_current(player)
        DeviceLink(player=player, digest=players.digest(secret), expires_at=expires_at).save()
    return secret


def owner(secret: str) -> Player:
    """Whose link this is. Looking does not spend it."""
    link = _usable(secret).select_related("player").first()
    if link is None:
        raise _spent()
    return link.player


def spend(secret: str, visitor: Visitor | None) -> tuple[Player, str]:
    """The link's player, and this device's token as them. A refusal leaves the link unspent."""
    player = owner(secret)
    with holding(player, visitor.player) if visitor else holding(player):
        deleted, _ = _usable(secret).delete()
        if not deleted:
            raise _spent()
        return player, let_in(player, visitor)


def _usable(secret: str) -> QuerySet[DeviceLink]:
    now = clock.to_datetime(clock.now())
    return DeviceLink.objects.filter(digest=players.digest(secret), expires_at__gt=now)


def _spent() -> Refused:
    return Refused(
        "closed", "This link has expired or been used. Make a new one on your other device."
    )
