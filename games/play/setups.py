"""Turns what a host asked for into a setup."""

from collections.abc import Container

from msgspec.structs import replace

from games import rules
from games.common.errors import Refused
from games.play.commands import SetupRequest
from games.play.puzzle import PuzzleKind, Setup

# The fields of a request that apply to some puzzles only. The host's form shows just these.
FIELDS: dict[PuzzleKind, tuple[str, ...]] = {
    "daily": ("time_limit", "standing"),
    "archive": ("time_limit", "day"),
    "fresh": ("time_limit", "options"),
    "custom": ("time_limit", "options", "answer"),
    "challenge": ("time_limit", "options", "share"),
}
STANDING_FIELDS = ("standing",)


def read_setup(order: SetupRequest, author: str, blocked: Container[str]) -> Setup:
    game = rules.find_game(order.game)
    mode = rules.find_mode(game, order.mode).name
    options = rules.settle_options(game, {name: int(n) for name, n in order.options.items()})
    fields = FIELDS[order.puzzle]
    if "options" not in fields and options != rules.settle_options(game, {}):
        raise Refused("bad_option", "A daily is the same for everyone, so it takes no options.")
    if order.standing and "standing" not in fields:
        raise Refused("bad_setup", "Only a daily can be followed from day to day.")
    if order.standing and order.time_limit and "time_limit" not in STANDING_FIELDS:
        raise Refused("bad_setup", "A standing round lasts all day, so it takes no time limit.")

    setup = Setup(
        game.name, mode, order.puzzle, options, order.time_limit, order.ranking, order.standing
    )
    match order.puzzle:
        case "archive":
            return replace(setup, day=order.day)
        case "challenge":
            return replace(setup, share=order.share)
        case "custom":
            answer = game.read_answer(mode, options, order.answer or "", blocked)
            return replace(setup, answer=answer, author=author)
    return setup


def for_rematch(setup: Setup) -> Setup:
    return Setup(setup.game, setup.mode, "fresh", setup.options, setup.time_limit, setup.ranking)
