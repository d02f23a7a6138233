"""Joins a room by its invite link, and races every round of Euclidle until it is stopped.

Usage, after `pip install httpx websockets`: python bot.py http://localhost:8000/r/CODE
"""

import json
import math
import os
import random
import sys
import uuid
from urllib.parse import quote

import httpx
from websockets.sync.client import connect

site, _, code = sys.argv[1].partition("?")[0].rstrip("/").rpartition("/r/")
headers = {"X-Passphrase": quote(os.environ.get("PUZZLERACE_PASSPHRASE", ""))}  # if private
player = httpx.post(f"{site}/api/players", json={"name": "Robot"}, headers=headers).json()
if "error" in player:
    sys.exit(player["message"])
headers["Authorization"] = f"Bearer {player['token']}"


def choose(rows, options):
    """Of many random points, the one that best fits the distances shown so far."""
    clues = [(row["guess"], float(row["distance"])) for row in rows if "distance" in row]
    points = (random.choices(range(options["size"]), k=options["axes"]) for _ in range(20_000))
    return min(points, key=lambda point: sum(abs(math.dist(point, at) - far) for at, far in clues))


def send(type, **fields):
    room.send(json.dumps({"id": uuid.uuid4().hex, "type": type, **fields}))


with connect(f"ws{site.removeprefix('http')}/ws/rooms/{code}", additional_headers=headers) as room:
    view, me, last_turn = None, None, None
    for frame in map(json.loads, room):
        if frame["type"] == "result":
            if not frame["ok"] and frame["error"] != "round_over":  # a guess can come too late
                sys.exit(frame["message"])
            continue
        if view is None:
            send("join")
        view = frame.get("view", view)  # a snapshot has every card, and an update the changed ones
        me = next((c for c in frame.get("view", frame)["players"] if c["id"] == player["id"]), me)
        if view["phase"] == "racing" and me and me["racing"] and not me["ending"]:
            turn, setup = (view["round"], me["guesses"]), view["setup"]
            if turn != last_turn and setup["game"] == "euclidle":
                send("guess", guess=choose(me["rows"], setup["options"]), round=view["round"])
            elif turn != last_turn:
                send("resign", round=view["round"])
            last_turn = turn
