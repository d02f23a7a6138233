"""The JSON that is a game's own."""

from typing import Any

from msgspec import Struct


class Formats(Struct, frozen=True):
    """What the OpenAPI document says of a game. Rows and states come both full and masked."""

    guess: Any = Any  # the type of a guess as programs should send it
    boards: tuple[str, ...] = ()  # if a move must name one
    rows: tuple[Any, ...] = (dict,)
    states: tuple[Any, ...] = (dict,)
    guides: tuple[Any, ...] = (dict,)
    reviews: tuple[Any, ...] = (dict,)
