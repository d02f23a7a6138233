"""The page that people open every morning."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.identity import current_player
from games.common import clock
from games.models import Result
from games.play.puzzle import GRACE
from games.schedule import days
from games.service import free_games
from games.stats import dailies, seats, streaks
from games.stats.streaks import DAY

DAYS_SHOWN = 7


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, now = current_player(request), clock.now()
    you, today = player.id if player else None, days.today()
    slots, leftovers = dailies.slots(you, [today]), dailies.leftovers(you)
    won = streaks.recent_wins(you, today) if you else set()
    week = [today - back * DAY for back in reversed(range(DAYS_SHOWN))]
    midnight = days.end_of(today)
    closing = days.end_of(today - DAY) + GRACE
    context = {
        "player": player,
        "newcomer": not (player and Result.objects.filter(player=player).exists()),
        "today": today,
        "slots": slots,
        "left": sum(slot.result is None or slot.unfinished for slot in slots),
        "leftovers": leftovers,
        "free_games": free_games.settle(you) if you else [],
        "streak": streaks.current(won, today, bool(leftovers)),
        "won_today": today in won,
        "won_yesterday": today - DAY in won,
        "week": [(day, day in won) for day in week],
        "rooms": seats.rooms_of(you) if you else [],
        "now": now,
        "midnight": midnight,
        "closing": closing,
        "stale_at": closing if leftovers else midnight,
    }
    return render(request, "frontend/home.html", context)
