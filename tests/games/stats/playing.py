"""Whole games in one line, for the tests of statistics."""

from datetime import UTC, datetime

from games.models import Player, Result
from games.play.puzzle import daily_id
from games.rules import GAMES

MARCH = 2027, 3  # its first day is a Monday


def at(world, day, hour=12, minute=0):
    world.set_clock(datetime(*MARCH, day, hour, minute, tzinfo=UTC))


def miss(world, player, code, times=1, after=1):
    """Wrong Euclidle guesses."""
    first, *others = map(int, world.state(code).race.puzzle.spec.answer.split())
    for _ in range(times):
        world.guess(player, code, [(first + 1) % 10, *others], after=after)


def win(world, player, misses=0, seconds=1, **setup):
    """Alone. `seconds` pass before the winning guess, and none before the others."""
    code = world.room(player, solo=True, **setup)
    if misses:
        miss(world, player, code, misses, after=0)
    world.solve(player, code, after=seconds)
    return code


def lose(world, player, **setup):
    code = world.room(player, solo=True, **setup)
    world.send(player, code, "resign")
    return code


def finish_in_order(world, code, *winners, losers=()):
    for player in winners:
        world.solve(player, code)
    for player in losers:
        world.send(player, code, "resign")


def share_key(player):
    return Result.objects.filter(player=player).latest("began_at").share


def sign_in(client, player):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {player.token}"
    return client


def crowd(size):
    now = datetime(*MARCH, 1, tzinfo=UTC)
    return Player.objects.bulk_create(
        Player(name=f"Player {number}", created_at=now) for number in range(size)
    )


def store_wins(players, days):
    """Straight into the projection, for more wins than a test can play. The first is fastest."""
    Result.objects.bulk_create(
        Result(
            player=player,
            puzzle=daily_id("euclidle", "relative", day),
            game="euclidle",
            mode="relative",
            day=day,
            on_time=True,
            status="won",
            ending="solved",
            guesses=2,
            elapsed=10_000 + position,
            began_at=player.created_at,
        )
        for day in days
        for position, player in enumerate(players)
    )


def draw(world, player, **setup):
    code = world.room(player, solo=True, game="tarsierdle", mode="draw", **setup)
    for move in GAMES["tarsierdle"].appraise(world.state(code).race.puzzle.spec).example:
        world.guess(player, code, move.guess, move.board)


def race_again(world, code, *winners, losers=()):
    host = Player.objects.get(id=world.state(code).host)
    world.send(host, code, "rematch")
    world.send(host, code, "start", countdown=0)
    finish_in_order(world, code, *winners, losers=losers)
