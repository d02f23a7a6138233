"""The coach's page and its API route, which must agree on who may have a review."""

import pytest

from games.common import throttle
from games.models import Result
from tests.support.programs import wait_until


@pytest.fixture
def ask(client):
    """The statuses of the page and of the API route."""

    def ask(player, share):
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        paths = (f"/coach/{share}", f"/api/coach/{share}")
        return [client.get(path, headers=headers).status_code for path in paths]

    return ask


def share_of(player):
    return Result.objects.get(player=player).share


def review_of(client, player):
    headers = {"Authorization": f"Bearer {player.token}"}
    path = f"/api/coach/{share_of(player)}"
    return wait_until(lambda: client.get(path, headers=headers).json()["review"])


def test_the_player_of_a_finished_daily_gets_its_review(world, client):
    ada = world.player()
    world.schedule("3 1 4")
    code = world.room(ada, solo=True)
    for point in ([0, 0, 0], [3, 1, 4]):
        world.guess(ada, code, point)

    review = review_of(client, ada)
    assert review["target"] == [3, 1, 4]
    # The whole points at a distance of √26 from the origin: 0 1 5 and 1 3 4, in any order.
    assert [step["count"] for step in review["steps"]] == [12, 1]


def test_cleared_boards_do_not_trouble_the_coach(world, client):
    ada = world.player()
    world.schedule("crane stone balance", "tarsierdle", "draw")
    code = world.room(ada, solo=True, game="tarsierdle", mode="draw")
    world.guess(ada, code, "about", "left")
    world.send(ada, code, "clear", board="left")
    world.send(ada, code, "resign")

    boards = review_of(client, ada)["boards"]
    assert [len(board["sketch"]["words"]) for board in boards.values()] == [5, 5, 2]


def test_a_space_too_large_to_count_says_so(world, client):
    ada = world.player()
    world.solve(ada, world.room(ada, solo=True, puzzle="fresh", options={"size": 1000}))
    assert review_of(client, ada) == {"kind": "too_large", "total": 10**9, "limit": 100_000}


def test_a_share_key_gives_nobody_else_the_coach(world, ask):
    ada, bo = world.player(), world.player("Bo")
    world.solve(ada, world.race(ada, bo))
    assert ask(ada, share_of(ada)) == [200, 200]
    assert ask(bo, share_of(ada)) == [404, 404]
    assert ask(None, share_of(ada)) == [404, 401]


def test_there_is_no_coach_during_the_game(world, ask):
    ada = world.player()
    world.schedule("3 1 4")
    world.guess(ada, world.room(ada, solo=True), [0, 0, 0])
    assert ask(ada, share_of(ada)) == [404, 404]


@pytest.mark.parametrize("puzzle", ["daily", "fresh"])
@pytest.mark.parametrize("resigns", [False, True])
def test_the_coach_tells_the_answer_exactly_when_the_room_does(world, ask, puzzle, resigns):
    ada, bo = world.player(), world.player("Bo")
    code = world.race(ada, bo, puzzle=puzzle)
    world.send(ada, code, "resign") if resigns else world.solve(ada, code)

    withheld = resigns and puzzle == "fresh"
    assert (world.view(ada, code)["answer"] is None) == withheld
    assert ask(ada, share_of(ada)) == ([409, 409] if withheld else [200, 200])
    world.solve(bo, code)
    assert ask(ada, share_of(ada)) == [200, 200]


def test_leaving_the_room_after_resigning_does_not_buy_the_answer(world, ask):
    ada, bo = world.player(), world.player("Bo")
    code = world.race(bo, ada, puzzle="fresh")
    world.send(ada, code, "resign")
    world.send(ada, code, "leave")
    assert ask(ada, share_of(ada)) == [409, 409]


def test_resigning_a_challenge_waits_for_its_own_round_too(world, ask):
    ada, bo, cy = world.player(), world.player("Bo"), world.player("Cy")
    world.solve(ada, world.room(ada, solo=True, puzzle="fresh"))
    code = world.race(bo, cy, puzzle="challenge", share=share_of(ada))
    world.send(bo, code, "resign")
    assert ask(bo, share_of(bo)) == [409, 409]
    world.solve(cy, code)
    assert ask(bo, share_of(bo)) == [200, 200]


def test_only_new_reviews_count_towards_a_players_limit(world, ask, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(throttle.reviews, "allowance", 1)
    monkeypatch.setattr(throttle.reviews, "seconds", 10**9)
    ada = world.player()
    for _ in range(2):
        world.solve(ada, world.room(ada, solo=True, puzzle="fresh", options={"size": 1000}))
    first, second = Result.objects.values_list("share", flat=True)

    assert [ask(ada, share)[1] for share in (first, second, first)] == [200, 429, 200]


@pytest.mark.parametrize("share", ["x", "a" * 16, "a" * 5000, "%00", "%ff", "%ed%a0%80", "７"])
def test_a_garbled_key_is_not_found(world, ask, share):
    assert ask(world.player(), share) == [404, 404]
