"""What a merge would cost, so that a player can be asked first."""

from datetime import date

from django.db.models import QuerySet
from msgspec import Struct

from games.accounts.merging import lost_wins
from games.models import Player, Result
from games.schedule import days
from games.stats.day_lists import DayList
from games.stats.streaks import Streak, streak


class LostWin(Struct, frozen=True):
    result: Result
    is_guests: bool
    won_twice: bool  # so that the puzzle stays won, by the earlier game


class Losses(Struct, frozen=True):
    wins: list[LostWin]  # the latest first
    streak_before: Streak
    streak_after: Streak

    @property
    def leaving_saves_a_win(self) -> bool:
        return any(not (win.is_guests or win.won_twice) for win in self.wins)


def of_merging(guest: Player, heir: Player) -> Losses | None:
    """None when nothing would go. A streak can only go with a win."""
    lost = {(attempt.player, attempt.puzzle.id) for attempt in lost_wins(guest, heir)}
    if not lost:
        return None
    wins = Result.objects.filter(player__in=[guest, heir], status=Result.Status.WON)
    contested = wins.filter(puzzle__in={puzzle for _, puzzle in lost})
    latest_first = list(contested.order_by("-began_at"))
    kept = [win for win in latest_first if (win.player_id, win.puzzle) not in lost]
    still_won = {win.puzzle for win in kept}
    apart = [_streak(_days(wins.filter(player=each))) for each in (guest, heir)]
    uncontested = _days(wins.exclude(puzzle__in={puzzle for _, puzzle in lost}))
    return Losses(
        [
            LostWin(win, win.player_id == guest.id, win.puzzle in still_won)
            for win in latest_first
            if (win.player_id, win.puzzle) in lost
        ],
        Streak(max(each.current for each in apart), max(each.best for each in apart)),
        _streak([*uncontested, *(win.day for win in kept if win.day and win.on_time)]),
    )


def _days(wins: QuerySet[Result]) -> list[date]:
    return list(wins.filter(on_time=True).aggregate(days=DayList("day"))["days"])


def _streak(won: list[date]) -> Streak:
    return streak(set(won), days.today(), finishing_yesterday=False)
