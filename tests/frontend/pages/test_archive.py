import re
from datetime import date

import pytest

from games.models import Room
from tests.frontend.pages.reading import room_code, words
from tests.games.stats.playing import at, sign_in


def offered(response):
    return re.findall(r'formaction="/archive/([^"]*)"', response.text)


@pytest.fixture
def march(world):
    for day in (1, 2, 3, 4):
        world.schedule("1 2 3", day=date(2027, 3, day))
    at(world, 3, 0, 30)


def test_only_closed_dailies_that_exist_are_offered(march, client):
    assert offered(client.get("/archive")) == ["2027-03-01/euclidle/relative"]


@pytest.mark.parametrize(
    "slot",
    [f"2027-03-0{day}/euclidle/relative" for day in (2, 3, 4)] + ["2027-03-01/euclidle/absolute"],
)
def test_open_future_and_missing_dailies_cannot_be_played(march, client, slot):
    assert client.post(f"/archive/{slot}").status_code == 404
    assert not Room.objects.exists()


def test_a_past_daily_is_played_once_and_shows_its_result(world, march, client):
    ada = world.player()
    code = room_code(sign_in(client, ada).post("/archive/2027-03-01/euclidle/relative"))
    assert "Go on Euclidle Relative, 1 March" in words(client.get("/archive"))
    world.guess(ada, code, [1, 2, 3])
    assert "Solved in 1 guess: Euclidle Relative, 1 March" in words(client.get("/archive"))
    assert room_code(client.post("/archive/2027-03-01/euclidle/relative")) == code


def test_paging_skips_empty_months(world, march, client):
    world.schedule("1 2 3", day=date(2026, 11, 20))
    assert 'rel="prev" href="?day=2026-11-20"' in client.get("/archive").text
    november = client.get("/archive?day=2026-11-20")
    assert offered(november) == ["2026-11-20/euclidle/relative"]
    assert 'rel="next" href="?day=2027-03-01"' in november.text


def test_an_empty_archive_says_so(world, client):
    assert "Nothing here yet" in words(client.get("/archive"))
