"""Races on the real server, as a program sees them."""

from itertools import groupby

import pytest

from tests.realtime.clocks import still_clock
from tests.support.inside import database, patched
from tests.support.remote import schedule
from tests.support.world import card_of


@pytest.fixture
def still_site(make_site):
    return make_site(env=patched({"games.common.clock": still_clock()}))


def test_a_race_from_lobby_to_rematch(still_site, remote):
    site = still_site
    schedule(site, ("euclidle", "relative", "7 7 7"))
    ada, bo = remote(site, "Ada"), remote(site, "Bo")
    code, watch = ada.open_room()
    adas, bos = ada.room_socket(code), bo.room_socket(code.lower())
    spectator = remote(site).watch_socket(watch)

    assert bos.send("join")["ok"]
    assert adas.send("start", countdown=1)["ok"]
    assert adas.view["phase"] == "countdown"
    assert adas.send("guess", guess=[5, 6, 7])["error"] == "not_started"
    site.advance_clock(seconds=1)
    adas.until(lambda view: view["phase"] == "racing")

    assert adas.send("guess", guess=[5, 6, 7])["ok"]
    masked = {"hints": ["still"] * 3, "distance_hint": "still"}
    assert card_of(adas.view, ada)["rows"] == [masked | {"guess": [5, 6, 7], "distance": "2.24"}]
    assert bos.until(lambda view: card_of(view, ada)["rows"]) == bo.view(code)
    assert card_of(bos.view, ada)["rows"] == [masked]

    assert bos.send("guess", guess=[7, 7, 7])["ok"]
    assert (bos.view["phase"], bos.view["answer"]) == ("racing", "7 7 7")
    assert card_of(bos.view, ada)["rows"][0]["guess"] == [5, 6, 7]
    site.advance_clock(seconds=1)
    assert adas.send("guess", guess=[7, 7, 7])["ok"]
    assert spectator.until(lambda view: view["phase"] == "over") == remote(site).watch(watch)
    assert spectator.view["standings"] == [bo.id, ada.id]
    assert spectator.view["answer"] is None

    assert bos.send("rematch")["ok"]
    lobby = spectator.until(lambda view: view["round"] == 2)
    assert (lobby["phase"], lobby["setup"]["puzzle"]) == ("lobby", "fresh")
    assert [card["score"] for card in lobby["players"]] == [1, 2]


def test_a_player_seated_in_two_rooms_is_seen_live_in_both(site, remote):
    schedule(site, ("euclidle", "relative", "7 7 7"))
    ada, sister, colleague = (remote(site, name) for name in ("Ada", "Bo", "Cy"))
    family, office = sister.start_race(ada)[0], colleague.start_race(ada)[0]
    sockets = sister.room_socket(family), colleague.room_socket(office)

    ada.send(family, "guess", guess=[1, 1, 1])
    ada.send(office, "guess", guess=[2, 2, 2])

    for socket in sockets:
        socket.until(lambda view: len(card_of(view, ada)["rows"]) == 2)
        assert card_of(socket.view, ada)["rows"][1]["hints"] == ["closer"] * 3


def test_a_signed_in_spectator_sees_the_boards_open_when_they_finish_elsewhere(site, remote):
    schedule(site, ("euclidle", "relative", "7 7 7"))
    ada, bo = remote(site, "Ada"), remote(site, "Bo")
    code, watch = ada.start_race()
    ada.send(code, "guess", guess=[1, 2, 3])
    watching, big_screen = bo.watch_socket(watch), bo.connect(f"/ws/watch/{watch}?anonymous=1")

    bo.send(bo.open_room(solo=True)[0], "guess", guess=[7, 7, 7])
    ada.send(code, "guess", guess=[3, 2, 1])

    watching.until(lambda view: len(card_of(view, ada)["rows"]) == 2)
    assert [row["guess"] for row in card_of(watching.view, ada)["rows"]] == [[1, 2, 3], [3, 2, 1]]
    assert big_screen.until(lambda view: len(card_of(view, ada)["rows"]) == 2) == remote(
        site
    ).watch(watch)


