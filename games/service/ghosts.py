"""Chooses who races beside a solo player. Every query reads a few rows of an index."""

from collections.abc import Collection
from math import inf
from statistics import median

from django.db.models import F, Q, QuerySet
from msgspec import Struct

from games import models, rules
from games.play import bots
from games.play.puzzle import Puzzle
from games.play.room import RoomState
from games.rules import Level, Par

RIVALS = 3
FRIENDS_ALONE = 5  # where only friends race along
FILLERS: tuple[Level, ...] = ("medium", "easy", "hard")
FORM = 5  # a player's level is their middle time in this many wins
QUICKEST_GUESS = 1500
# A plausible time lies within this factor of the game's par, either way.
LEEWAY = 8


class Field(Struct, frozen=True):
    ghosts: tuple[str, ...] = ()
    strangers: tuple[str, ...] = ()  # those of them who share no room with the player
    bots: tuple[str, ...] = ()


def for_solo(room: RoomState, puzzle: Puzzle) -> Field:
    game = rules.rules_of(puzzle.spec)
    people = _people(room, puzzle) if puzzle.is_daily else Field()
    levels: tuple[Level, ...] = ()
    if room.setup.rung:
        levels = tuple(rung.bot for rung in game.ladder if rung.name == room.setup.rung)
    elif room.company == "rivals":
        levels = FILLERS[: RIVALS - len(people.ghosts) if puzzle.is_daily else 1]
    fillers = tuple(bots.id_of(level) for level in rules.LEVELS if level in levels)
    return Field(people.ghosts, people.strangers, fillers)


def plausible(par: Par, quickest: int = 0, slowest: float = inf) -> Q:
    """The wins that a person might have played at one sitting, without knowing the answer.

    Narrow the times here: given two bounds on one side, SQLite may scan from the wider.
    """
    usual = 1000 * par.seconds
    return Q(
        status=models.Result.Status.WON,
        elapsed__range=(max(quickest, usual // LEEWAY), min(slowest, usual * LEEWAY)),
        elapsed__gte=F("guesses") * QUICKEST_GUESS,
        guesses__gte=par.fewest_guesses,
    )


def raceable(player: str | None, puzzle: str, par: Par, among: Collection[str]) -> set[str]:
    """Those of them whom the player may pick as a rival: friends, and plausible winners."""
    finished = _finished(puzzle, player).filter(player__in=among)
    # Not a filter, for which a database might walk the whole daily's index.
    judged = finished.annotate(fair=plausible(par) & Q(on_time=True)).values_list("player", "fair")
    friends = _friends(finished, player) if player else ()
    return {*friends, *(winner for winner, fair in judged if fair)}


def _people(room: RoomState, puzzle: Puzzle) -> Field:
    """The rival that the player picked, then friends, then strangers near the player's level."""
    player, rival, par = room.creator, room.setup.rival, _par(puzzle)
    finished = _finished(puzzle.id, player)
    friends = _friends(finished, player) if rival or room.company != "nobody" else []
    picked = raceable(player, puzzle.id, par, [rival]) if rival else set()
    most = {"nobody": len(picked), "friends": FRIENDS_ALONE, "rivals": RIVALS}[room.company]
    ghosts = dict.fromkeys((*picked, *friends))
    if room.company == "rivals" and len(ghosts) < most:
        ghosts |= dict.fromkeys(_nearest(finished, par, _usual_time(player, puzzle)))
    chosen = tuple(ghosts)[:most]
    return Field(chosen, tuple(ghost for ghost in chosen if ghost not in friends))


def _finished(puzzle: str, player: str | None) -> QuerySet[models.Result]:
    results = models.Result.objects.filter(
        puzzle=puzzle, player__banned=False, player__erased=False
    )
    return results.exclude(player=player) if player else results


def _friends(finished: QuerySet[models.Result], player: str) -> list[str]:
    seats = models.Seat.objects.filter(seated=True, solo=False)
    # Classmates stay strangers here, or a ghost would show what they typed.
    rooms = seats.filter(player=player, room__teacher="").values("room")
    friends = set(seats.filter(room__in=rooms).values_list("player", flat=True)) - {player}
    results = finished.filter(player__in=friends, guesses__gt=0).order_by("-began_at")
    return list(results.values_list("player", flat=True)) if friends else []


def _nearest(finished: QuerySet[models.Result], par: Par, time: int) -> list[str]:
    slower = finished.filter(plausible(par, quickest=time), on_time=True).order_by("elapsed")
    quicker = finished.filter(plausible(par, slowest=time - 1), on_time=True).order_by("-elapsed")
    near = [
        row for side in (slower, quicker) for row in side.values_list("player", "elapsed")[:RIVALS]
    ]
    return [player for player, elapsed in sorted(near, key=lambda row: abs((row[1] or 0) - time))]


def _usual_time(player: str, puzzle: Puzzle) -> int:
    spec = puzzle.spec
    wins = models.Result.objects.filter(
        player=player, on_time=True, status=models.Result.Status.WON, game=spec.game, mode=spec.mode
    )
    times = [
        time for time in wins.order_by("-day").values_list("elapsed", flat=True)[:FORM] if time
    ]
    return round(median(times)) if times else 1000 * _par(puzzle).seconds


def _par(puzzle: Puzzle) -> Par:
    return rules.rules_of(puzzle.spec).par(puzzle.spec.mode)
