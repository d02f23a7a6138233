"""The rules of the games: pure functions of a puzzle and its moves."""

from games.rules.feats import SOLVED, Feat
from games.rules.moves import Act, Move
from games.rules.options import settle_options
from games.rules.protocol import (
    Appraisal,
    Game,
    Mode,
    Option,
    Options,
    Outcome,
    Position,
    Shown,
    Spec,
)
from games.rules.registry import GAMES, find_game, find_mode, install, shows_answer, start

__all__ = [
    "GAMES",
    "SOLVED",
    "Act",
    "Appraisal",
    "Feat",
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
    "install",
    "settle_options",
    "shows_answer",
    "start",
]
