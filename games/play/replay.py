"""A finished round as the frames that a live viewer would have received."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from games.play import access
from games.play.access import Viewer
from games.play.feed import Feed
from games.play.room import Room
from games.play.table import Table
from games.play.wire import Snapshot, Update


def frames(
    states: Sequence[Room], table: Table, viewer: Viewer, now: int
) -> list[Snapshot | Update]:
    """`states` are the room after each of the round's events, and `table` holds the last."""
    race = table.room.race
    assert race is not None
    assert race.ended is not None
    answer = access.knows_answer(table, viewer, now)
    began, ended = min(race.starts_at, race.ended.at), race.ended.at
    recorded = {state.at for state in states} | {
        step.at for attempt in table.attempts.values() for step in attempt.history()
    }
    times = sorted(time for time in recorded | {began} if began <= time < ended)

    feed = Feed(answer)
    result: list[Snapshot | Update] = []

    def show(room: Room, at: int) -> int | None:
        then = {p: past for p, attempt in table.attempts.items() if (past := attempt.as_at(at))}
        if frame := feed.advance(Table(room, then, table.names), at, [viewer]).get(viewer):
            result.append(replace(frame, at=at))
        return feed.changes_at

    running = [state for state in states if state.running]
    for at, following in pairwise([*times, ended]):
        room = running[max(bisect_right(running, at, key=lambda state: state.at) - 1, 0)]
        ghost_moves_at = show(room, at)
        while ghost_moves_at is not None and ghost_moves_at < following:
            ghost_moves_at = show(room, ghost_moves_at)
    show(table.room, ended)
    return result
