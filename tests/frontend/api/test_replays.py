"""A replay is made once for a whole room, and is still each viewer's own."""

import gzip
import json

from games.accounts import players
from games.service import reading
from tests.support.world import as_json


def fetch(client, key, player=None, **headers):
    if player:
        headers["Authorization"] = f"Bearer {player.token}"
    return client.get(f"/api/replays/{key}", headers=headers)


def ended_race(world, ada, bo):
    """Ada solves the daily, and Bo may yet finish it."""
    code = world.race(ada, bo)
    world.guess(bo, code, [1, 2, 3])
    world.solve(ada, code)
    world.send(ada, code, "end")
    return world.watch(code)["replay"]


def test_each_viewer_gets_what_their_rights_allow_whoever_asked_first(client, world, trio):
    ada, bo, cy = trio
    key = ended_race(world, ada, bo)

    for player in (ada, None, cy, bo, ada):
        frames = fetch(client, key, player).json()["frames"]
        own = as_json(reading.replay_frames(key, player and player.id))
        assert frames[-1] == own[-1]
        assert (frames[-1]["view"]["answer"] == "7 7 7") == (player is ada)
        assert ("[7, 7, 7]" in json.dumps(frames)) == (player is ada)
        assert ("[1, 2, 3]" in json.dumps(frames)) == (player in (ada, bo))


def test_it_is_the_same_when_gzipped(client, world, trio):
    ada, bo, _ = trio
    key = ended_race(world, ada, bo)

    packed = fetch(client, key, ada, **{"Accept-Encoding": "gzip, br"})

    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == fetch(client, key, ada).content


def test_a_new_name_reaches_a_replay_that_was_already_made(client, world, trio):
    ada, bo, _ = trio
    key = ended_race(world, ada, bo)
    fetch(client, key)

    players.rename(bo, '"you":null')

    cards = fetch(client, key).json()["frames"][0]["view"]["players"]
    assert [card["name"] for card in cards] == ["Ada", '"you":null']
