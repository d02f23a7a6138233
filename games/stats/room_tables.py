"""A room's league table and a page of its past rounds, at a cost that its age does not raise."""

from datetime import date

from django.db.models import Sum
from msgspec import Struct

from games.models import Placing, Player, Round, Tally
from games.models.player import as_current
from games.rules import GAMES
from games.service.naming import names_in
from games.store.streams import Streams

ROUNDS_A_PAGE = 10


class TableLine(Struct, frozen=True):
    place: int
    player: str
    name: str
    points: int
    wins: int
    rounds: int


class PastRound(Struct, frozen=True):
    number: int
    replay: str
    game: str
    mode: str
    day: date
    winner: str | None


def table(code: str, period: str) -> list[TableLine]:
    """The present members who played in the period, by points and then by rounds won."""
    members = Player.objects.filter(
        seats__room=code, seats__seated=True, erased=False, banned=False
    )
    shown, names = set(members.values_list("id", flat=True)), _names(code)
    tallies = Tally.objects.filter(room=code, period=period).values_list(as_current("player"))
    totals = tallies.annotate(Sum("points"), Sum("wins"), Sum("rounds"))
    lines: list[TableLine] = []
    for player, points, wins, rounds in sorted(totals, key=lambda t: (-t[1], -t[2], t[3], t[0])):
        if player in shown and rounds:
            tied = lines and (lines[-1].points, lines[-1].wins) == (points, wins)
            place = lines[-1].place if tied else len(lines) + 1
            lines.append(TableLine(place, player, names[player], points, wins, rounds))
    return lines


def _names(code: str, *others: str) -> dict[str, str]:
    room = Streams().room(code)
    return names_in(room, *others) if room else {}


def past_rounds(code: str, before: int | None = None) -> list[PastRound]:
    """A page of ended rounds, newest first."""
    ended = Round.objects.filter(room=code, game__in=GAMES).order_by("-number")
    rounds = list((ended if before is None else ended.filter(number__lt=before))[:ROUNDS_A_PAGE])
    firsts = Placing.objects.filter(round__in=rounds, place=1, won=True)
    winners = dict(firsts.values_list("round", "player"))
    names = _names(code, *winners.values())
    return [
        PastRound(
            number=past.number,
            replay=past.key,
            game=past.game,
            mode=past.mode,
            day=past.played_on,
            winner=names.get(winners.get(past.key, "")),
        )
        for past in rounds
    ]
