"""The places in the schedule: one a day for each mode of each game."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from django.db.models import QuerySet

from games.common.errors import Refused
from games.models import Daily
from games.rules import GAMES, Game, Mode, Options, settle_options

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2199, 12, 31)


class Kind(NamedTuple):
    """One of the dailies that every day has."""

    game: str
    mode: str

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def mode_info(self) -> Mode:
        return next(mode for mode in self.rules.modes if mode.name == self.mode)

    @property
    def siblings(self) -> list["Kind"]:
        """Every mode of the same game, this one included."""
        return [Kind(self.game, mode.name) for mode in self.rules.modes]

    @property
    def key(self) -> str:
        return f"{self.game}-{self.mode}"

    @property
    def title(self) -> str:
        return f"{self.rules.title} {self.mode_info.title}"

    @property
    def short_title(self) -> str:
        """The mode's, unless another game has one like it."""
        titles = [kind.mode_info.title for kind in KINDS.values()]
        return self.mode_info.title if titles.count(self.mode_info.title) == 1 else self.title

    @property
    def sample(self) -> str:
        """Shows how an answer is spelt."""
        return self.rules.generate(self.mode, self.options, Random(1), ())

    def read_answer(self, text: str) -> str:
        """The clean spelling, or `Refused`. Blocked words are the plan's to refuse."""
        return self.rules.read_answer(self.mode, self.options, text, ())

    @property
    def options(self) -> Options:
        return settle_options(self.rules, {})


class Slot(NamedTuple):
    day: date
    kind: Kind

    def __str__(self) -> str:
        return f"{self.kind.title} on {self.day}"


KINDS = {
    kind.key: kind
    for kind in (Kind(game.name, mode.name) for game in GAMES.values() for mode in game.modes)
}


def check_range(first: date, last: date) -> None:
    if last < first:
        raise Refused("bad_range", "The last day comes before the first.")


def days_between(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(days=n) for n in range((last - first).days + 1))


def counted(number: int) -> str:
    return "1 daily" if number == 1 else f"{number:,} dailies"


def offered() -> QuerySet[Daily]:
    """The schedule, without the dailies of games that are switched off. Those are kept."""
    return Daily.objects.filter(game__in=GAMES)
