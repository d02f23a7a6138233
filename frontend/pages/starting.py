"""The buttons that start a game: alone, or in a new room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from frontend.identity import address, ensure_player
from frontend.pages import presses
from frontend.pages.dates import read_day
from frontend.pages.errors import shows_refusals
from games.common import throttle
from games.play.commands import SetupRequest
from games.rules import GAMES, find_game, find_mode
from games.schedule import days


@require_POST
@shows_refusals
def play(request: HttpRequest) -> HttpResponse:
    chosen = _daily_setup(request)
    # A race that began before midnight is finished on its own day's puzzle.
    if request.POST.get("day") and (day := read_day(request.POST["day"])) != days.today():
        chosen = replace(chosen, puzzle="archive", day=day)
    return redirect("room", presses.play_alone(ensure_player(request), chosen))


@require_POST
@shows_refusals
def new_room(request: HttpRequest) -> HttpResponse:
    chosen = _daily_setup(request)
    return redirect("room", presses.open_room(ensure_player(request), chosen))


def _daily_setup(request: HttpRequest) -> SetupRequest:
    throttle.new_rooms.hit(address(request))
    game = find_game(request.POST.get("game") or next(iter(GAMES)))
    return SetupRequest(game.name, find_mode(game, request.POST.get("mode") or None).name)
