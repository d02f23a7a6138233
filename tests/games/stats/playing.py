"""Whole games in one line, for the tests of statistics."""

from datetime import UTC, datetime

from games.models import Result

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
