import pytest

from games import reading
from games.models import Event, Player
from games.rules import GAMES

pytestmark = pytest.mark.django_db

DAILIES = [(game.name, mode.name) for game in GAMES.values() for mode in game.modes]


def view_after(response):
    return reading.room_view(response["Location"].removeprefix("/r/"), Player.objects.get().id)


@pytest.mark.parametrize(("game", "mode"), DAILIES)
def test_one_tap_starts_a_daily_alone(client, game, mode):
    view = view_after(client.post("/play", {"game": game, "mode": mode}))
    assert (view.setup.game, view.setup.mode, view.setup.puzzle) == (game, mode, "daily")
    assert (view.room.solo, view.phase) == (True, "racing")


def test_a_second_tap_returns_to_the_same_game(client):
    first, second = (client.post("/play", {"game": "euclidle"}) for _ in range(2))
    assert first["Location"] == second["Location"]


def test_a_new_room_waits_in_its_lobby_with_the_maker_as_host(client):
    view = view_after(client.post("/rooms"))
    assert (view.room.solo, view.phase, view.host) == (False, "lobby", view.you.id)


@pytest.mark.parametrize("path", ["/play", "/rooms"])
def test_an_unknown_game_is_explained_and_creates_nothing(client, path):
    response = client.post(path, {"game": "chess"})
    assert response.status_code == 400
    assert "no such game" in response.text
    assert (Player.objects.count(), Event.objects.count()) == (0, 0)


@pytest.mark.parametrize("path", ["/play", "/rooms"])
def test_a_link_preview_cannot_start_a_game(client, path):
    assert client.get(path).status_code == 405
