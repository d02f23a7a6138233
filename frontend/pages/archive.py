"""Closed dailies, a month at a time."""

from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from frontend.identity import address, current_player, ensure_player
from frontend.pages import presses
from frontend.pages.dates import Month, read_day
from frontend.pages.errors import shows_refusals
from games import clock, days, throttle
from games.play.commands import SetupOrder
from games.rules import GAMES, find_game, find_mode
from games.stats import dailies


@require_safe
@shows_refusals
def archive(request: HttpRequest) -> HttpResponse:
    player, now, today = current_player(request), clock.now(), days.today()
    asked = request.GET.get("day")
    month = Month.of(read_day(asked) if asked else dailies.archived_before(today, now) or today)
    existing = dailies.archived(month.first, month.last, now)
    dates = sorted({day for day, _, _ in existing}, reverse=True)
    slots = dailies.slots(player.id if player else None, dates)
    context = {
        "games": GAMES.values(),
        "month": month,
        "days": [
            (day, [s if (day, s.game.name, s.mode.name) in existing else None for s in of_day])
            for day, of_day in groupby(slots, lambda slot: slot.day)
        ],
        "earlier": dailies.archived_before(month.first, now),
        "later": dailies.archived_after(month.last, now),
    }
    return render(request, "frontend/archive.html", context)


@require_POST
@shows_refusals
def play(request: HttpRequest, day: str, game: str, mode: str) -> HttpResponse:
    throttle.new_rooms.hit(address(request))
    found = find_game(game)
    order = SetupOrder(found.name, find_mode(found, mode).name, "archive", day=read_day(day))
    return redirect("room", presses.play_alone(ensure_player(request), order))
