"""The games, modes and options on offer, in the form that pages' scripts read."""

from functools import cache
from random import Random

from msgspec import Struct

from frontend.templatetags.pieces import picture
from games.rules import GAMES, Feat, Game, Mode, Option, settle_options


class GameInfo(Struct, frozen=True):
    name: str
    title: str
    example: str
    picture: str
    has_coach: bool
    lessons: tuple[str, ...]  # the modes that have one
    feats: tuple[Feat, ...]
    modes: tuple[Mode, ...]
    options: tuple[Option, ...]


@cache
def catalogue() -> list[GameInfo]:
    return [
        GameInfo(
            name=game.name,
            title=game.title,
            example=_example_answer(game),
            picture=picture(game.name),
            has_coach=game.has_coach,
            lessons=tuple(game.lessons),
            feats=game.feats,
            modes=game.modes,
            options=game.options,
        )
        for game in GAMES.values()
    ]


def _example_answer(game: Game) -> str:
    """Shows a host how an answer of their own is spelt."""
    return game.generate(game.modes[0].name, settle_options(game, {}), Random(1), ())
