"""The rules of the games: pure functions of a puzzle and its moves."""

from games.rules.options import settle_options
from games.rules.protocol import (
    Appraisal,
    Game,
    Mode,
    Move,
    Option,
    Options,
    Outcome,
    Position,
    Shown,
    Spec,
)
from games.rules.registry import GAMES, find_game, find_mode, shows_answer, start

__all__ = [
    "GAMES",
    "Appraisal",
    "Game",
    "Mode",
    "Move",
    "Option",
    "Options",
    "Outcome",
    "Position",
    "Shown",
    "Spec",
    "find_game",
    "find_mode",
    "settle_options",
    "shows_answer",
    "start",
]
