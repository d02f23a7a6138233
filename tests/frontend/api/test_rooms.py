import pytest

from games import keys
from games.common import throttle


@pytest.fixture
def ada(shared_site, remote):
    return remote(shared_site, "Ada")


def test_the_maker_of_a_room_is_seated_as_its_host(ada):
    body = {"game": "tarsierdle", "mode": "draw", "puzzle": "fresh"}
    response = ada.http.post("/api/rooms", json=body)

    assert response.status_code == 201
    view = ada.view(response.json()["code"])
    assert (view["round"], view["phase"], view["host"]) == (1, "lobby", ada.id)
    assert [(card["name"], card["status"], card["rows"]) for card in view["players"]] == [
        ("Ada", "waiting", [])
    ]


def test_a_code_works_as_people_type_it(ada):
    code, _ = ada.open_room()

    assert ada.view(f" {code[:3]}-{code[3:].lower()}") == ada.view(code)


def test_codes_have_no_look_alike_characters():
    for alike in ("0O", "1IL", "2Z", "5S", "8B", "UV"):
        assert len(set(alike) & set(keys.CODE_LETTERS)) <= 1


def test_a_command_sent_again_gives_the_first_result(ada):
    code, _ = ada.start_race(puzzle="fresh")

    results = [ada.send(code, "guess", guess=[1, 2, 3], id="once") for _ in range(2)]

    assert results == [{"id": "once", "ok": True}] * 2
    assert ada.view(code)["players"][0]["guesses"] == 1


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "error"),
    [
        ("POST", "/api/rooms", '{"game": "chess"}', 400, "unknown_game"),
        ("POST", "/api/rooms", "game=euclidle", 400, "bad_json"),
        ("GET", "/api/rooms", "", 405, "wrong_method"),
        ("GET", "/api/rooms/AAAAAAA", "", 404, "no_such_room"),
        ("GET", "/api/watch/%00", "", 404, "no_such_room"),
        ("GET", "/api/replays/nothing", "", 404, "no_such_replay"),
        ("GET", "/api/nothing", "", 404, "no_such_route"),
        ("POST", "/api/rooms/AAAAAAA/commands", '{"id":"1","type":"join"}', 404, "no_such_room"),
        ("POST", "/api/rooms/{}/commands", '{"id":"1","type":"resign"}', 409, "not_started"),
    ],
)
def test_refusals(ada, method, path, body, status, error):
    response = ada.http.request(method, path.format(ada.open_room()[0]), content=body)

    assert (response.status_code, response.json()["error"]) == (status, error)


def test_a_room_needs_an_identity_and_a_watch_link_does_not(ada, shared_site, remote):
    code, watch = ada.open_room()
    nobody = remote(shared_site)

    assert nobody.http.get(f"/api/rooms/{code}").status_code == 401
    assert nobody.post(code, "join").status_code == 401
    assert nobody.watch(watch)["you"] is None


def test_a_replay_link_outlasts_its_round(world, client):
    ada = world.player()
    code = world.race(ada, puzzle="fresh", options={"size": 1000})
    world.guess(ada, code, [1, 2, 3])
    world.wait(seconds=1)  # what happens in one millisecond is one frame
    world.send(ada, code, "end")
    key = world.view(ada, code)["replay"]
    world.send(ada, code, "rematch")
    world.send(ada, code, "new_watch_link")

    frames = client.get(f"/api/replays/{key}").json()["frames"]

    assert [frame["type"] for frame in frames] == ["snapshot", "update", "snapshot"]
    assert frames[1]["players"][0]["rows"][0]["guess"] == [1, 2, 3]
    assert frames[-1]["view"]["room"]["code"] is frames[-1]["view"]["room"]["watch"] is None


def test_replays_are_limited_by_address(client, db, monkeypatch):
    monkeypatch.setattr(throttle.replays, "allowance", 1)
    monkeypatch.setattr(throttle.replays, "seconds", 10**9)

    assert [client.get("/api/replays/any").status_code for _ in range(2)] == [404, 429]
