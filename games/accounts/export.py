"""All that the site holds about one player. It lists what may leave, and no answer is listed."""

from typing import Any

from games.accounts import activity
from games.common import clock
from games.models import Chat, Placing, Player, RoomName
from games.stats import ladders

NOT_MOVES = ("attempt.began", "attempt.stopped", "attempt.adopted", "attempt.superseded")


def data_of(player: Player) -> dict[str, Any]:
    results = player.results.order_by("began_at")
    placings = Placing.objects.filter(player__in=activity.ids_of(player))
    chats = Chat.objects.filter(added_by__in=activity.ids_of(player))
    names = RoomName.objects.filter(author__in=activity.ids_of(player))
    return {
        "profile": {
            "id": player.id,
            "name": player.name,
            "username": player.user.username if player.user else None,
            "created_at": player.created_at,
            "calm": player.calm,
            "banned": player.banned,
            "merged_guests": list(player.aliases.values("id", "name", "created_at")),
            "devices": list(player.devices.order_by("created_at").values("created_at")),
        },
        "rooms": list(player.seats.filter(seated=True).values_list("room", flat=True)),
        "class_names": list(player.class_names.order_by("room").values("room", "name", "typed")),
        "chats": list(chats.values("room", "service", "topics")),  # without the secret address
        "room_names": list(names.order_by("code").values("code", "name")),
        "results": list(
            results.values(
                "puzzle",
                "game",
                "mode",
                "day",
                "status",
                "ending",
                "guesses",
                "elapsed",
                "stars",
                "began_at",
            )
        ),
        "races": [
            {
                "puzzle": placing.round.puzzle,
                "ended_at": placing.round.ended_at,
                "place": placing.place,
                "points": placing.points,
            }
            for placing in placings.select_related("round").order_by("round__ended_at")
        ],
        "ladder": list(ladders.climbs_of(player.id).values("puzzle", "game", "rung", "beat_bot")),
        "moves": _moves(player),
    }


def _moves(player: Player) -> list[dict[str, Any]]:
    events = activity.attempt_events_of(player).exclude(type__in=NOT_MOVES).order_by("at", "seq")
    return [
        {
            "puzzle": stream.split(":")[1],
            "at": clock.to_datetime(at),
            "type": kind.removeprefix("attempt."),
            "board": data.get("move", data).get("board"),
            "guess": data.get("move", data).get("guess"),
        }
        for stream, at, kind, data in events.values_list("stream", "at", "type", "data")
    ]
