"""Each win on a level of a ladder."""

from games import models
from games.play import events
from games.play.bots import is_bot
from games.play.room import RoomState
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, room: RoomState) -> None:
    if room.race and room.setup.rung and isinstance(event, events.RoundEnded):
        bot = next((placed for placed in event.placings if is_bot(placed.player)), None)
        for placed in event.placings:
            if placed.won and placed.place and not is_bot(placed.player):
                rows.put(
                    models.Climb,
                    player_id=placed.player,
                    puzzle=room.race.puzzle.id,
                    room_id=room.code,
                    game=room.setup.game,
                    rung=room.setup.rung,
                    beat_bot=bool(room.solo and bot and bot.place and placed.place < bot.place),
                )
