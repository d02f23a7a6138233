"""Plays a game's lessons and examples out for the page."""

from functools import cache

from msgspec import Struct

from frontend.learning.rehearsal import rehearse
from games.play.wire import View
from games.rules import GAMES, Act, Move
from games.rules.lessons import Example, Note


class Stage(Struct, frozen=True):
    """A moment of a tutorial: the board, what to make of it, and the next move if there is one."""

    view: View
    notes: tuple[Note, ...]
    ask: str
    move: Move | Act | None = None
    clue: str | None = None


@cache
def examples(game: str) -> dict[str, object]:
    return {
        name: rehearse(game, each.mode, each.answer, each.moves, each.options)[-1]
        if isinstance(each, Example)
        else each
        for name, each in GAMES[game].course.examples.items()
    }


@cache
def stages(game: str, mode: str) -> list[Stage]:
    lesson = GAMES[game].course.lessons[mode]
    views = rehearse(game, mode, lesson.answer, lesson.moves)[len(lesson.opening) :]
    notes = [lesson.welcome, *(step.notes for step in lesson.steps)]
    asking = [
        Stage(view, said, step.ask, step.move, step.clue)
        for view, said, step in zip(views, notes, lesson.steps, strict=False)
    ]
    return [*asking, Stage(views[-1], notes[-1], lesson.farewell)]
