"""One player's game of Tarsierdle."""

from typing import Literal, cast

from msgspec import Struct

from games.common.errors import Refused
from games.rules import Move, Outcome, Shown
from games.rules.typed import fold
from games.tarsierdle.board import LAYOUTS, Board, MaskedBoard, make_board
from games.tarsierdle.dictionary import read_word
from games.tarsierdle.marks import mark
from games.tarsierdle.shapes import Shape

DRAW_GUESSES = 60


class Row(Struct, frozen=True):
    board: str
    guess: str
    marks: str


class MaskedRow(Struct, frozen=True):
    board: str
    marks: str


class State(Struct, frozen=True):
    """`can_draw` says that the marks fit a face; in `draw`, clearing a board can restore it."""

    boards: dict[str, MaskedBoard]
    can_solve: bool
    can_draw: bool
    guesses_left: int


class Face(Struct, frozen=True):
    """`progress` counts boards solved in `classic`, and parts of one face drawn in `draw`."""

    classic: bool
    boards: dict[str, Board]
    guesses: int
    progress: int
    outcome: Outcome | None
    feat: Literal["board", "solved", "drawn"] | None
    full: Shown
    masked: Shown

    def admit(self, guess: object, board: str | None) -> Move:
        chosen = self._find(board)
        layout = LAYOUTS[chosen.name]
        if not chosen.rows_left:
            advice = "Pick another board." if self.classic else "Clear it to draw again."
            raise Refused("board_closed", f"The {layout.title} is {chosen.masked.status}. {advice}")
        if not isinstance(guess, str):
            raise Refused("bad_guess", f"A guess is a word of {layout.letters} letters.")
        return Move(read_word(guess, layout, "bad_guess", always=chosen.answer), chosen.name)

    def play(self, move: Move) -> "Face":
        name, guess = cast(str, move.board), cast(str, move.guess)
        board = self.boards[name]
        marks = mark(guess, board.answer)
        return _judge(
            {**self.boards, name: board.after(guess, marks)},
            (*self.full.rows, Row(name, guess, marks)),
            (*self.masked.rows, MaskedRow(name, marks)),
            self.guesses + 1,
            self.progress,
        )

    def admit_clear(self, board: str) -> None:
        if self.classic:
            raise Refused("cannot_clear", "Boards can be cleared only in Draw mode.")
        if not self._find(board).marks:
            raise Refused("board_empty", "That board is already empty.")

    def clear(self, board: str) -> "Face":
        name = fold(board, "no_such_board")
        kept = [i for i, row in enumerate(self.full.rows) if cast(Row, row).board != name]
        return _judge(
            {**self.boards, name: make_board(name, self.boards[name].answer, self.classic)},
            tuple(self.full.rows[i] for i in kept),
            tuple(self.masked.rows[i] for i in kept),
            self.guesses,
            self.progress,
        )

    def _find(self, name: str | None) -> Board:
        if self.outcome:
            raise Refused("finished", "This game is over.")
        board = self.boards.get(fold(name, "no_such_board")) if isinstance(name, str) else None
        if board is None:
            raise Refused("no_such_board", "Choose a board: left, right or smile.")
        return board


def blank_face(answer: str, classic: bool) -> Face:
    words = zip(LAYOUTS, answer.split(), strict=True)
    return _judge({name: make_board(name, word, classic) for name, word in words}, (), (), 0, 0)


def _judge(
    boards: dict[str, Board],
    rows: tuple[Struct, ...],
    masked_rows: tuple[Struct, ...],
    guesses: int,
    progress_before: int,
) -> Face:
    left, right, smile = boards.values()
    classic = smile.classic
    statuses = (left.masked.status, right.masked.status, smile.masked.status)
    parts = _face_parts(left.masked.shapes, right.masked.shapes, smile.masked.shapes)
    if classic:
        progress = statuses.count("solved")
        guesses_left = left.rows_left + right.rows_left + smile.rows_left
    else:
        progress, guesses_left = parts, DRAW_GUESSES - guesses

    outcome: Outcome | None = None if guesses_left else "lost"
    feat: Literal["board", "solved", "drawn"] | None = None
    if parts == len(boards):
        outcome, feat = "won", "drawn"
    elif progress == len(boards):
        outcome, feat = "won", "solved"
    elif classic and progress and not progress_before:
        feat = "board"

    can_solve = classic and "full" not in statuses
    fits = _face_parts(left.prospects, right.prospects, smile.prospects) == len(boards)
    ways = (can_solve, fits and outcome != "lost", guesses_left)
    full = Shown(rows, State({name: b.full for name, b in boards.items()}, *ways))
    masked = Shown(masked_rows, State({name: b.masked for name, b in boards.items()}, *ways))
    return Face(classic, boards, guesses, progress, outcome, feat, full, masked)


def _face_parts(left: tuple[Shape, ...], right: tuple[Shape, ...], smile: tuple[Shape, ...]) -> int:
    """How many of these belong to one face: eyes of different kinds count as one."""
    eyes = bool(left or right) if set(left).isdisjoint(right) else 2
    return eyes + bool(smile)
