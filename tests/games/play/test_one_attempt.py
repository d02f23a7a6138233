"""A player has one attempt at a puzzle, whichever rooms they take it into."""

import pytest

from games.common.errors import Refused
from games.models import Result, Room
from games.play.commands import SetupRequest
from games.service import rooms
from tests.support.world import card_of


def test_solving_the_daily_alone_gives_no_second_attempt_in_a_room(world, trio):
    ada, bo, _ = trio
    alone = world.room(ada, solo=True)
    world.guess(ada, alone, [0, 0, 0], after=10)
    world.solve(ada, alone, after=10)
    world.wait(hours=1)

    code = world.race(bo, ada)

    assert world.refusal(ada, code, "guess", guess=[7, 7, 7]) == "finished"
    own = card_of(world.view(ada, code), ada)
    assert (own["status"], own["guesses"], own["elapsed"], own["early"]) == ("won", 2, 20_000, True)


def test_a_ghost_plays_at_its_own_pace_and_is_ranked_by_its_own_time(world, trio):
    ada, bo, cy = trio
    alone = world.room(ada, solo=True)
    world.guess(ada, alone, [0, 0, 0], after=10)
    world.solve(ada, alone, after=10)
    world.wait(hours=1)
    code = world.race(bo, ada, cy)

    seen = []
    for seconds in (9, 1, 9):
        world.wait(seconds=seconds)
        ghost = card_of(world.view(cy, code), ada)
        seen.append((ghost["ghost"], ghost["status"], len(ghost["rows"])))
    world.solve(bo, code, after=0.5)
    world.wait(seconds=0.5)
    ghost = card_of(world.view(cy, code), ada)
    assert ghost["moments"] == [{"kind": "solved", "at": ghost["started_at"] + 20_000}]
    world.solve(cy, code, after=1)

    assert seen == [(True, "playing", 0), (True, "playing", 1), (True, "playing", 1)]
    assert world.view(cy, code)["standings"] == [bo.id, ada.id, cy.id]


def test_friends_who_played_earlier_race_a_solo_player_as_ghosts(world, trio):
    ada, bo, stranger = trio
    world.room(ada, bo)
    for player in (ada, stranger):
        world.solve(player, world.room(player, solo=True), after=40)
    world.wait(minutes=5)

    view = world.view(bo, world.room(bo, solo=True))

    assert [(card["name"], card["ghost"]) for card in view["players"]] == [
        ("Bo", False),
        ("Ada", True),
    ]


def test_an_attempt_begun_earlier_goes_on_with_its_own_clock(world, trio):
    ada, bo, _ = trio
    world.guess(ada, world.room(ada, solo=True), [0, 0, 0], after=60)
    code = world.race(bo, ada)
    world.solve(ada, code, after=5)

    card = card_of(world.view(bo, code), ada)
    assert (card["early"], card["ghost"], card["elapsed"]) == (True, False, 65_000)


def test_someone_who_never_guesses_has_not_used_up_the_daily(world, trio):
    ada, bo, _ = trio
    world.send(ada, world.race(ada, bo), "end")
    world.room(bo, solo=True)
    world.wait(hours=3)

    code = world.race(bo)
    world.solve(bo, code, after=4)

    card = card_of(world.view(bo, code), bo)
    assert (card["status"], card["early"], card["elapsed"]) == ("won", False, 4000)


def test_a_first_guess_made_in_a_newer_room_does_not_restart_the_clock_in_an_older(world, trio):
    ada, bo, _ = trio
    code = world.race(bo, ada)
    world.wait(seconds=50)
    world.solve(ada, world.room(ada, solo=True))

    assert card_of(world.view(bo, code), ada)["elapsed"] == 51_000


def test_opening_a_daily_that_shows_its_words_starts_the_attempt(world, trio):
    ada = trio[0]
    world.view(ada, world.room(ada, solo=True, game="tarsierdle", mode="draw"))
    opened_at = world.now
    world.wait(minutes=10)

    code = world.race(ada, game="tarsierdle", mode="draw")

    assert card_of(world.view(ada, code), ada)["started_at"] == opened_at


def test_a_finishing_guess_settles_each_of_the_players_rooms(world, trio):
    ada = trio[0]
    codes = [world.race(ada), world.race(ada)]

    world.solve(ada, codes[0])

    assert list(Room.objects.values_list("phase", flat=True)) == ["over", "over"]
    assert Result.objects.count() == 1


def test_playing_alone_again_resumes_the_same_room(world, trio):
    ada, order = trio[0], SetupRequest("euclidle")
    code = rooms.play_alone(ada, order)
    world.guess(ada, code, [0, 0, 0])
    assert rooms.play_alone(ada, order) == code
    world.solve(ada, code)
    assert rooms.play_alone(ada, order) == code

    world.wait(days=1)
    assert rooms.play_alone(ada, order) != code


def test_yesterdays_daily_can_be_finished_in_its_last_hour_but_not_begun(world, trio):
    ada, bo, _ = trio
    code = world.race(ada)
    world.guess(ada, code, [0, 0, 0])
    world.send(ada, code, "end")
    world.wait(hours=12, minutes=30)
    yesterday = {"solo": True, "puzzle": "archive", "day": "2027-03-01"}

    world.solve(ada, world.room(ada, **yesterday))

    assert Result.objects.values_list("status", "on_time").get() == ("won", True)
    with pytest.raises(Refused, match="archive has no puzzle"):
        world.room(bo, **yesterday)
