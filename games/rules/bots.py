"""A game's computer player. It is given what a person would see, and never the puzzle."""

from typing import TYPE_CHECKING, Literal, Protocol, get_args

from msgspec import Struct

from games.rules.moves import Act, Move

if TYPE_CHECKING:
    from games.rules.protocol import Shown

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Turn(Struct, frozen=True):
    pause: int  # milliseconds since its last turn, spent thinking and typing
    move: Move | Act | None  # None gives up


class Bot(Protocol):
    """Plays one game, and may remember it.

    Rivals see its colours, which would be free hints if they could tell what it guessed. So even
    its first guess should depend on the `Random` that it was made with.
    """

    def turn(self, seen: "Shown") -> Turn: ...


class Par(Struct, frozen=True):
    """A daily as people play it, for choosing ghosts."""

    seconds: int  # a usual time
    fewest_guesses: int  # a win in fewer suggests that the answer was known


class Rung(Struct, frozen=True):
    """One level of a game's ladder. Its name is stored in events."""

    name: str
    title: str
    summary: str
    mode: str
    options: dict[str, int]
    bot: Level
