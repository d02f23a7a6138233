"""What clients and the server itself may ask for."""

from datetime import date
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from games.play.puzzle import PuzzleKind, Ranking
from games.rules import Refused

T = TypeVar("T")

# PostgreSQL cannot store NUL.
CommandId = Annotated[str, Meta(min_length=1, max_length=128, pattern="^[^\\x00]*$")]
Emoji = Literal["👏", "🔥", "😮", "😂", "😭", "❤️"]


class SetupOrder(Struct, frozen=True):
    """A setup as it was asked for. `setups.read_setup` checks it."""

    game: str
    mode: str | None = None
    puzzle: PuzzleKind = "daily"
    options: dict[str, int | bool] = {}
    time_limit: Annotated[int, Meta(ge=10, le=86_400)] | None = None
    ranking: Ranking = "time"
    standing: bool = False
    day: date | None = None
    answer: str | None = None
    share: str | None = None


class Request(Struct, frozen=True, kw_only=True):
    """A command from a client. The server leaves `id` empty when it acts for one."""

    id: CommandId


class Join(Request, frozen=True, tag="join"):
    pass


class Leave(Request, frozen=True, tag="leave"):
    pass


class SitOut(Request, frozen=True, tag="sit_out"):
    pass


class Play(Request, frozen=True, tag="play"):
    pass


class Guess(Request, frozen=True, tag="guess"):
    guess: Any
    board: str | None = None
    round: int | None = None


class Clear(Request, frozen=True, tag="clear"):
    board: str
    round: int | None = None


class Resign(Request, frozen=True, tag="resign"):
    round: int | None = None


class Rematch(Request, frozen=True, tag="rematch"):
    pass


class Configure(Request, frozen=True, tag="configure"):
    setup: SetupOrder


class Start(Request, frozen=True, tag="start"):
    countdown: Annotated[float, Meta(ge=0, le=10)] = 3


class End(Request, frozen=True, tag="end"):
    pass


class Settings(Request, frozen=True, tag="settings"):
    locked: bool | None = None
    listed: bool | None = None
    open_boards: bool | None = None
    standing: Literal[False] | None = None


class Remove(Request, frozen=True, tag="remove"):
    player: str
    ban: bool = False


class LiftBans(Request, frozen=True, tag="lift_bans"):
    pass


class HandOver(Request, frozen=True, tag="hand_over"):
    player: str


class NewWatchLink(Request, frozen=True, tag="new_watch_link"):
    pass


class React(Request, frozen=True, tag="react"):
    emoji: Emoji


class Ping(Request, frozen=True, tag="ping"):
    pass


MoveCommand = Guess | Clear | Resign
SeatCommand = Join | Leave | SitOut | Play | Rematch
HostCommand = Configure | Start | End | Settings | Remove | LiftBans | HandOver | NewWatchLink
Stored = MoveCommand | SeatCommand | HostCommand
Fleeting = React | Ping


# The server's own commands, which no client can send.


class Open(Struct, frozen=True):
    setup: SetupOrder
    solo: bool


class Settle(Struct, frozen=True):
    """Append the round's ending if it is overdue."""


class Visit(Struct, frozen=True):
    """Open the new day's standing round if it is due."""


class PassHost(Struct, frozen=True):
    """Make the actor host, unless the role has moved since `away` was seen to hold it."""

    away: str | None


class Close(Struct, frozen=True):
    pass


class TakeSeat(Struct, frozen=True):
    """The actor takes over the seat that they had as `guest`."""

    guest: str
    forfeit: int = 0


class TakeAttempt(Struct, frozen=True):
    """The actor takes over the attempt that they made as `guest`."""

    guest: str
    puzzle: str


RoomCommand = SeatCommand | HostCommand | Settle | Visit | PassHost | Close | TakeSeat
Command = MoveCommand | RoomCommand | Open | TakeAttempt

_commands: msgspec.json.Decoder[Stored | Fleeting] = msgspec.json.Decoder(Stored | Fleeting)
_ids = msgspec.json.Decoder(Request)


def decode(decoder: msgspec.json.Decoder[T], body: bytes | str) -> T:
    try:
        return decoder.decode(body)
    except msgspec.ValidationError as error:
        raise Refused("bad_request", f"{str(error)[:200]}.") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refused("bad_json", "That is not valid JSON.") from None


def read_command(body: bytes | str) -> Stored | Fleeting:
    return decode(_commands, body)


def read_id(body: bytes | str) -> str | None:
    """The id of a command that could not be read, so that its refusal can name it."""
    try:
        return decode(_ids, body).id
    except Refused:
        return None
