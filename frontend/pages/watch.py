"""A room's watch link, and its layouts for a projector and a stream."""

from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from frontend.identity import spectator
from frontend.links import site_url
from frontend.pages.catalogue import catalogue
from frontend.pages.errors import shows_refusals
from frontend.wrong_codes import counting_wrong_codes
from games.common import clock
from games.rules import GAMES
from games.service import reading

Layout = Literal["watch", "screen", "overlay"]


@require_safe
@never_cache
@shows_refusals
def watch(request: HttpRequest, key: str, layout: Layout = "watch") -> HttpResponse:
    # An audience sees these layouts, so they never ask who has opened them.
    player = spectator(request) if layout == "watch" else None
    with counting_wrong_codes(request):
        view = reading.watch_view(key, player)
    start = {
        "layout": layout,
        "anonymous": layout != "watch" or request.GET.get("anonymous") == "1",
        "view": msgspec.to_builtins(view),
        "now": clock.now(),
        "site": site_url(request),
        "catalogue": catalogue(),
    }
    context = {"start": start, "view": view, "game": GAMES[view.setup.game]}
    if layout == "watch":
        return render(request, "frontend/watch.html", context)
    return render(request, "frontend/watch_screen.html", context | {"messages": ()})
