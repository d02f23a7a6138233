"""The room code, for a big screen that one of the room's own players has opened."""

from django.http import HttpRequest
from django.urls import reverse

from frontend.api.endpoint import caller, endpoint
from frontend.links import site_url
from frontend.wrong_codes import counting_wrong_codes
from games.common.errors import Refused
from games.service import reading


@endpoint("GET")
def invitation(request: HttpRequest, key: str) -> dict[str, str]:
    player = caller(request)
    with counting_wrong_codes(request):
        you = reading.watch_view(key, player.id).you
    if not (you and you.seated):
        raise Refused("not_seated", "Only a player in this room can see its code.")
    code = reading.watched_code(key)
    return {
        "code": code,
        "link": site_url(request) + reverse("room", args=[code]),
        "qr": reverse("invite-qr", args=[code]),
    }
