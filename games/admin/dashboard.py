"""How each daily went, day by day."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from games import days
from games.admin.browsing import Browser
from games.models import Dashboard, Result
from games.play.puzzle import daily_id
from games.rules import GAMES

DAYS = 7
EARLIEST = date(2000, 1, 1)
DAILIES = [(game, mode) for game in GAMES.values() for mode in game.modes]


@dataclass
class Plays:
    """The attempts at one daily that were finished before it closed."""

    count: int = 0
    wins_by_guesses: Counter[int] = field(default_factory=Counter)

    @property
    def wins(self) -> int:
        return self.wins_by_guesses.total()

    @property
    def distribution(self) -> list[tuple[int, int]]:
        return sorted(self.wins_by_guesses.items())

    @property
    def tallest(self) -> int:
        return max(self.wins_by_guesses.values(), default=0)


def plays_by_day(days: list[date]) -> dict[date, list[Plays]]:
    ids = {day: [daily_id(game.name, mode.name, day) for game, mode in DAILIES] for day in days}
    finished = Result.objects.filter(on_time=True, puzzle__in=[i for d in days for i in ids[d]])
    plays: dict[str, Plays] = defaultdict(Plays)
    groups = finished.values_list("puzzle", "status", "guesses").annotate(count=Count("*"))
    for puzzle, status, guesses, count in groups:
        plays[puzzle].count += count
        if status == Result.Status.WON and guesses is not None:
            plays[puzzle].wins_by_guesses[guesses] += count
    return {day: [plays[puzzle] for puzzle in ids[day]] for day in days}


@admin.register(Dashboard)
class DashboardAdmin(Browser):
    summary = "Plays, win rate and guesses for each daily, day by day."

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="games_dashboard_changelist")]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        last = today = days.today()
        with suppress(ValueError):
            last = max(EARLIEST, min(date.fromisoformat(request.GET.get("until", "")), today))
        plays = plays_by_day([last - timedelta(days=back) for back in range(DAYS)])
        context = {
            **self.admin_site.each_context(request),
            "title": "Dashboard",
            "dailies": DAILIES,
            "days": [(day, sum(each.count for each in row), row) for day, row in plays.items()],
            "last": last,
            "earlier": last - timedelta(days=DAYS),
            "later": last + timedelta(days=DAYS) if last < today else None,
        }
        return TemplateResponse(request, "admin/running/dashboard.html", context)
