"""Joins a room by its invite link, and races every round of Euclidle until it is stopped.

Usage, after `pip install httpx websockets`: python bot.py http://localhost:8000/r/CODE
"""

import json
import math
import os
import random
import re
import sys
import uuid
from urllib.parse import quote

import httpx
from websockets.sync.client import connect

site, code = re.split("/[rg]/", sys.argv[1].partition("?")[0].rstrip("/"))
headers = {"X-Passphrase": quote(os.environ.get("PUZZLERACE_PASSPHRASE", ""))}  # if private
player = httpx.post(f"{site}/api/players", json={"name": "Robot"}, headers=headers).json()
if "error" in player:
    sys.exit(player["message"])
headers["Authorization"] = f"Bearer {player['token']}"


def move(setup, card):
    if card["started_at"] is None:  # where each racer starts their own clock
        return {"type": "play"}
    if setup["game"] != "euclidle":
        return {"type": "resign"}
    # Of many random points, the one that best fits the distances shown so far.
    clues = [(row["guess"], float(row["distance"])) for row in card["rows"] if "distance" in row]
    size, axes = setup["options"]["size"], setup["options"]["axes"]
    points = (random.choices(range(size), k=axes) for _ in range(20_000))
    best = min(points, key=lambda point: sum(abs(math.dist(point, at) - far) for at, far in clues))
    return {"type": "guess", "guess": best}


def command(**fields):
    return json.dumps({"id": uuid.uuid4().hex, **fields})


with connect(f"ws{site.removeprefix('http')}/ws/rooms/{code}", additional_headers=headers) as room:
    view, me, last_turn = None, None, None
    for frame in map(json.loads, room):
        if frame["type"] == "result":
            if not frame["ok"] and frame["error"] != "round_over":  # a guess can come too late
                sys.exit(frame["message"])
            continue
        if view is None:
            room.send(command(type="join"))
        view = frame.get("view", view)  # a snapshot has every card, and an update the changed ones
        me = next((c for c in frame.get("view", frame)["players"] if c["id"] == player["id"]), me)
        if view["phase"] != "racing" or not (me and me["racing"]) or me["ending"]:
            continue
        turn = (view["round"], me["started_at"], me["guesses"])
        if turn != last_turn:
            room.send(command(**move(view["setup"], me), round=view["round"]))
        last_turn = turn
