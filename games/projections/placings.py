"""How each racer who took part did in each ended round. A stranger's ghost meets nobody."""

from games import models
from games.play import events
from games.play.bots import is_bot
from games.play.room import RoomState
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: RoomState) -> None:
    if room.race and isinstance(event, events.RoundEnded):
        placings = [p for p in event.placings if p.place and p.player not in room.race.strangers]
        people = sum(not is_bot(placed.player) for placed in placings)
        for placed in placings:
            rows.put(
                models.Placing,
                round_id=room.race.key,
                player_id=placed.player,
                place=placed.place,
                won=placed.won,
                points=placed.points,
                met=people > 1 and not is_bot(placed.player),
            )
    elif isinstance(event, events.Merged):
        for go in event.second_goes:
            rows.delete(models.Placing, round_id=go.round, player_id=go.player)
