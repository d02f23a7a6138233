"""Where each racer stands in a round."""

from typing import Literal

from msgspec import Struct

from games.play.attempt import Attempt, Ending, Moment
from games.play.puzzle import Ranking
from games.play.table import Table

Status = Literal["waiting", "playing", "won", "lost"]

# Two apart, so that whoever has not moved comes last among their like.
_AFTER_THE_WINNERS = {"playing": 0, "lost": 2, "waiting": 4}


class Lane(Struct, frozen=True):
    """One player's part in a round, as far as it has been shown."""

    player: str
    status: Status
    attempt: Attempt | None = None
    started_at: int | None = None
    elapsed: int | None = None
    ending: Ending | None = None
    early: bool = False
    ghost: bool = False
    moments: tuple[Moment, ...] = ()
    changes_at: int | None = None  # when the clock starts, or a ghost moves again


def lane_of(table: Table, player: str, now: int, pace_from: int | None) -> Lane:
    """An attempt that ended before its race is played back from `pace_from`, if that is given."""
    race, standing = table.room.race, table.room.setup.standing
    if race is None or (player not in race.entries and player not in race.ghosts):
        return Lane(player, "waiting")

    entry, attempt = race.entries.get(player), table.attempts.get(player)
    if race.ended and attempt:
        seq = next((placed.seq for placed in race.ended.placings if placed.player == player), 0)
        attempt = attempt.as_of(seq)
    elif attempt and attempt.superseded and player not in race.ghosts:
        attempt = None  # the guest left and signed in, and may be back under the account's id

    if attempt is None:
        if entry is None or (now < entry and not race.ended):
            return Lane(player, "waiting", changes_at=entry)
        if race.ended:
            return Lane(player, "lost", started_at=entry, ending="unfinished")
        return Lane(player, "playing", started_at=entry)

    # Making the first guess in another room must not restart the clock in this one.
    clock = attempt.began.clock if entry is None else min(attempt.began.clock, entry)
    line = pace_from if standing else (entry or race.starts_at)
    early = not standing and line is not None and clock < line
    ghost = attempt.ending is not None and line is not None and attempt.step.at < line
    started_at, moments, changes_at = clock, attempt.moments, None
    if ghost and pace_from is not None and not race.ended:
        attempt, upcoming = attempt.after(now - pace_from)
        started_at = pace_from
        moments = tuple(Moment(each.kind, each.at - clock + pace_from) for each in attempt.moments)
        changes_at = None if upcoming is None else pace_from + upcoming

    status: Status
    ending, elapsed = attempt.ending, None
    if ending:
        status, elapsed = "won" if attempt.won else "lost", attempt.step.at - clock
    elif race.ended:
        status, ending = "lost", "unfinished"
    else:
        status = "playing" if now >= race.starts_at else "waiting"
    if ending == "unfinished":
        elapsed = None
    return Lane(
        player, status, attempt, started_at, elapsed, ending, early, ghost, moments, changes_at
    )


def ranked(lanes: list[Lane], ranking: Ranking) -> list[Lane]:
    """Best first. It reads nothing that a masked viewer cannot see; ties keep their order."""

    def rank(lane: Lane) -> tuple[int, int, int]:
        if lane.attempt is None:
            return 1, 0, _AFTER_THE_WINNERS[lane.status] + 1
        position = lane.attempt.position
        if lane.status != "won":
            return 1, -position.progress, _AFTER_THE_WINNERS[lane.status]
        assert lane.elapsed is not None
        if ranking == "guesses":
            return 0, position.guesses, lane.elapsed
        return 0, lane.elapsed, position.guesses

    return sorted(lanes, key=rank)
