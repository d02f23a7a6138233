"""The page that people open every morning."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.identity import current_player
from games import clock
from games.models import Result
from games.play.puzzle import GRACE
from games.stats import dailies, seats, streaks
from games.stats.streaks import DAY

DAYS_SHOWN = 7


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, now = current_player(request), clock.now()
    today, first_open = clock.day_of(now), dailies.first_open_day(now)
    slots = dailies.slots(player.id if player else None, sorted({first_open, today}))
    todays = [slot for slot in slots if slot.day == today]
    leftovers = [slot for slot in slots if slot.day < today and slot.unfinished]
    won = streaks.recent_wins(player.id, today) if player else set()
    week = [today - back * DAY for back in reversed(range(DAYS_SHOWN))]
    midnight = clock.end_of(today)
    closing = clock.end_of(first_open) + GRACE
    context = {
        "player": player,
        "newcomer": not (player and Result.objects.filter(player=player).exists()),
        "today": today,
        "slots": todays,
        "left": sum(slot.result is None or slot.unfinished for slot in todays),
        "leftovers": leftovers,
        "streak": streaks.current(won, today),
        "won_today": today in won,
        "week": [(day, day in won) for day in week],
        "rooms": seats.rooms_of(player.id) if player else [],
        "now": now,
        "midnight": midnight,
        "closing": closing,
        "stale_at": closing if leftovers else midnight,
    }
    return render(request, "frontend/home.html", context)
