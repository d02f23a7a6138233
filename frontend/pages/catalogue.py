"""The games, modes and options on offer, in the form that pages' scripts read."""

from functools import cache
from random import Random

from msgspec import Struct, structs

from frontend.templatetags.pieces import picture
from frontend.wording import feats_and_losses, is_switch, unusual_choices
from games.play.setups import usual_limit
from games.rules import GAMES, Feat, Game, Mode, Option, Rung, every_mode, settle_options


class OptionInfo(Struct, frozen=True):
    name: str
    label: str
    choices: tuple[int, ...]
    default: int
    is_switch: bool
    unusual: dict[int, str]


class GameInfo(Struct, frozen=True):
    name: str
    title: str
    example: str
    picture: str
    has_bot: bool
    has_coach: bool
    lessons: tuple[str, ...]  # the modes that have one
    wording: dict[str, Feat]
    modes: tuple[Mode, ...]
    modes_off: tuple[Mode, ...]  # a room may still be playing one
    limits: dict[str, int]  # each mode's usual seconds in a match
    options: tuple[OptionInfo, ...]
    ladder: tuple[Rung, ...]


@cache
def catalogue() -> list[GameInfo]:
    return [
        GameInfo(
            name=game.name,
            title=game.title,
            example=_example_answer(game),
            picture=picture(game.name),
            has_bot=game.has_bot,
            has_coach=game.has_coach,
            lessons=tuple(game.lessons),
            wording=feats_and_losses(game.name),
            modes=game.modes,
            modes_off=tuple(mode for mode in every_mode(game) if mode not in game.modes),
            limits={mode.name: usual_limit(game.name, mode.name) for mode in every_mode(game)},
            options=tuple(map(_option_info, game.options)),
            ladder=game.ladder,
        )
        for game in GAMES.values()
    ]


def _option_info(option: Option) -> OptionInfo:
    return OptionInfo(
        **structs.asdict(option), is_switch=is_switch(option), unusual=unusual_choices(option)
    )


def _example_answer(game: Game) -> str:
    """Shows a host how an answer of their own is spelt."""
    return game.generate(game.modes[0].name, settle_options(game, {}), Random(1), ())
