"""Keeps the tables that follow from the log. Each row depends on a single stream."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Model

from games import models
from games.clock import to_datetime
from games.play import events
from games.play.attempt import Attempt
from games.play.decide import Change
from games.play.room import Room
from games.store import tallies
from games.store.upsert import Fields, upsert

MODELS: tuple[type[Model], ...] = (
    models.Room,
    models.Seat,
    models.Round,
    models.Placing,
    models.Tally,
    models.Result,
)


class Projection:
    """Collects the rows that some changes leave behind. The last word on a row wins."""

    def __init__(self, changes: Iterable[Change]) -> None:
        self.rows: dict[type[Model], dict[object, Fields]] = defaultdict(dict)
        self.superseded: list[tuple[str, str]] = []
        for change in changes:
            if isinstance(change.state, Room):
                self._room(change.event, change.state)
            else:
                self._attempt(change.event, change.state)

    def save(self) -> None:
        for model in MODELS:
            if rows := self.rows.get(model):
                upsert(model, rows.values(), add=model is models.Tally)
        for key in self.superseded:
            models.Result.objects.filter(pk=key).delete()

    def _attempt(self, event: events.Event, attempt: Attempt) -> None:
        puzzle, ended = attempt.puzzle, attempt.ending is not None
        key = attempt.player, puzzle.id
        if attempt.superseded:
            self.rows[models.Result].pop(key, None)
            self.superseded.append(key)
        elif ended or isinstance(event, events.Began | events.Adopted):
            self.rows[models.Result][key] = {
                "player_id": attempt.player,
                "puzzle": puzzle.id,
                "share": attempt.began.share,
                "game": puzzle.spec.game,
                "mode": puzzle.spec.mode,
                "day": puzzle.day,
                "on_time": ended and puzzle.is_open_daily(attempt.step.at),
                "status": "won" if attempt.won else "lost" if ended else "playing",
                "ending": attempt.ending or "",
                "guesses": attempt.position.guesses if ended else None,
                "elapsed": attempt.elapsed if ended else None,
                "began_at": to_datetime(attempt.began.at),
            }

    def _room(self, event: events.Event, room: Room) -> None:
        club, race = room.club, room.race
        self.rows[models.Room][room.code] = {
            "code": room.code,
            "watch": club.watch,
            "creator_id": club.creator,
            "solo": club.solo,
            "listed": club.listed,
            "standing": club.follows is not None,
            "closed": room.closed,
            "members": len(club.members),
            "round_number": room.number,
            "first_seq": room.first_seq,
            "phase": "racing" if room.running else "over" if race else "lobby",
            "game": room.setup.game,
            "mode": room.setup.mode,
            "puzzle": race.puzzle.id if race else "",
            "changed_at": to_datetime(room.at),
        }
        match event:
            case events.Opened():
                self._seats(room, club.creator)
            case events.Joined() | events.Left() | events.Removed():
                self._seats(room, event.player)
            case events.Merged():
                self._seats(room, event.guest, event.heir)
            case events.RoundEnded():
                self._round(event, room)
                tallies.count_round(self.rows[models.Tally], event, room)

    def _seats(self, room: Room, *players: str) -> None:
        for player in players:
            self.rows[models.Seat][player, room.code] = {
                "player_id": player,
                "room_id": room.code,
                "seated": player in room.club.members,
                "solo": room.club.solo,
            }

    def _round(self, ended: events.RoundEnded, room: Room) -> None:
        race = room.race
        assert race is not None
        self.rows[models.Round][race.key] = {
            "key": race.key,
            "room_id": room.code,
            "number": room.number,
            "first_seq": room.first_seq,
            "last_seq": room.seq,
            "puzzle": race.puzzle.id,
            "game": room.setup.game,
            "mode": room.setup.mode,
            "day": race.puzzle.day,
            "started_at": to_datetime(race.starts_at),
            "ended_at": to_datetime(ended.at),
        }
        for place, placed in enumerate(ended.placings, start=1):
            self.rows[models.Placing][race.key, placed.player] = {
                "round_id": race.key,
                "player_id": placed.player,
                "place": place,
                "won": placed.won,
                "points": placed.points,
            }
