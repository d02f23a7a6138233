"""The one projection that adds up instead of replacing, so each event must reach it only once."""

from collections.abc import Iterable

from games import clock
from games.models import Placing, Tally
from games.play import events
from games.play.room import Room
from games.store.upsert import Fields


def is_repeat(placings: Iterable[events.Placed | Placing]) -> bool:
    """Only a daily that the room has already scored leaves a winner without points."""
    return any(placed.won and not placed.points for placed in placings)


def count_round(rows: dict[object, Fields], ended: events.RoundEnded, room: Room) -> None:
    assert room.race is not None
    if room.club.solo or is_repeat(ended.placings):
        return
    for period in (Tally.week_of(clock.day_of(room.race.starts_at)), Tally.ALL_TIME):
        for place, placed in enumerate(ended.placings, start=1):
            key = {"room_id": room.code, "period": period, "player_id": placed.player}
            row = rows.setdefault(tuple(key.values()), key | {"rounds": 0, "wins": 0, "points": 0})
            row["rounds"] += 1
            row["wins"] += placed.won and place == 1
            row["points"] += placed.points
