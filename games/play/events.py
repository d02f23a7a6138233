"""The stored format. Tags and fields are forever: add to them, never rename or repurpose them.

Events hold player ids and never names, so that a player can be erased. They hold no hints.
"""

from typing import Literal

from msgspec import Struct

from games.play.puzzle import Puzzle, Setup
from games.rules import Move

SCHEMA_VERSION = 1

EndReason = Literal["finished", "time", "host", "closed"]


class Event(Struct, frozen=True, omit_defaults=True):
    at: int


# An attempt: one player on one puzzle.


class Began(Event, frozen=True, tag="attempt.began"):
    player: str
    puzzle: Puzzle
    clock: int  # when the player's time started, usually before their first guess
    share: str


class Guessed(Event, frozen=True, tag="attempt.guessed"):
    move: Move


class Cleared(Event, frozen=True, tag="attempt.cleared"):
    board: str


class Resigned(Event, frozen=True, tag="attempt.resigned"):
    pass


class Stopped(Event, frozen=True, tag="attempt.stopped"):
    """Ended by something other than the player, such as the end of its round."""


Step = Began | Guessed | Cleared | Resigned | Stopped


class Adopted(Event, frozen=True, tag="attempt.adopted"):
    """The player's attempt is now one that they began earlier as a guest."""

    player: str
    history: tuple[Step, ...]


class Superseded(Event, frozen=True, tag="attempt.superseded"):
    """A guest's attempt no longer counts under the guest's id."""

    heir: str


AttemptEvent = Step | Adopted | Superseded


# A room: who races on what.


class Club(Struct, frozen=True, omit_defaults=True):
    """All that a room carries from one round to the next."""

    code: str
    watch: str
    creator: str
    keeper: str  # has the host role back on return: the creator, or whoever they handed it to
    host: str | None
    members: tuple[str, ...]
    sitting_out: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    score: dict[str, int] = {}
    scored: tuple[str, ...] = ()  # recent dailies, which give no points a second time
    solo: bool = False
    locked: bool = False
    listed: bool = False
    open_boards: bool = False
    follows: Setup | None = None
    follows_until: int = 0  # when the followed daily's day ends


class Opened(Event, frozen=True, tag="room.opened"):
    club: Club
    setup: Setup


class RoundOpened(Event, frozen=True, tag="room.round_opened"):
    """A room is loaded from its latest one of these, so its age costs nothing."""

    club: Club
    setup: Setup
    number: int


class Configured(Event, frozen=True, tag="room.configured"):
    setup: Setup


class Joined(Event, frozen=True, tag="room.joined"):
    player: str


class Left(Event, frozen=True, tag="room.left"):
    player: str


class Removed(Event, frozen=True, tag="room.removed"):
    player: str
    banned: bool


class BansLifted(Event, frozen=True, tag="room.bans_lifted"):
    pass


class SatOut(Event, frozen=True, tag="room.sat_out"):
    player: str


class Entered(Event, frozen=True, tag="room.entered"):
    """The player will race, and their clock starts if the round is running."""

    player: str


class Merged(Event, frozen=True, tag="room.merged"):
    guest: str
    heir: str
    forfeit: int = 0  # points from second goes at rounds that both raced


class HostChanged(Event, frozen=True, tag="room.host_changed"):
    host: str | None
    for_good: bool = False


class SettingsChanged(Event, frozen=True, tag="room.settings_changed"):
    locked: bool
    listed: bool
    open_boards: bool
    standing: bool


class WatchLinkReplaced(Event, frozen=True, tag="room.watch_link_replaced"):
    watch: str


class RoundStarted(Event, frozen=True, tag="room.round_started"):
    key: str
    puzzle: Puzzle
    starts_at: int
    racers: tuple[str, ...]
    ghosts: tuple[str, ...] = ()


class Placed(Struct, frozen=True):
    player: str
    seq: int  # how much of their attempt belongs to this round
    won: bool
    points: int


class RoundEnded(Event, frozen=True, tag="room.round_ended"):
    reason: EndReason
    placings: tuple[Placed, ...]  # everyone with an attempt, best first


class Closed(Event, frozen=True, tag="room.closed"):
    pass


RoomEvent = (
    Opened
    | RoundOpened
    | Configured
    | Joined
    | Left
    | Removed
    | BansLifted
    | SatOut
    | Entered
    | Merged
    | HostChanged
    | SettingsChanged
    | WatchLinkReplaced
    | RoundStarted
    | RoundEnded
    | Closed
)
