"""The games on offer, found by name."""

from collections.abc import Iterable
from importlib import import_module

from games.common.errors import Refused
from games.rules.options import one_of
from games.rules.protocol import Game, Mode, Position, Spec
from games.rules.typed import fold

GAMES: dict[str, Game] = {}


def install(packages: Iterable[str]) -> None:
    """Offer the game of each package, which lists the versions of its rules as `RULES`."""
    for package in packages:
        for game in import_module(package).RULES:
            GAMES[game.name] = game


def find_game(name: str) -> Game:
    game = GAMES.get(fold(name, "unknown_game"))
    if game is None:
        raise Refused("unknown_game", f"There is no such game. Choose {one_of(GAMES)}.")
    return game


def find_mode(game: Game, name: str | None) -> Mode:
    """The mode of that name, or the game's default for None."""
    if name is None:
        return game.modes[0]
    modes = {mode.name: mode for mode in game.modes}
    mode = modes.get(fold(name, "unknown_mode"))
    if mode is None:
        raise Refused("unknown_mode", f"{game.title} has no such mode. Choose {one_of(modes)}.")
    return mode


def shows_answer(spec: Spec) -> bool:
    return any(mode.shows_answer for mode in GAMES[spec.game].modes if mode.name == spec.mode)


def start(spec: Spec) -> Position:
    """The position before the first guess."""
    return GAMES[spec.game].start(spec)
