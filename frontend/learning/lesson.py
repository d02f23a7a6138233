"""The shape of a course."""

from msgspec import Struct

from games.rules import Move


class Clear(Struct, frozen=True):
    board: str


class Note(Struct, frozen=True):
    """A remark on the row just played, shown beside the tiles in `columns`.

    One that has columns opens with their hint's name. Tests hold its words to the rules.
    """

    text: str
    columns: tuple[int, ...] = ()


class Step(Struct, frozen=True):
    """A move to make, and what it shows. With a `clue` the learner works the move out."""

    ask: str
    move: Move | Clear
    notes: tuple[Note, ...]
    clue: str | None = None


class Lesson(Struct, frozen=True):
    """A mode's tutorial. The moves of its `opening` are on the board when it starts."""

    answer: str
    welcome: tuple[Note, ...]
    steps: tuple[Step, ...]
    farewell: str
    opening: tuple[Move, ...] = ()

    @property
    def moves(self) -> tuple[Move | Clear, ...]:
        return (*self.opening, *(step.move for step in self.steps))


class Course(Struct, frozen=True):
    """A lesson for each mode, and by name the data of the manual's pictures."""

    lessons: dict[str, Lesson]
    examples: dict[str, object]
