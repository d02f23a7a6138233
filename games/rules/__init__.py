"""The rules of the games: pure functions of a puzzle and its moves."""

from games.rules.bots import LEVELS, Bot, Level, Par, Rung, Turn
from games.rules.feats import SOLVED, Feat, Gallery
from games.rules.moves import Act, Move
from games.rules.options import settle_options
from games.rules.protocol import (
    Action,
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
from games.rules.registry import (
    ACTIONS,
    GAMES,
    find_action,
    find_game,
    find_mode,
    find_rung,
    find_version,
    install,
    rules_of,
    shows_answer,
    start,
)

__all__ = [
    "ACTIONS",
    "GAMES",
    "LEVELS",
    "SOLVED",
    "Act",
    "Action",
    "Appraisal",
    "Bot",
    "Feat",
    "Gallery",
    "Game",
    "Level",
    "Mode",
    "Move",
    "Option",
    "Options",
    "Outcome",
    "Par",
    "Position",
    "Rung",
    "Shown",
    "Spec",
    "Turn",
    "find_action",
    "find_game",
    "find_mode",
    "find_rung",
    "find_version",
    "install",
    "rules_of",
    "settle_options",
    "shows_answer",
    "start",
]
