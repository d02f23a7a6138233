"""Keeps dailies that were generated long ago in step with today's lists of answers."""

from contextlib import suppress

from django.db import connection

from games.common.errors import Refused
from games.models import Daily, ScheduleChange
from games.rules import GAMES
from games.schedule.dailies import THE_SITE
from games.schedule.revising import revising
from games.schedule.slots import DailyKind, Slot, offered


def replace(**kwargs: object) -> None:
    """Runs after `migrate`. What an editor chose, or a player has begun, stays."""
    tables = {model._meta.db_table for model in (Daily, ScheduleChange)}
    if not tables <= set(connection.introspection.table_names()) or not _outdated():
        return
    with revising(THE_SITE, ScheduleChange.Action.REPLACED) as plan:
        for slot in _outdated():
            with suppress(Refused):  # so many words are blocked that there is no other answer
                plan.generate(slot)


def _outdated() -> list[Slot]:
    unplayed = offered().filter(source=Daily.Source.GENERATED, frozen=False)
    return [
        Slot(day, DailyKind(game, mode))
        for day, game, mode, answer in unplayed.values_list("day", "game", "mode", "answer")
        if GAMES[game].is_withdrawn(answer)
    ]
