"""What a player does to a position."""

from msgspec import Struct

HINT = "hint"


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """A guess in its clean form. It is stored in events."""

    guess: str | tuple[int, ...]
    board: str | None = None


class Act(Struct, frozen=True, omit_defaults=True):
    """`HINT` or one of the game's own actions, done to one of its boards."""

    action: str
    board: str
    target: str | None = None  # what a hint is to help with, in the game's own terms


class Hint(Struct, frozen=True):
    """Help that costs time. It is stored in events, so that it never has to be found again."""

    cost: int  # milliseconds
    note: dict[str, str]
