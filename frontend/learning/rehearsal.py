"""Plays an example by the real rules and views, in memory: nothing reaches the log."""

from collections.abc import Iterable, Mapping

from games.play import attempt, events, room
from games.play.access import Viewer
from games.play.loaded import LoadedRoom
from games.play.puzzle import Puzzle, Setup
from games.play.view import view
from games.play.wire import View
from games.rules import GAMES, Act, Move, Spec, settle_options

LEARNER = "learner"


def rehearse(
    game: str,
    mode: str,
    answer: str,
    moves: Iterable[Move | Act],
    options: Mapping[str, int] | None = None,
) -> list[View]:
    """What a lone player sees at the start, and after each move."""
    settled = settle_options(GAMES[game], options or {})
    puzzle = Puzzle("example", Spec(game, mode, answer, settled, GAMES[game].version))
    first = events.Checkpoint("", "", LEARNER, LEARNER, LEARNER, (LEARNER,), solo=True)
    lobby = room.evolve(None, events.Opened(0, first, Setup(game, mode, "fresh", settled)), 1)
    racing = room.evolve(lobby, events.RoundStarted(0, "", puzzle, 0, (LEARNER,), ()), 2)

    states = [attempt.evolve(None, events.Began(0, LEARNER, puzzle, 0, ""), 1)]
    for move in moves:
        step = _step(states[-1], move)
        states.append(attempt.evolve(states[-1], step, len(states) + 1))
    viewer, names = Viewer(LEARNER, "room"), {LEARNER: "You"}
    return [view(LoadedRoom(racing, {LEARNER: state}, names), viewer, 0) for state in states]


def _step(state: attempt.Attempt, move: Move | Act) -> events.Guessed | events.Cleared:
    if isinstance(move, Act):
        state.position.admit_clear(move.board)
        return events.Cleared(0, move.board)
    return events.Guessed(0, state.position.admit(move.guess, move.board))
