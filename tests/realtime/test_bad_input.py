"""Bad input gets a clear message, costs no guess, and leaves the socket open."""

import json

import pytest

from tests.support.world import card_of

BAD = [
    ("{", "bad_json"),
    ("", "bad_json"),
    (b"\xff\x00", "bad_json"),
    ('{"id": "1", "type": "guess", "guess": ' + "[" * 1900 + "]" * 1900 + "}", None),
    ('{"id": "\\ud800", "type": "join"}', "bad_json"),
    ('{"id": "a\\u0000", "type": "join"}', "bad_request"),
    ("[]", "bad_request"),
    ('{"type": "join"}', "bad_request"),
    ('{"id": "1", "type": "settle"}', "bad_request"),
    ('{"id": "1", "type": "start", "countdown": 11}', "bad_request"),
    ('{"id": "1", "type": "guess", "board": "left", "guess": "zzzzz"}', "not_a_word"),
    ('{"id": "1", "type": "guess", "board": "nose", "guess": "crane"}', "no_such_board"),
    ('{"id": "1", "type": "rematch"}', "not_over"),
]


def test_each_is_refused_and_the_socket_plays_on(shared_site, remote):
    ada = remote(shared_site, "Ada")
    code, _ = ada.start_race(game="tarsierdle", puzzle="fresh")
    socket = ada.room_socket(code)

    for message, error in BAD:
        result = socket.send_raw(message)
        assert not result["ok"]
        assert result["message"]
        assert error in (None, result["error"]), message

    assert socket.send("guess", board="left", guess=" Crane ", id="1")["ok"]
    assert [row["guess"] for row in card_of(socket.view, ada)["rows"]] == ["crane"]


def test_a_refusal_names_the_command_even_if_the_rest_is_unreadable(shared_site, remote):
    ada = remote(shared_site, "Ada")
    socket = ada.room_socket(ada.open_room()[0])

    assert socket.send_raw(json.dumps({"id": "mine", "type": "dance"}))["id"] == "mine"


def test_a_watch_socket_takes_no_seat(shared_site, remote):
    ada, bo = remote(shared_site, "Ada"), remote(shared_site, "Bo")
    code, watch = ada.open_room()

    assert bo.watch_socket(watch).send("join")["error"] == "not_seated"
    assert len(ada.view(code)["players"]) == 1


@pytest.mark.parametrize(
    "path", ["/ws/rooms/AAAAAAA", "/ws/rooms/%00", "/ws/watch/nothing", "/ws/watch/%00", "/ws/"]
)
def test_an_unknown_room_is_named_as_the_reason_for_closing(shared_site, remote, path):
    socket = remote(shared_site, "Ada").connect(path)

    assert socket.close_code() == 4404
    assert socket.frames[-1]["error"] == "no_such_room"
