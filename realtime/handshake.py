"""Reads who is opening a socket from its request headers."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http.cookie import parse_cookie

from games.rules import Refused

COOKIE = "puzzlerace_player"


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(scope: Mapping[str, Any]) -> str | None:
    """The socket's token. A cookie counts only when the page that sent it is ours."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    if token := bearer_token(headers.get(b"authorization", "")):
        return token
    token = parse_cookie(headers.get(b"cookie", "")).get(COOKIE)
    # Channels' own validator ignores the scheme and the port.
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    ours = (f"{scheme}://{headers.get(b'host', '')}", settings.SITE_URL.rstrip("/") or None)
    if token and headers.get(b"origin", "") not in ours:
        raise Refused("csrf", "This socket was opened from another site.")
    return token
