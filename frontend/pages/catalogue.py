"""The games, modes and options on offer, in the form that pages' scripts read."""

from functools import cache
from random import Random
from typing import Any

import msgspec

from frontend.templatetags.pieces import picture
from games.rules import GAMES, Game, settle_options


@cache
def catalogue() -> list[dict[str, Any]]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "example": _example_answer(game),
            "picture": picture(game.name),
            "feats": msgspec.to_builtins(game.feats),
            "modes": msgspec.to_builtins(game.modes),
            "options": msgspec.to_builtins(game.options),
        }
        for game in GAMES.values()
    ]


def _example_answer(game: Game) -> str:
    """Shows a host how an answer of their own is spelt."""
    return game.generate(game.modes[0].name, settle_options(game, {}), Random(1), ())
