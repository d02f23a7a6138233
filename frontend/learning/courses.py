"""Finds a game's course, and plays its lessons out for the page."""

from functools import cache
from importlib import import_module

from msgspec import Struct

from frontend.learning.lesson import Clear, Course, Note
from frontend.learning.rehearsal import rehearse
from games.play.wire import View
from games.rules import Move


class Stage(Struct, frozen=True):
    """A moment of a tutorial: the board, what to make of it, and the next move if there is one."""

    view: View
    notes: tuple[Note, ...]
    ask: str
    move: Move | Clear | None = None
    clue: str | None = None


def course(game: str) -> Course:
    found: Course = import_module(f"{__package__}.{game}").COURSE
    return found


@cache
def stages(game: str, mode: str) -> list[Stage]:
    lesson = course(game).lessons[mode]
    views = rehearse(game, mode, lesson.answer, lesson.moves)[len(lesson.opening) :]
    notes = [lesson.welcome, *(step.notes for step in lesson.steps)]
    asking = [
        Stage(view, said, step.ask, step.move, step.clue)
        for view, said, step in zip(views, notes, lesson.steps, strict=False)
    ]
    return [*asking, Stage(views[-1], notes[-1], lesson.farewell)]
