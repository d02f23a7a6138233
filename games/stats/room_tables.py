"""A room's league table and a page of its past rounds, at a cost that its age does not raise."""

from collections import Counter, defaultdict
from datetime import date

from msgspec import Struct

from games import clock, players
from games.models import Placing, Player, Round, Tally
from games.stats.second_goes import second_goes

ROUNDS_A_PAGE = 10


class Line(Struct, frozen=True):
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


def table(code: str, period: str) -> list[Line]:
    """The present members who played in the period, by points and then by rounds won."""
    members = Player.objects.filter(seats__room=code, seats__seated=True)
    names = dict(members.filter(erased=False, banned=False).values_list("id", "name"))
    totals = [(p, t["points"], t["wins"], t["rounds"]) for p, t in _totals(code, period).items()]
    lines: list[Line] = []
    for player, points, wins, rounds in sorted(totals, key=lambda t: (-t[1], -t[2], t[3], t[0])):
        if player in names:
            tied = lines and (lines[-1].points, lines[-1].wins) == (points, wins)
            place = lines[-1].place if tied else len(lines) + 1
            lines.append(Line(place, player, names[player], points, wins, rounds))
    return lines


def _totals(code: str, period: str) -> dict[str, Counter[str]]:
    """Merged guests' tallies go to their heirs, and a round that both raced counts once."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    heirs = {}
    tallies = Tally.objects.filter(room=code, period=period)
    for player, heir, points, wins, rounds in tallies.values_list(
        "player", "player__merged_into", "points", "wins", "rounds"
    ):
        totals[heir or player].update(points=points, wins=wins, rounds=rounds)
        if heir:
            heirs[player] = heir
    for go in second_goes(Placing.objects.filter(player__in=heirs, round__room=code), heirs):
        week = Tally.week_of(clock.day_of(clock.to_moment(go.round.started_at)))
        if period in (week, Tally.ALL_TIME):
            total = totals[heirs.get(go.player_id, go.player_id)]
            total.subtract({"points": go.points, "wins": go.won and go.place == 1, "rounds": 1})
    return totals


def past_rounds(code: str, before: int | None = None) -> list[PastRound]:
    """A page of ended rounds, newest first."""
    ended = Round.objects.filter(room=code).order_by("-number")
    rounds = list((ended if before is None else ended.filter(number__lt=before))[:ROUNDS_A_PAGE])
    firsts = Placing.objects.filter(round__in=rounds, place=1, won=True)
    winners = dict(firsts.values_list("round", "player"))
    names = players.names(set(winners.values()))
    return [
        PastRound(
            number=past.number,
            replay=past.key,
            game=past.game,
            mode=past.mode,
            day=clock.day_of(clock.to_moment(past.started_at)),
            winner=names.get(winners.get(past.key, "")),
        )
        for past in rounds
    ]
