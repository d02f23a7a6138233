"""One player's card."""

from games.play.standings import Lane
from games.play.table import Table
from games.play.wire import Card


def has_card(table: Table, lane: Lane) -> bool:
    room = table.room
    return lane.player in room.club.members or (
        lane.attempt is not None and lane.player not in room.removed
    )


def card_of(table: Table, lane: Lane, *, full: bool) -> Card:
    room, race, player = table.room, table.room.race, lane.player
    club = room.club
    position = lane.attempt.position if lane.attempt else None
    points = 0
    if race is None:
        racing = player not in club.sitting_out and player != room.setup.author
    else:
        racing = player in race.entries or player in race.ghosts
        # A board can hold the answer, so a countdown that was cut short never shows one.
        if position is None and lane.started_at is not None:
            started = race.ended is None or lane.started_at <= race.ended.at
            position = race.opening if started else None
        if race.ended:
            points = next((p.points for p in race.ended.placings if p.player == player), 0)
    shown = position and (position.full if full else position.masked)
    return Card(
        id=player,
        name=table.name_of(player),
        status=lane.status,
        ending=lane.ending,
        rows=shown.rows if shown else (),
        state=shown.state if shown else None,
        guesses=position.guesses if position else 0,
        started_at=lane.started_at,
        elapsed=lane.elapsed,
        racing=racing,
        seated=player in club.members,
        early=lane.early,
        ghost=lane.ghost,
        moments=lane.moments,
        score=club.score.get(player, 0),
        points=points,
    )
