"""A site that has stored games of Tarsierdle, and then goes on without it."""

import pytest
from django.core.management import CommandError, call_command

from games.accounts import merging, removal
from games.euclidle.game import Euclidle
from games.models import BlockedWord, Event, Result
from games.rules import GAMES
from games.schedule import days
from games.tarsierdle.game import Tarsierdle
from games.upkeep import replaying, upgrading
from tests.games.stats.playing import sign_in

WORDS = "crane stone balance"


@pytest.fixture
def rooms(world, trio, restart_with):
    ada, bo, _ = trio
    world.schedule(WORDS, "tarsierdle", "draw")
    world.schedule(WORDS, "tarsierdle", "classic", days.today().replace(day=20))
    BlockedWord.objects.create(word="crane")
    ended = world.race(ada, bo, game="tarsierdle", mode="draw", puzzle="fresh")
    world.guess(ada, ended, "stone", "left")
    world.send(ada, ended, "clear", board="left")
    for move in GAMES["tarsierdle"].appraise(world.state(ended).race.puzzle.spec).example:
        world.guess(ada, ended, move.guess, move.board)
    world.send(ada, ended, "end")
    moved_on = world.race(ada, bo, game="tarsierdle")
    world.guess(ada, moved_on, "stone", "left")
    world.send(ada, moved_on, "end")
    world.send(ada, moved_on, "rematch")
    world.send(ada, moved_on, "configure", setup={"game": "euclidle"})
    lobby = world.room(ada, bo, game="tarsierdle")
    world.send(ada, lobby, "settings", listed=True)
    solo = world.room(ada, solo=True, game="tarsierdle", puzzle="fresh")
    world.guess(ada, solo, "stone", "left")
    restart_with(Euclidle())
    return {"ended": ended, "moved_on": moved_on, "lobby": lobby, "solo": solo}


def test_the_site_opens_and_offers_the_other_games(client, admin_client, world, trio, rooms):
    ada, bo, _ = trio
    room = f"/r/{rooms['moved_on']}"
    pages = "/ /me /free /archive /live /learn /leaderboards /account /api/me/stats".split()  # noqa: SIM905
    for path in [*pages, room, f"{room}/leaderboard"]:
        page = sign_in(client, ada).get(path)
        assert (path, page.status_code, "arsierdle" in page.text) == (path, 200, False)
    for path in ("daily/", "daily/2027-03-20/", "dashboard/", "room/", f"player/{ada.id}/change/"):
        assert admin_client.get(f"/admin/games/{path}").status_code == 200
    world.wait(days=1)
    world.solve(bo, world.race(bo))


def test_what_needs_the_game_says_that_it_is_off(client, trio, rooms):
    share = Result.objects.get(ending="drawn").share
    paths = [f"/r/{rooms[name]}" for name in ("ended", "lobby", "solo")]
    for path in (*paths, f"/api/shares/{share}", f"/coach/{share}"):
        page = sign_in(client, trio[0]).get(path)
        assert (path, page.status_code, "is switched off" in page.text) == (path, 400, True)


@pytest.mark.parametrize("command", ["verify", "rebuild"])
def test_a_replay_of_the_log_names_the_game_and_the_fix(rooms, command):
    with pytest.raises(CommandError, match=r"“tarsierdle” is switched off.*PUZZLERACE_GAMES") as e:
        call_command(command)
    assert "backup" not in str(e.value)
    assert Result.objects.filter(ending="drawn").exists()


def test_a_sign_in_and_an_erasure_reach_its_rooms_when_it_is_back(world, trio, rooms, restart_with):
    ada, bo, cy = trio
    merging.merge(ada, cy)
    removal.erase(bo)

    assert (ada.merged_into, bo.erased) == (cy, True)
    restart_with(Euclidle(), Tarsierdle())
    upgrading.catch_up()
    assert {world.state(code).members for code in rooms.values()} == {(cy.id,)}
    assert Result.objects.get(ending="drawn").player == cy
    assert replaying.verify() == []

    written = Event.objects.count()
    upgrading.catch_up()
    assert Event.objects.count() == written


@pytest.mark.parametrize("only_bots_race", [False, True])
def test_a_match_ends_before_a_round_on_it(client, world, trio, restart_with, only_bots_race):
    ada = trio[0]
    code = world.room(ada)
    world.send(ada, code, "add_bot", level="hard")
    world.send(ada, code, "sit_out" if only_bots_race else "play")
    world.send(ada, code, "start_match", rounds=[{"game": "euclidle"}, {"game": "tarsierdle"}])
    world.wait(seconds=3)
    restart_with(Euclidle())
    world.send(ada, code, "end")

    world.wait(minutes=1)
    seen = world.view(ada, code)
    assert (seen["phase"], seen["match"]["over"]) == ("over", True)
    assert client.get(f"/m/{seen['last_match']}").status_code == 200
    world.send(ada, code, "rematch")
