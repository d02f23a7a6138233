"""The placings added up, by week and for all time."""

from datetime import date

from games.models import Placing, Tally
from games.play import events
from games.play.room import RoomState
from games.projections import rounds
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: RoomState) -> None:
    if room.race and isinstance(event, events.RoundEnded) and rounds.is_tallied(event, room):
        day = rounds.played_on(room.race)
        for placed in event.placings:
            if placed.place:
                first = came_first(placed)
                _add(rows, room, day, placed.player, rounds=1, wins=first, points=placed.points)
    elif isinstance(event, events.Merged):
        for go in event.second_goes:
            if go.tallied_on:
                _add(
                    rows,
                    room,
                    go.tallied_on,
                    go.player,
                    rounds=-1,
                    wins=-go.first,
                    points=-go.points,
                )


def came_first(placed: events.Placed | Placing) -> bool:
    return placed.won and placed.place == 1


def _add(rows: Rows, room: RoomState, day: date, player: str, **amounts: int) -> None:
    for period in (Tally.week_of(day), Tally.ALL_TIME):
        rows.add(Tally, {"room_id": room.code, "period": period, "player_id": player}, **amounts)
