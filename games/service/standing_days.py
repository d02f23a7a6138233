"""Which day a standing room counts next. It counts those that nobody opened it on, too."""

from datetime import date

from games import models
from games.play.puzzle import GRACE, daily_id
from games.play.room import RoomState
from games.schedule import days


def next_day(room: RoomState) -> date | None:
    """The first day since the room's last on which a member played, or else today."""
    today = days.today()
    assert room.follows is not None
    kind = {"game": room.follows.game, "mode": room.follows.mode}
    counted = models.Daily.objects.filter(closes_at__lte=room.follows_until + GRACE, **kind)
    last = counted.latest("day").day
    results = models.Result.objects.filter(player__in=room.members)
    missed = results.filter(on_time=True, day__gt=last, day__lt=today, **kind)
    if day := missed.order_by("day").values_list("day", flat=True).first():
        return day
    day = days.first_open_day()
    begun = {"player__in": room.members, "puzzle": daily_id(day=day, **kind)}
    if day <= last or not (results.filter(**begun) or models.Seat.objects.filter(**begun)):
        day = today
    return day if day > last else None
