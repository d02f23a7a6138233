"""The question that comes before a merge which would cost a win."""

from django.http import HttpRequest

from games.accounts import losses
from games.accounts.devices import Visitor
from games.models import Player


def at_stake(visitor: Visitor | None, heir: Player) -> losses.Losses | None:
    if visitor is None or visitor.player.user or visitor.player == heir:
        return None
    return losses.of_merging(visitor.player, heir)


def games_here(visitor: Visitor | None) -> int:
    return visitor.player.results.count() if visitor else 0


def is_answered(request: HttpRequest) -> bool:
    return request.POST.get("games") in ("bring", "leave")


def leaves_games(request: HttpRequest) -> bool:
    return request.POST.get("games") == "leave"
