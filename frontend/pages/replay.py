"""The page that plays a finished round again. Its script fetches the frames."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.links import site_url
from frontend.pages.catalogue import catalogue
from frontend.pages.errors import shows_refusals
from games.rules import GAMES
from games.service import reading


@require_safe
@shows_refusals
def replay(request: HttpRequest, key: str) -> HttpResponse:
    ended = reading.ended_round(key)
    start = {"key": key, "site": site_url(request), "catalogue": catalogue()}
    context = {"start": start, "round": ended, "game": GAMES[ended.game]}
    return render(request, "frontend/replay.html", context)
