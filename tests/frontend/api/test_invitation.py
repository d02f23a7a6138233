import pytest


@pytest.fixture
def room(shared_site, remote):
    host, guest = remote(shared_site, "Ada"), remote(shared_site, "Ben")
    return host, guest, *host.open_room(guest)


def ask(person, key):
    return person.http.get(f"/api/watch/{key}/invitation")


def test_a_seated_player_gets_the_code_its_link_and_its_picture(shared_site, room):
    _, guest, code, key = room
    invitation = ask(guest, key).json()

    assert (invitation["code"], invitation["link"]) == (code, f"{shared_site.url}/r/{code}")
    assert shared_site.get(invitation["qr"]).headers["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize(("name", "status"), [(None, 401), ("Stranger", 403)])
def test_a_spectator_does_not(shared_site, remote, room, name, status):
    _, _, code, key = room
    response = ask(remote(shared_site, name), key)

    assert response.status_code == status
    assert code not in response.text


def test_nor_does_a_player_who_was_removed(room):
    host, guest, code, key = room
    host.send(code, "remove", player=guest.id)
    assert ask(guest, key).json()["error"] == "not_seated"
