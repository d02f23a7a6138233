from asgiref.sync import sync_to_async
from django.http import HttpRequest
from msgspec import Struct

from frontend import identity
from frontend.api.endpoint import body_of, caller, endpoint
from frontend.identity import spectator
from frontend.wrong_codes import counting_wrong_codes
from games import keys
from games.accounts import players
from games.common import clock, throttle
from games.play import commands
from games.play.access import Viewer
from games.play.puzzle import Company
from games.play.wire import Snapshot, Update, View
from games.service import reading, rooms
from realtime import pollers
from realtime.commanding import carry_out
from realtime.hub import get_hub


class Solo(Struct):
    solo: bool = False
    rivals: bool | None = None

    @property
    def company(self) -> Company:
        return "friends" if self.rivals is None else "rivals" if self.rivals else "nobody"


@endpoint("POST", status=201)
def create(request: HttpRequest) -> dict[str, str]:
    player = caller(request)
    chosen, solo = body_of(request, commands.SetupRequest), body_of(request, Solo)
    throttle.new_rooms.hit(identity.address(request))
    room = rooms.open_room(player, chosen, solo.solo, solo.company)
    return {"code": room.code, "watch": room.watch}


@endpoint("GET")
async def view(request: HttpRequest, **link: str) -> View:
    return (await _look(request, **link))[2]


@endpoint("GET")
async def snapshot(request: HttpRequest, **link: str) -> Snapshot:
    code, viewer, seen = await _look(request, **link)
    token = identity.token_of(request) if viewer.player else None
    device = players.digest(token) if token else None
    room = pollers.poll(get_hub(), code, viewer, device, identity.address(request))
    return Snapshot(seen, clock.now(), room.online, room.watching)


@endpoint("GET")
def guide(request: HttpRequest, code: str) -> Struct:
    player = caller(request)
    throttle.guides.hit(player.id)
    with counting_wrong_codes(request):
        return reading.guide(code, player.id)


@endpoint("POST")
async def command(request: HttpRequest, code: str) -> dict[str, object]:
    player = await sync_to_async(caller)(request)
    throttle.commands.hit(player.id)
    with counting_wrong_codes(request):
        code, asked = reading.read_code(code), commands.read_command(request.body)
        get_hub().presence.saw(code, player.id)
        if isinstance(asked, commands.Fleeting):
            # These never reach the writer, which checks access for all the others.
            await sync_to_async(reading.room_summary)(code, player.id)
        reply = await carry_out(get_hub(), code, Viewer(player.id, "room"), player.id, asked)
    return {"id": reply.id, "ok": True} | ({"now": reply.now} if reply.now else {})


@endpoint("GET")
def replay(request: HttpRequest, key: str) -> dict[str, list[Snapshot | Update]]:
    throttle.replays.hit(identity.address(request))
    return {"frames": reading.replay_frames(key, spectator(request))}


@endpoint("GET")
def ended_round(request: HttpRequest, key: str) -> View:
    throttle.results.hit(identity.address(request))
    return reading.round_view(key, spectator(request))


async def _look(request: HttpRequest, code: str = "", key: str = "") -> tuple[str, Viewer, View]:
    presence = get_hub().presence
    present = presence.present(keys.read_code(code) or "") if code else None
    code, viewer, seen = await sync_to_async(_read)(request, code, key, present)
    if viewer.link == "room" and viewer.player:
        presence.saw(code, viewer.player)
    return code, viewer, seen


def _read(
    request: HttpRequest, code: str, key: str, present: frozenset[str] | None
) -> tuple[str, Viewer, View]:
    with counting_wrong_codes(request):
        if key:
            code, viewer = reading.watched_code(key), Viewer(spectator(request), "watch", key)
        else:
            code, viewer = reading.read_code(code), Viewer(caller(request).id, "room")
        return code, viewer, reading.view_of(code, viewer, present)
