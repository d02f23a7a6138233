"""What a game provides. Nothing outside its own module branches on a game's name."""

from collections.abc import Container, Mapping, Sequence
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from games.rules.feats import Feat
from games.rules.lessons import Course
from games.rules.moves import Move

Outcome = Literal["won", "lost"]
Options = dict[str, int]


class Spec(Struct, frozen=True):
    """All that decides a puzzle's hints. It is stored in events."""

    game: str
    mode: str
    answer: str
    options: Options
    rules: int


class Mode(Struct, frozen=True):
    name: str
    title: str
    summary: str
    shows_answer: bool = False


class Option(Struct, frozen=True):
    """A setting for free play and rooms. The choices 0 and 1 make a switch."""

    name: str
    label: str
    choices: tuple[int, ...]
    default: int


class Shown(Struct, frozen=True):
    """A position as one audience may see it, ready to encode as JSON."""

    rows: tuple[Struct, ...]
    state: Struct | None


class Appraisal(Struct, frozen=True):
    """What the solver makes of a puzzle, for the editor who schedules it."""

    difficulty: Literal["easy", "medium", "hard"]
    reason: str
    example: tuple[Move, ...]


class Position(Protocol):
    """An immutable moment in one player's game. Its properties cost nothing to read twice."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def guesses(self) -> int:
        """Guesses spent, cleared ones included."""

    @property
    def progress(self) -> int:
        """Ranks players who have not won, highest first. It follows from the masked rows."""

    @property
    def feat(self) -> Literal["board", "solved", "drawn"] | None:
        """What the last move achieved: the game's first solved board, or a way to win."""

    @property
    def full(self) -> Shown: ...

    @property
    def masked(self) -> Shown:
        """Colours only: no letters, coordinates, distances or answer."""

    def admit(self, guess: object, board: str | None) -> Move:
        """Clean a guess as it was sent, or raise `Refused`. Only this reads the dictionary."""

    def play(self, move: Move) -> "Position": ...

    def admit_clear(self, board: str) -> None:
        """Raise `Refused` unless this board may be wiped."""

    def clear(self, board: str) -> "Position": ...


class Game(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def version(self) -> int:
        """The rules version that new puzzles record."""

    @property
    def modes(self) -> tuple[Mode, ...]:
        """The default comes first."""

    @property
    def options(self) -> tuple[Option, ...]: ...

    @property
    def feats(self) -> tuple[Feat, ...]: ...

    @property
    def course(self) -> Course: ...

    def read_answer(
        self, mode: str, options: Mapping[str, int], text: str, blocked: Container[str]
    ) -> str:
        """The clean spelling of an answer that a person typed, or `Refused` with the reason."""

    def generate(
        self, mode: str, options: Mapping[str, int], random: Random, avoid: Container[str]
    ) -> str:
        """A valid answer, none of whose `parts` is in `avoid`."""

    def parts(self, answer: str) -> frozenset[str]:
        """The pieces of an answer that each give something away: its words, or the point."""

    def start(self, spec: Spec) -> Position: ...

    def share_grid(self, masked: Shown) -> str:
        """The rows as lines of emoji."""

    def appraise(self, spec: Spec) -> Appraisal: ...

    def coach(self, spec: Spec, moves: Sequence[Move]) -> Struct:
        """A review of a finished game. It gives the answer away."""
