"""One player's record, over every game that they have finished."""

from collections import Counter
from datetime import date

from django.db.models import QuerySet
from msgspec import Struct

from games.common import clock
from games.models import Result
from games.rules import GAMES, Gallery
from games.service import free_games
from games.stats import dailies
from games.stats.rivals import Rival, head_to_head
from games.stats.streaks import Streak, streak


class ModeRecord(Struct, frozen=True):
    game: str
    mode: str
    played: int
    won: int
    streak: Streak
    guesses: dict[int, int]  # how many wins took each number of guesses


class Day(Struct, frozen=True):
    day: date
    played: int
    streak: bool


class Statistics(Struct, frozen=True):
    played: int
    won: int
    collected: dict[str, int]  # wins by each feat that has a gallery
    win_rate: float | None
    streak: Streak
    modes: list[ModeRecord]
    days: list[Day]
    rivals: list[Rival]


def galleries() -> dict[str, Gallery]:
    return {f.name: f.gallery for game in GAMES.values() for f in game.feats if f.gallery}


def finished(player: str) -> QuerySet[Result]:
    return Result.objects.filter(player=player).exclude(status=Result.Status.PLAYING)


def statistics(player: str, today: date) -> Statistics:
    free_games.settle(player)
    results = list(finished(player))
    won = sum(result.status == Result.Status.WON for result in results)
    streak_days = _streak_days(results)
    finishing = {(s.game.name, s.mode.name) for s in dailies.leftovers(player)}
    endings = Counter(result.ending for result in results if result.game in GAMES)
    played_on = Counter(map(_day_played, results))
    return Statistics(
        played=len(results),
        won=won,
        collected={feat: endings[feat] for feat in galleries()},
        win_rate=won / len(results) if results else None,
        streak=streak(streak_days, today, bool(finishing)),
        modes=[
            _mode_record(game.name, mode.name, results, today, (game.name, mode.name) in finishing)
            for game in GAMES.values()
            for mode in game.modes
        ],
        days=[Day(day, games, day in streak_days) for day, games in sorted(played_on.items())],
        rivals=head_to_head(player),
    )


def _mode_record(
    game: str, mode: str, results: list[Result], today: date, finishing_yesterday: bool
) -> ModeRecord:
    own = [result for result in results if (result.game, result.mode) == (game, mode)]
    guesses = Counter(result.guesses or 0 for result in own if result.status == Result.Status.WON)
    days = streak(_streak_days(own), today, finishing_yesterday)
    return ModeRecord(game, mode, len(own), guesses.total(), days, dict(sorted(guesses.items())))


def _streak_days(results: list[Result]) -> set[date]:
    return {r.day for r in results if r.day and r.on_time and r.status == Result.Status.WON}


def _day_played(result: Result) -> date:
    """A daily belongs to its own day even past midnight, and the archive to when it was played."""
    if result.day and result.on_time:
        return result.day
    return clock.day_of(clock.to_moment(result.began_at))
