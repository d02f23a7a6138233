"""Where a shared result leads: its colours, and a race against its ghost."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from frontend import sharing
from frontend.identity import address, current_player, ensure_player
from frontend.pages import presses
from frontend.pages.errors import shows_refusals
from games.common import throttle
from games.rules import GAMES
from games.service import answers, shares
from games.stats import personal, shared_results
from games.store.streams import Streams


@require_http_methods(["GET", "HEAD", "POST"])
@shows_refusals
def challenge(request: HttpRequest, key: str) -> HttpResponse:
    portrait, sharer = shared_results.shared(key)
    waiting = not answers.may_challenge(shares.find(key), Streams())
    if request.method == "POST" and not waiting:
        throttle.new_rooms.hit(address(request))
        return redirect("room", presses.play_alone(ensure_player(request), portrait.challenge))
    player = current_player(request)
    context = {
        "portrait": portrait,
        "boards": [board_of(portrait)],
        "sharer": sharer,
        "game": GAMES[portrait.game],
        "facts": sharing.puzzle_facts(portrait),
        "score": sharing.score(portrait),
        "waiting": waiting,
        "own_share": sharing.share_of(request, portrait) if player == sharer else None,
        "played": player and personal.finished(player.id).filter(puzzle=portrait.puzzle).exists(),
    }
    status = 409 if request.method == "POST" else 200
    return render(request, "frontend/challenge.html", context, status=status)


def board_of(portrait: shared_results.SharedResult) -> dict[str, Any]:
    """What a board module's `mini` draws from."""
    card = {
        "status": "won" if portrait.won else "lost",
        "ending": portrait.ending,
        "guesses": portrait.guesses,
        **msgspec.to_builtins(portrait.masked),
    }
    setup = {"game": portrait.game, "mode": portrait.mode, "options": portrait.options}
    return {"card": card, "setup": setup}
