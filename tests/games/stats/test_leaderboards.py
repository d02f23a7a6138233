import pytest

from games import days
from games.models import Player
from games.stats import leaderboards
from games.stats.leaderboards import LAST_COUNTED_PLACE, TOP
from tests.games.stats.playing import crowd, lose, store_wins, win

PUZZLE = "euclidle-relative-2027-03-01"


def names(ranking):
    return [line.name for line in leaderboards.daily(PUZZLE, ranking)]


def test_winners_rank_by_guesses_then_time_or_by_time(world):
    win(world, world.player("Slow"), misses=1, seconds=90)
    win(world, world.player("Hasty"), misses=4, seconds=10)
    win(world, world.player("Neat"), misses=1, seconds=40)
    lose(world, world.player("Stuck"))
    assert names("guesses") == ["Neat", "Slow", "Hasty"]
    assert names("time") == ["Hasty", "Neat", "Slow"]


@pytest.mark.parametrize("flag", ["erased", "banned"])
def test_erased_and_banned_players_take_no_place(world, flag):
    players = crowd(TOP + 5)
    store_wins(players, [days.today()])
    Player.objects.filter(id=players[0].id).update(**{flag: True})
    lines = leaderboards.daily(PUZZLE, "time", players[-1].id)
    assert (lines[0].place, lines[0].player) == (1, players[1].id)
    assert lines[-1].place == TOP + 4


def test_your_own_line_follows_the_top(world):
    players = crowd(LAST_COUNTED_PLACE + 1)
    store_wins(players, [days.today()])

    def below_the_top(player):
        lines = leaderboards.daily(PUZZLE, "guesses", player.id)
        return [(line.place, line.player) for line in lines[TOP:]]

    assert below_the_top(players[TOP - 1]) == []
    assert below_the_top(players[TOP]) == [(TOP + 1, players[TOP].id)]
    assert below_the_top(players[-1]) == [(None, players[-1].id)]
    assert below_the_top(world.player("Onlooker")) == []
