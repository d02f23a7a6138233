"""The one projection that adds up instead of replacing, so each event must reach it only once."""

from collections.abc import Iterable
from typing import Any

from django.db import connection

from games import clock
from games.models import Tally
from games.play import events
from games.play.room import Room

ADD = """
    INSERT INTO games_tally (room_id, period, player_id, rounds, wins, points)
    VALUES (%(room_id)s, %(period)s, %(player_id)s, %(rounds)s, %(wins)s, %(points)s)
    ON CONFLICT (room_id, period, player_id) DO UPDATE SET
        rounds = games_tally.rounds + excluded.rounds,
        wins = games_tally.wins + excluded.wins,
        points = games_tally.points + excluded.points"""


def count_round(rows: dict[object, dict[str, Any]], ended: events.RoundEnded, room: Room) -> None:
    assert room.race is not None
    # Only a daily that this room has already scored leaves a winner without points.
    repeated = any(placed.won and not placed.points for placed in ended.placings)
    if room.club.solo or repeated:
        return
    for period in (Tally.week_of(clock.day_of(room.race.starts_at)), Tally.ALL_TIME):
        for place, placed in enumerate(ended.placings, start=1):
            key = {"room_id": room.code, "period": period, "player_id": placed.player}
            row = rows.setdefault(tuple(key.values()), key | {"rounds": 0, "wins": 0, "points": 0})
            row["rounds"] += 1
            row["wins"] += placed.won and place == 1
            row["points"] += placed.points


def add_to_stored(rows: Iterable[dict[str, Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(ADD, list(rows))
