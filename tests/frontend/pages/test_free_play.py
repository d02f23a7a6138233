import pytest

from games.models import Player
from games.rules import GAMES
from tests.frontend.pages.reading import room_code, words


def test_every_mode_and_option_is_on_offer(world, client):
    shown = words(client.get("/free"))
    for game in GAMES.values():
        assert all(mode.summary in shown for mode in game.modes)
        assert all(option.label in shown for option in game.options)


def test_the_choices_reach_the_puzzle(world, client):
    form = {"game": "euclidle", "mode": "absolute", "axes": 5, "size": 1000, "blind": [0, 1]}
    spec = world.state(room_code(client.post("/free", form))).race.puzzle.spec
    assert spec.mode == "absolute"
    assert spec.options == {"axes": 5, "size": 1000, "guesses": 6, "blind": 1}


def test_each_play_is_a_new_puzzle(world, client):
    codes = [room_code(client.post("/free", {"game": "tarsierdle"})) for _ in range(2)]
    assert len({world.state(code).race.puzzle.id for code in codes}) == 2


def test_racing_friends_opens_a_lobby_with_the_same_choices(world, client):
    form = {"game": "euclidle", "axes": 4, "friends": ""}
    room = world.state(room_code(client.post("/free", form)))
    assert (room.club.solo, room.race, room.setup.options["axes"]) == (False, None, 4)


@pytest.mark.parametrize("axes", ["6", "-1", "3.5", "9" * 5000, "\x00"])
def test_a_choice_that_is_not_on_offer_is_named(world, client, axes):
    response = client.post("/free", {"game": "euclidle", "axes": axes})
    assert (response.status_code, Player.objects.count()) == (400, 0)
    assert "Set axes to 2, 3, 4 or 5" in words(response)
