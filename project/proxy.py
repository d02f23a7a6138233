"""Finds the real client behind the operator's proxies."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class BehindProxies:
    """ASGI middleware that corrects a scope's `client`, `scheme` and `root_path`."""

    application: Any
    proxies: int
    https: bool

    # Not a coroutine: its frame would live as long as the socket.
    def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> Any:
        # Daphne lets any client set this with a header, and Django builds links from it.
        scope["root_path"] = ""
        secure = self.https
        if self.proxies:
            # Each proxy appends its peer. Anything further left was written by the client.
            if addresses := _values(scope, b"x-forwarded-for")[-self.proxies :]:
                with suppress(ValueError):
                    scope["client"] = [str(ipaddress.ip_address(addresses[0])), 0]
            if schemes := _values(scope, b"x-forwarded-proto")[-self.proxies :]:
                secure = schemes[0] in ("https", "wss")
        scheme = "ws" if scope["type"] == "websocket" else "http"
        scope["scheme"] = f"{scheme}s" if secure else scheme
        return self.application(scope, receive, send)


def _values(scope: dict[str, Any], header: bytes) -> list[str]:
    return [
        value.strip().lower()
        for name, line in scope["headers"]
        if name == header
        for value in line.decode("latin-1").split(",")
    ]
