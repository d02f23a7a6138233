"""A day's puzzle, made on demand if no editor set one."""

from datetime import date

from django.conf import settings

from games.models import Daily, ScheduleChange
from games.rules import GAMES
from games.schedule import days, revising
from games.schedule.revising import blocked_words
from games.schedule.slots import Kind, Slot

__all__ = ["blocked_words", "freeze", "is_flagged"]

THE_SITE = "(the site)"


def is_flagged(daily: Daily, blocked: frozenset[str]) -> bool:
    """It holds a word that has been blocked since, and nobody has begun it."""
    return not daily.frozen and not blocked.isdisjoint(GAMES[daily.game].parts(daily.answer))


def freeze(game: str, mode: str, day: date) -> Daily:
    """The daily that a round is about to begin on. Call it inside that round's transaction."""
    row = Daily.objects.filter(day=day, game=game, mode=mode)
    if daily := row.filter(closes_at__isnull=False).first():
        return daily
    revising.lock()
    daily = row.first()
    if daily is None or is_flagged(daily, blocked_words()):
        plan = revising.load()
        plan.generate(Slot(day, Kind(game, mode)))
        revising.save(plan.changes())
        if daily:
            revising.record(plan.changes(), THE_SITE, ScheduleChange.Action.REPLACED)
    row.update(frozen=True, closes_at=days.closing_of(day), zone=settings.TIME_ZONE)
    return row.get()
