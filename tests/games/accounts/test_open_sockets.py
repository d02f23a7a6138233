"""On the real server, a socket that is already open loses what its player loses."""

import pytest

from realtime.handshake import COOKIE
from tests.support.accounts import PASSWORD, submit


@pytest.fixture
def ada(site, remote):
    return remote(site, "Ada")


@pytest.fixture
def phone(site, ada):
    with site.client(cookies={COOKIE: ada.token}) as phone:
        yield phone


def test_signing_out_closes_the_devices_sockets(ada, phone):
    submit(phone, "/account/sign-up", username="ada", password=PASSWORD, again=PASSWORD)
    code, _ = ada.start_race()
    socket = ada.room_socket(code)
    submit(phone, "/account/sign-out")
    assert socket.close_code() == 4401
    assert ada.post(code, "guess", guess=[0, 0, 0]).status_code == 401


def test_a_friend_sees_a_new_name_and_then_a_former_player(site, remote, ada, phone):
    friend = remote(site, "Friend")
    code, _ = ada.start_race(friend)
    ada.send(code, "guess", guess=[0, 0, 0])
    own, friends = ada.room_socket(code), friend.room_socket(code)

    def shows(name):
        return lambda view: name in [card["name"] for card in view["players"]]

    submit(phone, "/account", name="Countess")
    friends.until(shows("Countess"))
    submit(phone, "/account/erase", sure="on")
    friends.until(shows("Former player"))
    assert own.close_code() == 4401


def test_an_admins_ban_and_closing_send_sockets_away(site, remote, ada):
    pest = remote(site, "Pest")
    code, watch = ada.start_race(pest)
    banned, racer, watcher = (
        pest.room_socket(code),
        ada.room_socket(code),
        remote(site).watch_socket(watch),
    )
    username, password = site.create_admin()
    with site.client() as admin:
        submit(admin, "/admin/login/", username=username, password=password)
        submit(admin, "/admin/games/player/", action="ban", _selected_action=pest.id, confirmed=1)
        assert banned.close_code() == 4403
        submit(admin, "/admin/games/room/", action="close", _selected_action=code, confirmed=1)
        assert (racer.close_code(), watcher.close_code()) == (4410, 4410)
