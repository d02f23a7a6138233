"""Who a request comes from: a bearer token, or the browser's cookie."""

from collections.abc import Awaitable, Callable

from asgiref.sync import markcoroutinefunction
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from games import players, throttle
from games.models import Player
from realtime.handshake import COOKIE, bearer_token

# The longest that browsers allow. Each visit starts it again.
COOKIE_SECONDS = 400 * 24 * 3600
_PLAYER = "puzzlerace.player"
_COOKIE = "puzzlerace.cookie"


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def token_of(request: HttpRequest) -> str | None:
    return bearer_token(request.headers.get("Authorization", "")) or request.COOKIES.get(COOKIE)


def current_player(request: HttpRequest) -> Player | None:
    """The caller, banned or not: `players.admit` guards whatever a banned player may not do."""
    if _PLAYER not in request.META:
        token = token_of(request)
        found = players.by_digest([players.digest(token)]) if token else {}
        request.META[_PLAYER] = next(iter(found.values()), None)
        if found and token == request.COOKIES.get(COOKIE) and request.method == "GET":
            request.META[_COOKIE] = token
    player: Player | None = request.META[_PLAYER]
    return player


def ensure_player(request: HttpRequest) -> Player:
    """The caller, who becomes a guest with a made-up name if they are new."""
    player = current_player(request)
    if player is None:
        throttle.new_players.hit(address(request))
        player, token = players.create(None)
        remember(request, player, token)
    players.admit(player)
    return player


def remember(request: HttpRequest, player: Player, token: str) -> None:
    request.META[_PLAYER], request.META[_COOKIE] = player, token


def forget(request: HttpRequest) -> None:
    request.META[_PLAYER], request.META[_COOKIE] = None, ""


def identity_middleware(
    get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]],
) -> Callable[[HttpRequest], Awaitable[HttpResponseBase]]:
    """Writes the cookie, and keeps whatever depended on the caller out of shared caches."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        if _PLAYER in request.META:
            response.headers.setdefault("Cache-Control", "private, no-cache")
        token = request.META.get(_COOKIE)
        # Renewing on pages only, so that a slow poll cannot undo a sign-in.
        is_page = response.get("Content-Type", "").startswith("text/html")
        if token and (is_page or token != request.COOKIES.get(COOKIE)):
            response.set_cookie(
                COOKIE,
                token,
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        elif token == "":
            response.delete_cookie(COOKIE, samesite="Lax")
        return response

    return markcoroutinefunction(middleware)


identity_middleware.async_capable = True  # type: ignore[attr-defined]
identity_middleware.sync_capable = False  # type: ignore[attr-defined]
