"""An editor's game on a scheduled puzzle. It is replayed from its moves, and never stored."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from games import rules
from games.rules import Position, Spec

MOST_MOVES = 200


class Guess(Struct, frozen=True, tag="guess"):
    guess: Any
    board: str | None = None


class Clear(Struct, frozen=True, tag="clear"):
    board: str


class Script(Struct, frozen=True):
    moves: Annotated[list[Guess | Clear], Meta(max_length=MOST_MOVES)]


class Scene(Struct, frozen=True):
    """The parts of a card and a view that a board draws."""

    status: str
    ending: str | None
    rows: tuple[Struct, ...]
    state: Struct | None
    guesses: int
    answer: str | None


def play(spec: Spec, moves: Sequence[Guess | Clear]) -> Scene:
    position = rules.start(spec)
    for move in moves:
        if isinstance(move, Guess):
            position = position.play(position.admit(move.guess, move.board))
        else:
            position.admit_clear(move.board)
            position = position.clear(move.board)
    return _scene(spec, position)


def example(spec: Spec) -> Scene:
    """The solver's game: a face with the words that draw it, or a path to the point."""
    position = rules.start(spec)
    for move in rules.GAMES[spec.game].appraise(spec).example:
        position = position.play(move)
    return _scene(spec, position)


def _scene(spec: Spec, position: Position) -> Scene:
    outcome, shown = position.outcome, position.full
    ending = {"won": position.feat, "lost": "exhausted", None: None}[outcome]
    answer = spec.answer if outcome else None
    return Scene(outcome or "playing", ending, shown.rows, shown.state, position.guesses, answer)
