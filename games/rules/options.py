"""Checks a game's settings against the choices that it offers."""

from collections.abc import Iterable, Mapping

from games.common.errors import Refused
from games.rules.protocol import Game, Options


def one_of(choices: Iterable[object]) -> str:
    """For example "10, 100 or 1000"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def settle_options(game: Game, raw: Mapping[str, int]) -> Options:
    """Every option of the game, with defaults where `raw` is silent."""
    names = [option.name for option in game.options]
    if raw.keys() - names:
        offer = f"no such option. Choose {one_of(names)}" if names else "no options"
        raise Refused("bad_option", f"{game.title} has {offer}.")
    settled = {}
    for option in game.options:
        value = raw.get(option.name, option.default)
        if value not in option.choices:
            raise Refused("bad_option", f"Set {option.name} to {one_of(option.choices)}.")
        settled[option.name] = int(value)
    return settled
