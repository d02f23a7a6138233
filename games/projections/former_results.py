"""The finished attempts that a merge took out of `results`."""

from games import models
from games.play import events
from games.play.attempt import Attempt
from games.projections.rows import Rows


def project(rows: Rows, event: events.Event, attempt: Attempt) -> None:
    if isinstance(event, (events.Superseded, events.Adopted)):
        former = attempt.as_of(attempt.seq - 1)
        if former and former.ending:
            rows.put(
                models.FormerResult,
                share=former.began.share,
                player_id=former.player,
                puzzle=former.puzzle.id,
                seq=former.seq,
            )
