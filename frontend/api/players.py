from django.http import HttpRequest
from msgspec import Struct

from frontend import identity
from frontend.api.endpoint import body_of, caller, endpoint
from games.accounts import players
from games.common import throttle


class Named(Struct):
    name: str


@endpoint("POST", status=201)
def create(request: HttpRequest) -> dict[str, str]:
    name = body_of(request, Named).name
    throttle.new_players.hit(identity.address(request))
    player, token = players.create(name)
    # A cookie that already names a player is the only key to their history, so it stays.
    if "X-CSRFToken" in request.headers and identity.current_player(request) is None:
        identity.remember(request, player, token)
    return {"id": player.id, "name": player.name, "token": token}


@endpoint("GET", "PATCH")
def me(request: HttpRequest) -> dict[str, str]:
    player = caller(request)
    if request.method == "PATCH":
        throttle.commands.hit(player.id)
        players.rename(player, body_of(request, Named).name)
    return {"id": player.id, "name": player.name}
