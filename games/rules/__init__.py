"""The rules of the games: pure functions of a puzzle and its moves."""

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
    find_version,
    install,
    rules_of,
    shows_answer,
    start,
)

__all__ = [
    "ACTIONS",
    "GAMES",
    "SOLVED",
    "Act",
    "Action",
    "Appraisal",
    "Feat",
    "Gallery",
    "Game",
    "Mode",
    "Move",
    "Option",
    "Options",
    "Outcome",
    "Position",
    "Shown",
    "Spec",
    "find_action",
    "find_game",
    "find_mode",
    "find_version",
    "install",
    "rules_of",
    "settle_options",
    "shows_answer",
    "start",
]
