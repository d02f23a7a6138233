"""Plays a game's lessons and examples out for the page."""

from functools import cache

from msgspec import Struct

from games.play.rehearsal import rehearse
from games.play.wire import View
from games.rules import GAMES, Act, Move, Spec, settle_options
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
        name: _view(game, each) if isinstance(each, Example) else each
        for name, each in GAMES[game].examples.items()
    }


def _view(game: str, example: Example) -> View:
    options = settle_options(GAMES[game], example.options)
    spec = Spec(game, example.mode, example.answer, options, GAMES[game].version)
    return rehearse(spec, example.moves)


@cache
def stages(game: str, mode: str) -> list[Stage]:
    lesson = GAMES[game].lessons[mode]
    views = [
        _view(game, Example(mode, lesson.answer, lesson.moves[:made]))
        for made in range(len(lesson.opening), len(lesson.moves) + 1)
    ]
    notes = [lesson.welcome, *(step.notes for step in lesson.steps)]
    asking = [
        Stage(view, said, step.ask, step.move, step.clue)
        for view, said, step in zip(views, notes, lesson.steps, strict=False)
    ]
    return [*asking, Stage(views[-1], notes[-1], lesson.farewell)]
