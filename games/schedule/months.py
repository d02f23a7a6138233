"""What the calendar shows of each day. Nothing here holds an answer."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Avg, Count, Q, TextChoices

from games.models import Daily, Result
from games.play.puzzle import daily_id
from games.schedule import dailies
from games.schedule.slots import KINDS, Kind


class State(TextChoices):
    HAND = "hand", "Set by hand"
    GENERATED = "generated", "Generated"
    EMPTY = "empty", "Empty"
    FLAGGED = "flagged", "Flagged"
    LOCKED = "locked", "Locked"


class Turnout(NamedTuple):
    """The games that were finished before the daily closed."""

    plays: int
    wins: int
    guesses: float | None  # the mean of the wins

    @property
    def win_rate(self) -> int:
        return round(100 * self.wins / self.plays)


class Cell(NamedTuple):
    kind: Kind
    state: State
    turnout: Turnout | None

    @property
    def movable(self) -> bool:
        return self.state not in (State.EMPTY, State.LOCKED)


class Day(NamedTuple):
    date: date
    cells: list[Cell]

    @property
    def open_cells(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.state != State.LOCKED]

    @property
    def movable_cells(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.movable]


def describe(dates: Sequence[date]) -> list[Day]:
    blocked = dailies.blocked_words()
    states = {
        daily_id(daily.game, daily.mode, daily.day): _state(daily, blocked)
        for daily in Daily.objects.filter(day__in=dates)
    }
    turnouts = _turnouts([key for key, state in states.items() if state == State.LOCKED])

    def cell(day: date, kind: Kind) -> Cell:
        key = daily_id(kind.game, kind.mode, day)
        return Cell(kind, states.get(key, State.EMPTY), turnouts.get(key))

    return [Day(day, [cell(day, kind) for kind in KINDS.values()]) for day in dates]


def flagged_days(since: date) -> list[date]:
    blocked = dailies.blocked_words()
    rows = Daily.objects.filter(day__gte=since, frozen=False) if blocked else Daily.objects.none()
    return sorted({daily.day for daily in rows if dailies.is_flagged(daily, blocked)})


def _state(daily: Daily, blocked: frozenset[str]) -> State:
    if daily.frozen:
        return State.LOCKED
    return State.FLAGGED if dailies.is_flagged(daily, blocked) else State(daily.source)


def _turnouts(puzzles: list[str]) -> dict[str, Turnout]:
    won = Q(status=Result.Status.WON)
    rows = (
        Result.objects.filter(on_time=True, puzzle__in=puzzles)
        .values_list("puzzle")
        .annotate(
            Count("status"), wins=Count("status", filter=won), mean=Avg("guesses", filter=won)
        )
    )
    return {puzzle: Turnout(plays, wins, mean) for puzzle, plays, wins, mean in rows}
