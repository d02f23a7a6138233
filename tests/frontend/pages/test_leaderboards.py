from tests.frontend.pages.reading import words
from tests.games.stats.playing import at, sign_in, win


def test_the_address_chooses_the_daily_the_day_and_the_order(world, client):
    ada = world.player("Ada")
    win(world, ada, misses=3, seconds=5, mode="absolute")
    win(world, world.player("Bob"), seconds=70, mode="absolute")
    at(world, 2)
    path = "/leaderboards?game=euclidle&mode=absolute&day=2027-03-01"
    assert "1 Bob 1 1:10 2 Ada 4 0:05" in words(client.get(path))
    assert "1 Ada (you) 4 0:05 2 Bob" in words(sign_in(client, ada).get(f"{path}&by=time"))
    assert "Nobody has won this one yet" in words(client.get("/leaderboards?mode=absolute"))


def test_a_rooms_leaderboard_ends_an_overdue_round_and_links_its_replay(world, client):
    ada, bob = world.player("Ada"), world.player("Bob")
    code = world.race(ada, bob, puzzle="fresh", time_limit=60)
    world.solve(bob, code)
    world.wait(minutes=5)
    response = sign_in(client, ada).get(f"/r/{code.lower()}/leaderboard")
    assert "1 Bob 1 of 1 3" in words(response)
    assert f"/replay/{world.state(code).race.key}" in response.text

    at(world, 8)
    assert "No round has ended this week" in words(client.get(f"/r/{code}/leaderboard"))
    assert "1 Bob 1 of 1 3" in words(client.get(f"/r/{code}/leaderboard?period=all"))


def test_a_rooms_leaderboard_is_for_its_members(world, client):
    path = f"/r/{world.room(world.player())}/leaderboard"
    assert client.get(path).status_code == 403
    assert sign_in(client, world.player("Bob")).get(path).status_code == 403
    assert client.get("/r/AAAAAAA/leaderboard").status_code == 404
