"""The dailies of some days, each with how far one player has got."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from games import days
from games.models import Daily, Result
from games.play.puzzle import daily_id
from games.rules import GAMES, Game, Mode


class Slot(Struct, frozen=True):
    game: Game
    mode: Mode
    day: date
    result: Result | None

    @property
    def state(self) -> str:
        """new, playing, won or lost."""
        return self.result.status if self.result else "new"

    @property
    def unfinished(self) -> bool:
        return self.state == Result.Status.PLAYING


def slots(player: str | None, days: Iterable[date]) -> list[Slot]:
    wanted = {
        daily_id(game.name, mode.name, day): (game, mode, day)
        for day in days
        for game in GAMES.values()
        for mode in game.modes
    }
    own = Result.objects.filter(player=player, puzzle__in=wanted) if player else []
    results = {result.puzzle: result for result in own}
    return [Slot(*slot, results.get(puzzle)) for puzzle, slot in wanted.items()]


def leftovers(player: str | None, now: int) -> list[Slot]:
    """Yesterday's dailies that the player has begun and can still finish in time."""
    day = first_open_day(now)
    in_grace = day < days.today()
    return [slot for slot in slots(player, [day]) if slot.unfinished] if in_grace else []


def first_open_day(now: int) -> date:
    """Today, or yesterday during its hour of grace."""
    return days.first_open_day()


def archived(first: date, last: date, now: int) -> set[tuple[date, str, str]]:
    """The day, game and mode of each closed daily that exists between these days."""
    closed = Daily.objects.filter(day__range=(first, last), day__lt=first_open_day(now))
    return set(closed.values_list("day", "game", "mode"))


def archived_before(day: date, now: int) -> date | None:
    closed = Daily.objects.filter(day__lt=min(day, first_open_day(now)))
    return closed.order_by("-day").values_list("day", flat=True).first()


def archived_after(day: date, now: int) -> date | None:
    closed = Daily.objects.filter(day__gt=day, day__lt=first_open_day(now))
    return closed.order_by("day").values_list("day", flat=True).first()
