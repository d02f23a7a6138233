"""Letting a device in as a player, and out again."""

from msgspec import Struct

from games import players
from games.accounts.holding import holding
from games.accounts.merging import admit_current, merge
from games.models import DeviceLink, Player


class Visitor(Struct, frozen=True):
    """A device that already has a player."""

    player: Player
    token: str


def let_in(player: Player, visitor: Visitor | None) -> str:
    """The device's token as this player. Whatever it played as a guest comes along."""
    if visitor:
        merge(visitor.player, player)
        return visitor.token
    with holding(player):
        admit_current(player)
        return players.add_device(player)


def sign_out(visitor: Visitor) -> None:
    with holding(visitor.player):
        visitor.player.devices.filter(digest=players.digest(visitor.token)).delete()
        _shut_doors(visitor.player)


def sign_out_others(visitor: Visitor) -> None:
    with holding(visitor.player):
        visitor.player.devices.exclude(digest=players.digest(visitor.token)).delete()
        _shut_doors(visitor.player)


def _shut_doors(player: Player) -> None:
    """A link left on a screen, or a socket left open, would be a way back in."""
    DeviceLink.objects.filter(player=player).delete()
    players.save_change(player)
