"""The coach's review of the caller's own game."""

import msgspec
from django.db import connection
from django.http import HttpRequest

from frontend.api.endpoint import caller, endpoint
from games.coaching import reviews

PATIENCE = 2  # seconds, after which the caller is told to ask again


@endpoint("GET")
def review(request: HttpRequest, share: str) -> dict[str, msgspec.Raw | None]:
    attempt = reviews.own_attempt(share, caller(request).id)
    if not connection.in_atomic_block:
        connection.close()  # a pooled one is better spent on guesses than on waiting
    found = reviews.review(attempt, PATIENCE)
    return {"review": msgspec.Raw(found) if found else None}