def test_sigkill_loses_no_acknowledged_guess(site, remote):
    schedule(site, ("tarsierdle", "draw", "crane stone balance"))
    racers = [remote(site, f"Racer {number}") for number in range(4)]
    code, _ = racers[0].start_race(*racers[1:], game="tarsierdle", mode="draw")
    sockets = [racer.room_socket(code) for racer in racers]
    for word in ("books", "flash", "bring"):
        for socket in sockets:
            assert socket.send("guess", board="left", guess=word, id=word)["ok"]
    before = sockets[-1].view

    site.kill()
    site.start()

    assert racers[-1].view(code) == before
    for racer in racers:
        racer.send(code, "guess", board="left", guess="bring", id="bring")
        rows = card_of(racer.view(code), racer)["rows"]
        assert [row["guess"] for row in rows] == ["books", "flash", "bring"]


def test_after_sigkill_bots_show_the_same_rows_at_the_same_moments(still_site, remote):
    site, ada = still_site, remote(still_site, "Ada")
    code, _ = ada.open_room(game="tarsierdle", puzzle="fresh")
    for level in ("easy", "hard"):
        ada.send(code, "add_bot", level=level)
    ada.send(code, "sit_out")
    ada.send(code, "start", countdown=0)
    steps = bot_steps(site)
    times = sorted(time for each in steps.values() for time in each)
    moments = [times[len(times) * quarter // 4] for quarter in (1, 2, 3)]
    now = 0

    def go_to(moment):
        nonlocal now
        site.advance_clock(milliseconds=moment - now)
        now = moment

    def look(moment):
        go_to(moment)
        return ada.view(code)["players"]

    before = [look(moment) for moment in moments]
    look(moments[0])
    site.kill()
    site.start()

    assert [look(moment) for moment in moments] == before
    for moment, (_, *cards) in zip(moments, before, strict=True):
        for card in cards:
            due = [time for time in steps[card["id"]] if time <= moment]
            assert len(card["rows"]) + (card["ending"] == "resigned") == len(due)

    # Nobody but the bots is racing, so the hub has only their last move to go by.
    socket = ada.room_socket(code)
    go_to(times[-1])
    over = socket.until(lambda view: view["phase"] == "over")
    assert (over["end_reason"], over["ended_at"] - over["starts_at"]) == ("finished", times[-1])


def bot_steps(site):
    """How far into its game each bot moves, from the log."""
    query = "SELECT stream, at FROM games_event WHERE stream LIKE 'attempt:%' ORDER BY stream, seq"
    with database(site) as connection:
        rows = connection.execute(query).fetchall()
    steps = {}
    for stream, events in groupby(rows, key=lambda row: row[0]):
        began, *moves = (at for _, at in events)
        steps[stream.rpartition(":")[2]] = [at - began for at in moves]
    return steps


def test_the_time_limit_ends_a_round_with_nobody_asking(site, remote):
    ada = remote(site, "Ada")
    code, _ = ada.start_race(puzzle="fresh", time_limit=60)
    socket = ada.room_socket(code)

    site.advance_clock(seconds=61)

    over = socket.until(lambda view: view["phase"] == "over")
    assert (over["end_reason"], over["ended_at"]) == ("time", over["ends_at"])


def test_a_ghost_moves_with_no_event_to_prompt_it(site, remote):
    schedule(site, ("euclidle", "relative", "7 7 7"))
    ada, bo = remote(site, "Ada"), remote(site, "Bo")
    alone, _ = ada.open_room(solo=True)
    site.advance_clock(seconds=30)
    ada.send(alone, "guess", guess=[7, 7, 7])
    site.advance_clock(seconds=1)
    socket = bo.room_socket(bo.start_race(ada)[0])
    assert card_of(socket.view, ada)["rows"] == []

    site.advance_clock(seconds=30)

    socket.until(lambda view: card_of(view, ada)["status"] == "won")
    assert card_of(socket.view, ada)["ghost"]


def test_a_client_gets_the_same_frames_whether_or_not_it_asks_for_compression(shared_site, remote):
    ada = remote(shared_site, "Ada")
    code, _ = ada.start_race(game="tarsierdle", puzzle="fresh")
    sockets = [ada.connect(f"/ws/rooms/{code}", compression=each) for each in ("deflate", None)]
    for socket in sockets:
        socket.send("ping")

    for socket, word in zip(sockets, ("crane", "flash"), strict=True):
        assert socket.send("guess", board="left", guess=word)["ok"]
    for socket in sockets:
        socket.send("ping")

    assert [len(each.connection.protocol.extensions) for each in sockets] == [1, 0]
    assert [each.view for each in sockets] == [ada.view(code)] * 2
