"""What the calendar shows of each day. Nothing here holds an answer."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import TextChoices

from games.models import Daily
from games.schedule import dailies
from games.schedule.slots import KINDS, Kind, Slot, offered
from games.schedule.turnout import Turnout, turnouts


class State(TextChoices):
    HAND = "hand", "Set by hand"
    GENERATED = "generated", "Generated"
    EMPTY = "empty", "Empty"
    FLAGGED = "flagged", "Flagged"
    LOCKED = "locked", "Locked"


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
        Slot(daily.day, Kind(daily.game, daily.mode)): _state(daily, blocked)
        for daily in offered().filter(day__in=dates)
    }
    played = turnouts({slot.day for slot, state in states.items() if state == State.LOCKED})

    def cell(day: date, kind: Kind) -> Cell:
        slot = Slot(day, kind)
        return Cell(kind, states.get(slot, State.EMPTY), played.get(slot))

    return [Day(day, [cell(day, kind) for kind in KINDS.values()]) for day in dates]


def flagged_days(since: date) -> list[date]:
    blocked = dailies.blocked_words()
    rows = offered().filter(day__gte=since, frozen=False) if blocked else Daily.objects.none()
    return sorted({daily.day for daily in rows if dailies.is_flagged(daily, blocked)})


def _state(daily: Daily, blocked: frozenset[str]) -> State:
    if daily.frozen:
        return State.LOCKED
    return State.FLAGGED if dailies.is_flagged(daily, blocked) else State(daily.source)
