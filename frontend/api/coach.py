"""The coach's review of a game."""

import msgspec
from django.db import connection

from frontend.api.endpoint import endpoint
from frontend.api.schemas import AnyReview
from games.coaching import reviews
from games.models import Player

PATIENCE = 2  # seconds, after which the caller is told to ask again


class Coaching(msgspec.Struct, frozen=True):
    review: AnyReview


@endpoint("GET")
def review(player: Player, share: str) -> Coaching:
    """The coach's review of the caller's or a pupil's finished game. Ask again while it is null."""
    attempt = reviews.attempt_for(share, player.id)
    if not connection.in_atomic_block:
        connection.close()  # a pooled one is better spent on guesses than on waiting
    found = reviews.review(attempt, PATIENCE)
    return Coaching(msgspec.Raw(found) if found else None)
