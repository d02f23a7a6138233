"""What every API route shares: methods, CSRF, identity, refusals and JSON."""

from collections.abc import Callable, Coroutine
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any, TypeVar

import msgspec
from asgiref.sync import sync_to_async
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.csrf import csrf_exempt

from frontend import identity
from frontend.api.errors import refusal_response
from games.common import errors
from games.common.errors import Refused
from games.common.outages import FAILURES, unavailable
from games.models import Player
from games.play import commands
from realtime.handshake import COOKIE, bearer_token
from realtime.hub import get_hub

T = TypeVar("T")
AsyncView = Callable[..., Coroutine[Any, Any, HttpResponseBase]]

_csrf = CsrfViewMiddleware(lambda request: HttpResponse())


def endpoint(*methods: str, status: int = 200) -> Callable[[Callable[..., Any]], AsyncView]:
    """Makes a route of a function, sync or async, that returns data or raises `Refused`."""

    def decorate(function: Callable[..., Any]) -> AsyncView:
        call = function if iscoroutinefunction(function) else sync_to_async(function)

        @wraps(function)
        async def view(request: HttpRequest, **route: str) -> HttpResponseBase:
            get_hub()  # so that this process tells the others about what it writes
            try:
                if request.method not in methods:
                    raise Refused("wrong_method", f"This route takes {' or '.join(methods)}.")
                if request.content_type == "multipart/form-data":  # the CSRF check would drain it
                    raise Refused("bad_json", "Send JSON, not a form.")
                if uses_cookies(request) and (
                    rejection := _csrf.process_view(request, HttpResponse, (), {})
                ):
                    return rejection
                body = msgspec.json.encode(await call(request, **route))
            except Refused as refusal:
                return refusal_response(refusal)
            except RequestDataTooBig:
                return refusal_response(Refused("too_large", "That request is too large."))
            except FAILURES as error:
                return refusal_response(unavailable(error))
            headers = {"Cache-Control": "no-store"}
            return HttpResponse(body, "application/json", status, headers=headers)

        return csrf_exempt(view)

    return decorate


def uses_cookies(request: HttpRequest) -> bool:
    """Only a request that sends or asks for the cookie can be forged by another site."""
    if bearer_token(request.headers.get("Authorization", "")):
        return False
    return (
        any(name.startswith(COOKIE) for name in request.COOKIES) or "X-CSRFToken" in request.headers
    )


def body_of(request: HttpRequest, shape: type[T]) -> T:
    return commands.decode(msgspec.json.Decoder(shape), request.body)


def caller(request: HttpRequest) -> Player:
    player = identity.admitted_player(request)
    if player is None:
        raise errors.no_identity()
    return player
