"""What a racer does next, going only by the view that its frames add up to."""

import math
from itertools import product

POINTS = list(product(range(10), repeat=3))
EYE_WORDS = ["crane", "stone", "night", "mouse", "plant", "brick"]
SMILE_WORDS = ["balance", "morning", "thunder", "picture"]


def next_command(view, random):
    """A command without its id, or None when it is somebody else's turn."""
    me = view["you"]["id"]
    if view["phase"] == "over":
        return {"type": "rematch"}
    if view["phase"] == "lobby":
        return {"type": "start", "countdown": 0} if view["host"] == me else None
    card = next(card for card in view["players"] if card["id"] == me)
    if card["status"] != "playing":
        return None
    if view["setup"]["mode"] == "draw" and card["state"] is None:  # its words are on their way
        return None
    if random.random() < 0.01:
        return {"type": "resign", "round": view["round"]}
    return MOVES[view["setup"]["game"]](card, random) | {"round": view["round"]}


def _point(card, random):
    """Careless at times, so that some attempts are won and some run into their limit."""
    heeded = card["rows"] if random.random() < 0.4 else []
    possible = [
        point
        for point in POINTS
        if all(f"{math.dist(point, row['guess']):.2f}" == row["distance"] for row in heeded)
    ]
    return {"type": "guess", "guess": list(random.choice(possible))}


def _word(card, random):
    boards = card["state"]["boards"]
    unsolved = [name for name, board in boards.items() if board["status"] != "solved"]
    name = random.choice(unsolved or list(boards))
    if boards[name]["status"] != "open":
        if "word" in boards[name]:
            return {"type": "clear", "board": name}
        name = next((each for each in unsolved if boards[each]["status"] == "open"), name)
    words = SMILE_WORDS if name == "smile" else EYE_WORDS
    return {"type": "guess", "board": name, "guess": random.choice(words)}


MOVES = {"euclidle": _point, "tarsierdle": _word}
