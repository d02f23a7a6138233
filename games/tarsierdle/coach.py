"""The review of a finished game of Tarsierdle."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from games.rules import Move
from games.tarsierdle.board import LAYOUTS
from games.tarsierdle.drawing import Sketch, draw_face
from games.tarsierdle.marks import mark
from games.tarsierdle.solver import candidates, still_possible

MOST_LISTED = 12


class Step(Struct, frozen=True):
    """One guess, with the number of words possible `before` it and their `count` after it.

    `words` lists up to 12 of those left, alphabetically, and the answer is always one.
    """

    guess: str
    marks: str
    before: int
    count: int
    words: tuple[str, ...]


class BoardReview(Struct, frozen=True):
    """A board's guesses, among `total` possible answers: the everyday words and its own.

    `steps` is empty in `draw`, where the answer was in view. `sketch` holds words that would
    have drawn this part of the face, and their marks; it is null if no face can be drawn.
    """

    answer: str
    total: int
    steps: tuple[Step, ...]
    sketch: Sketch | None


class Review(Struct, frozen=True, tag_field="kind", tag="review"):
    """`boards` has the keys `left`, `right` and `smile`."""

    boards: dict[str, BoardReview]


def review(answer: str, classic: bool, moves: Sequence[Move]) -> Review:
    face = draw_face(answer, classic) or {}
    boards = {}
    for name, word in zip(LAYOUTS, answer.split(), strict=True):
        guesses = [cast(str, move.guess) for move in moves if classic and move.board == name]
        total = len(candidates(word))
        boards[name] = BoardReview(word, total, _steps(word, guesses), face.get(name))
    return Review(boards)


def _steps(answer: str, guesses: list[str]) -> tuple[Step, ...]:
    steps = []
    words = candidates(answer)
    for guess in guesses:
        left = still_possible(guess, answer, words)
        others = [word for word in left if word != answer][: MOST_LISTED - 1]
        listed = tuple(sorted([answer, *others]))
        steps.append(Step(guess, mark(guess, answer), len(words), len(left), listed))
        words = left
    return tuple(steps)
