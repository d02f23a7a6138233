"""A socket is checked when it opens, and again whenever its rights may have changed."""

import pytest

from realtime.handshake import COOKIE
from tests.support.inside import patched


def test_a_room_socket_needs_an_identity(shared_site, remote):
    code, _ = remote(shared_site, "Ada").open_room()

    assert remote(shared_site).connect(f"/ws/rooms/{code}").close_code() == 4401


@pytest.mark.parametrize(
    ("origin", "admitted"),
    [
        ("http://127.0.0.1:{port}", True),
        ("https://127.0.0.1:{port}", False),
        ("http://127.0.0.1:1", False),
        ("http://elsewhere.example", False),
        ("null", False),
        (None, False),
    ],
)
def test_a_cookie_counts_only_from_our_own_origin(shared_site, remote, origin, admitted):
    ada = remote(shared_site, "Ada")
    socket = ada.connect(
        f"/ws/rooms/{ada.open_room()[0]}",
        additional_headers={"Cookie": f"{COOKIE}={ada.token}"},
        origin=origin and origin.format(port=shared_site.port),
    )

    assert socket.read().get("error") == (None if admitted else "csrf")


@pytest.mark.parametrize("ban", [False, True])
def test_a_removed_players_sockets_close_at_once(shared_site, remote, ban):
    ada, bo = remote(shared_site, "Ada"), remote(shared_site, "Bo")
    code, watch = ada.start_race(bo, puzzle="fresh")
    sockets = bo.room_socket(code), bo.watch_socket(watch)

    ada.send(code, "remove", player=bo.id, ban=ban)
    ada.send(code, "guess", guess=[1, 2, 3])

    for socket in sockets:
        assert socket.close_code() == 4403
        assert socket.frames[-1]["error"] == ("banned" if ban else "removed")
        assert "distance_hint" not in str(socket.frames)
    assert bo.post(code, "join").status_code == (403 if ban else 200)


def test_replacing_the_watch_link_closes_its_sockets(shared_site, remote):
    ada, spectator = remote(shared_site, "Ada"), remote(shared_site)
    code, old = ada.open_room()
    socket = spectator.watch_socket(old)

    ada.send(code, "new_watch_link")

    new = ada.view(code)["room"]["watch"]
    assert socket.close_code() == 4404
    assert new not in str(socket.frames)
    assert spectator.http.get(f"/api/watch/{old}").status_code == 404
    assert spectator.watch(new)["host"] == ada.id


def test_spectators_sent_off_by_a_new_watch_link_have_tried_no_wrong_code(make_site, remote):
    site = make_site(env=patched({"games.common.throttle": "wrong_codes.allowance = 2"}))
    ada = remote(site, "Ada")
    code, old = ada.open_room()
    sockets = [remote(site).watch_socket(old) for _ in range(2)]

    ada.send(code, "new_watch_link")

    assert [socket.close_code() for socket in sockets] == [4404, 4404]
    assert ada.post(code, "start").status_code == 200


def test_leaving_a_locked_room_is_acknowledged_before_the_socket_closes(shared_site, remote):
    ada, bo = remote(shared_site, "Ada"), remote(shared_site, "Bo")
    code, _ = ada.open_room(bo)
    ada.send(code, "settings", locked=True)
    socket = bo.room_socket(code)

    assert socket.send("leave")["ok"]
    assert socket.close_code() == 4403


def test_a_new_name_reaches_open_sockets(shared_site, remote):
    ada = remote(shared_site, "Ada")
    socket = remote(shared_site).watch_socket(ada.open_room()[1])

    ada.http.patch("/api/me", json={"name": "Countess"})

    assert socket.until(lambda view: view["players"][0]["name"] == "Countess")
