"""One player's card."""

from games.play.standings import Lane
from games.play.table import Table
from games.play.wire import Card
from games.rules import Shown


def has_card(table: Table, lane: Lane) -> bool:
    room = table.room
    took_a_lane = lane.attempt is not None and lane.player not in room.removed
    return (lane.player in room.club.members or took_a_lane) and lane.player not in table.hidden


def card_of(table: Table, lane: Lane, name: str, place: int | None, *, full: bool) -> Card:
    room, race, player = table.room, table.room.race, lane.player
    club = room.club
    if race is None:
        racing = player not in club.sitting_out and player != room.setup.author
    else:
        racing = player in race.entries or player in race.ghosts
    shown = _board(table, lane, full)
    return Card(
        id=player,
        name=name,
        status=lane.status,
        ending=lane.ending,
        rows=shown.rows if shown else (),
        state=shown.state if shown else None,
        guesses=lane.attempt.position.guesses if lane.attempt else 0,
        started_at=lane.started_at,
        elapsed=lane.elapsed,
        racing=racing,
        seated=player in club.members,
        early=lane.early,
        ghost=lane.ghost,
        moments=lane.moments,
        place=place,
        score=club.score.get(player, 0),
        points=lane.placed.points if lane.placed else 0,
    )


def _board(table: Table, lane: Lane, full: bool) -> Shown | None:
    race = table.room.race
    if lane.attempt:
        return lane.attempt.position.full if full else lane.attempt.position.masked
    if race is None or lane.started_at is None:
        return None
    if not full:
        return race.opening.masked
    # Seeing such a board is playing, so it is shown only once an attempt has begun.
    return None if race.shows_answer else race.opening.full
