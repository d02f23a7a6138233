"""Who did best on a daily. Each query reads the head of an index, however many have played."""

from msgspec import Struct

from games.models import Result
from games.play.puzzle import Ranking

TOP = 25
LAST_COUNTED_PLACE = 1000

ORDERS: dict[Ranking, tuple[str, ...]] = {
    "guesses": ("guesses", "elapsed", "player_id"),
    "time": ("elapsed", "guesses", "player_id"),
}
COLUMNS: tuple[str, ...] = ("player", "player__name", "guesses", "elapsed")


class Line(Struct, frozen=True):
    place: int | None  # None past the last counted place
    player: str
    name: str
    guesses: int
    elapsed: int


def daily(puzzle: str, ranking: Ranking, player: str | None = None) -> list[Line]:
    """The best winners, then this player if they won and are further down."""
    winners = Result.objects.filter(
        puzzle=puzzle,
        on_time=True,
        status=Result.Status.WON,
        player__erased=False,
        player__banned=False,
    ).order_by(*ORDERS[ranking])
    rows = winners.values_list(*COLUMNS)
    lines = [Line(place, *row) for place, row in enumerate(rows[:TOP], start=1)]
    if player and len(lines) == TOP and all(line.player != player for line in lines):
        for own in rows.filter(player=player).order_by():
            counted = list(winners.values_list("player", flat=True)[:LAST_COUNTED_PLACE])
            lines.append(Line(counted.index(player) + 1 if player in counted else None, *own))
    return lines
