"""A group that follows Euclidle and Tarsierdle, on a site that goes on without Tarsierdle."""

import pytest

from games.accounts import merging, removal
from games.euclidle.game import Euclidle
from games.tarsierdle.game import Tarsierdle
from games.upkeep import replaying, upgrading
from realtime import queries
from tests.frontend.pages.reading import words
from tests.support.accounts import device

FOLLOWS = [{"game": "euclidle", "mode": "relative"}, {"game": "tarsierdle", "mode": "classic"}]
FRESH = {"game": "tarsierdle", "puzzle": "fresh"}


@pytest.fixture
def code(world, trio):
    world.schedule("crane stone balance", "tarsierdle", "classic")
    code = world.room(*trio, **FRESH)
    world.send(trio[0], code, "settings", name="Cousins", follows=FOLLOWS)
    return code


def bring_to(phase, world, code, ada, bo):
    if phase == "standing":
        world.send(ada, code, "configure", setup={"game": "tarsierdle", "standing": True})
        world.send(bo, code, "play")
    elif phase == "match":
        world.send(ada, code, "start_match", rounds=[FRESH, FRESH])
        world.wait(seconds=3)
    elif phase != "lobby":
        world.send(ada, code, "start", countdown=0)
    if phase != "lobby":
        world.guess(bo, code, "house", "left")
    if phase == "over":
        world.guess(ada, code, "house", "left")
        world.send(ada, code, "end")


def win_daily(world, player, game="euclidle", pace=1):
    world.solve(player, world.room(player, solo=True, game=game), after=pace)


@pytest.mark.parametrize("phase", ["lobby", "racing", "over", "match", "standing"])
def test_it_goes_on_with_the_games_that_remain(world, trio, code, restart_with, phase):
    ada, bo, _ = trio
    bring_to(phase, world, code, ada, bo)
    restart_with(Euclidle())

    assert "Cousins" in device(bo).get("/").text
    win_daily(world, bo)
    world.wait(days=1)
    assert "Bo won" in words(device(bo).get(f"/g/{code}"))
    for path in ("/r/{}", "/r/{}/leaderboard", "/g/{}/weeks"):
        assert (path, device(bo).get(path.format(code)).status_code) == (path, 200)
    world.send(ada, code, "start", countdown=0)
    world.solve(ada, code)

    restart_with(Euclidle(), Tarsierdle())
    seen = world.view(ada, code)
    assert (len(seen["room"]["follows"]), seen["room"]["standing"]) == (2, phase == "standing")
    assert replaying.verify() == []


@pytest.mark.parametrize("first", ["socket", "command", "sign-in", "erasure"])
def test_no_page_need_be_opened_first(world, trio, code, restart_with, first):
    ada, bo, cy = trio
    bring_to("over", world, code, ada, bo)
    world.send(ada, code, "rematch")
    bring_to("racing", world, code, ada, bo)
    restart_with(Euclidle())

    if first == "socket":
        assert queries.load([queries.Wanted(code, {bo.id}, None)])[0].loaded.room.race is None
    elif first == "command":
        world.send(bo, code, "leave")
    elif first == "sign-in":
        merging.merge(bo, ada)
    else:
        removal.erase(bo)

    room = world.state(code)
    assert room.setup.game == "euclidle"
    assert {*room.members} == {ada.id, cy.id} | ({bo.id} if first == "socket" else set())


@pytest.mark.parametrize("phase", ["lobby", "standing"])
def test_what_was_won_before_counts_when_the_game_is_back(world, trio, code, restart_with, phase):
    ada, bo, cy = trio
    bring_to(phase, world, code, ada, bo)
    for pace, player in enumerate((cy, ada, bo), start=1):
        win_daily(world, player, "tarsierdle", pace)
    restart_with(Euclidle())

    world.wait(days=1)
    world.view(ada, code)
    assert (world.state(code).score, world.state(code).group.streak) == ({}, 1)
    world.send(ada, code, "remove", player=cy.id, ban=True)
    world.wait(days=7)
    world.view(ada, code)

    restart_with(Euclidle(), Tarsierdle())
    for _ in range(2):
        world.view(ada, code)
        assert world.state(code).score == {ada.id: 2, bo.id: 1}
    assert replaying.verify() == []


@pytest.mark.parametrize("days_before_signing_in", [0, 3])
def test_guests_who_sign_in_meanwhile_keep_their_points(
    world, trio, code, restart_with, days_before_signing_in
):
    ada, bo, cy = trio
    world.wait(days=1)
    world.schedule("crane stone balance", "tarsierdle", "classic")
    for pace, player in enumerate((bo, cy), start=1):
        win_daily(world, player, "tarsierdle", pace)
    restart_with(Euclidle())

    world.wait(days=days_before_signing_in)
    merging.merge(bo, first := world.player("Bo"))
    merging.merge(cy, second := world.player("Cy"))
    world.wait(days=1)
    world.view(ada, code)

    restart_with(Euclidle(), Tarsierdle())
    upgrading.catch_up()
    world.view(ada, code)
    assert world.state(code).score == {first.id: 2, second.id: 1}
    assert replaying.verify() == []


def test_its_settings_keep_the_daily_until_the_owner_unticks_it(world, trio, code, restart_with):
    restart_with(Euclidle())
    ada, path = device(trio[0]), f"/g/{code}/settings"
    assert "switched off" in words(ada.get(path))

    for ticked in (["euclidle relative", "tarsierdle classic"], ["euclidle relative"]):
        ada.post(path, {"name": "Kin", "follows": ticked, "ranking": "guesses"})
        dailies = world.state(code).dailies
        assert [f"{daily.game} {daily.mode}" for daily in dailies] == ticked
        assert dailies[0].ranking == "guesses"
