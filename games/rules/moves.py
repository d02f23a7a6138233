"""What a player does to a position."""

from msgspec import Struct


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """A guess in its clean form. It is stored in events."""

    guess: str | tuple[int, ...]
    board: str | None = None


class Act(Struct, frozen=True):
    """One of the game's own actions, done to one of its boards."""

    action: str
    board: str
