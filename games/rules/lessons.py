"""What a game teaches, as data. The site plays it out by the real rules."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from games.rules.moves import Act, Move


class Note(Struct, frozen=True):
    """A remark on the row just played, shown beside the tiles in `columns`.

    One that has columns opens with their hint's name. Tests hold its words to the rules.
    """

    text: str
    columns: tuple[int, ...] = ()


class Exercise(Struct, frozen=True):
    """A move to make, and what it shows. With a `clue` the learner works the move out."""

    ask: str
    move: Move | Act
    notes: tuple[Note, ...]
    clue: str | None = None


class Lesson(Struct, frozen=True):
    """A mode's tutorial. The moves of its `opening` are on the board when it starts.

    `alike` gives groups of guesses that get the same hints. A step takes any in its move's group.
    """

    answer: str
    welcome: tuple[Note, ...]
    steps: tuple[Exercise, ...]
    farewell: str
    opening: tuple[Move, ...] = ()
    alike: Callable[["Lesson"], Sequence[Sequence[str]]] | None = None

    @property
    def moves(self) -> tuple[Move | Act, ...]:
        return (*self.opening, *(step.move for step in self.steps))


class Example(Struct, frozen=True):
    """A picture's data in the manual, which its script is given as the view after these moves."""

    mode: str
    answer: str
    moves: tuple[Move | Act, ...]
    options: dict[str, int] = {}
