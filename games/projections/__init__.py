"""The tables that follow from the log, a file for each. Every row depends on a single stream."""

from collections.abc import Iterable

from django.db.models import Model

from games import models
from games.play.bots import is_bot
from games.play.decide import Change
from games.play.room import RoomState
from games.projections import (
    climbs,
    ended_matches,
    former_results,
    placings,
    results,
    rooms,
    rounds,
    seats,
    tallies,
)
from games.projections.rows import Rows

MODELS: tuple[type[Model], ...] = (
    models.Room,
    models.Seat,
    models.Round,
    models.Placing,
    models.Tally,
    models.Climb,
    models.EndedMatch,
    models.Result,
    models.FormerResult,
)
OF_ROOMS = (
    rooms.project,
    seats.project,
    rounds.project,
    placings.project,
    tallies.project,
    climbs.project,
    ended_matches.project,
)
OF_ATTEMPTS = (results.project, former_results.project)


def project(changes: Iterable[Change]) -> Rows:
    rows = Rows()
    for change in changes:
        if isinstance(change.state, RoomState):
            for of_room in OF_ROOMS:
                of_room(rows, change.event, change.state)
        elif not is_bot(change.state.player):  # so no streak, leaderboard or count has them
            for of_attempt in OF_ATTEMPTS:
                of_attempt(rows, change.event, change.state)
    return rows
