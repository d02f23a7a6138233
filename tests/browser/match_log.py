"""A match counted from the raw log, with none of the server's code. Time ranks, then guesses."""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from statistics import mean

from tests.support.inside import database


def logged(site, stream):
    query = f"SELECT data FROM games_event WHERE stream = '{stream}' ORDER BY seq"
    with database(site) as connection:
        rows = connection.execute(query).fetchall()
    return [json.loads(data) if isinstance(data, str) else data for (data,) in rows]


def room_events(site, code, kind):
    return [event for event in logged(site, f"room:{code}") if event["type"] == f"room.{kind}"]


def latest_answer(site, code):
    return room_events(site, code, "round_started")[-1]["puzzle"]["spec"]["answer"]


def _solve(steps, answer):
    """Its time and guesses. None unless the point, or each word on its own board, was guessed."""
    wanted = {(None, answer)}
    if not answer[0].isdigit():
        wanted = set(zip(("left", "right", "smile"), answer.split(), strict=True))
    guessed = (step for step in steps if step["type"] == "attempt.guessed")
    for guesses, step in enumerate(guessed, start=1):
        guess = step["move"]["guess"]
        text = guess if isinstance(guess, str) else " ".join(map(str, guess))
        wanted.discard((step["move"].get("board"), text))
        if not wanted:
            return step["at"] - steps[0]["clock"], guesses
    return None


class Count:
    """For a match in which every racer takes part in every round, and nobody changes teams."""

    def __init__(self, site, code):
        self.team_of = room_events(site, code, "teams_dealt")[-1]["teams"]
        for joined in room_events(site, code, "team_joined"):
            self.team_of[joined["player"]] = joined["team"]
        self.rounds, self.points, self.teams = [], Counter(), Counter()
        firsts, taken = Counter(), Counter()
        setups = room_events(site, code, "match_started")[-1]["rounds"]
        for setup, started in zip(setups, room_events(site, code, "round_started"), strict=True):
            puzzle, miss, solves = started["puzzle"], (1000 * setup["time_limit"], 0), {}
            for player in (*started["racers"], *started["ghosts"]):
                steps = logged(site, f"attempt:{puzzle['id']}:{player}")
                solves[player] = min(_solve(steps, puzzle["spec"]["answer"]) or miss, miss)
            points = {
                player: 1 + sum(other > own for other in solves.values()) if own < miss else 0
                for player, own in solves.items()
            }
            self.rounds.append(points)
            self.points.update(points)
            self._score_teams(points)
            firsts.update(player for player, own in solves.items() if own == min(solves.values()))
            taken.update({player: time for player, (time, _) in solves.items()})
        self.order = sorted(self.points, key=lambda p: (-self.points[p], -firsts[p], taken[p]))

    def _score_teams(self, points):
        scores = defaultdict(list)
        for player, scored in points.items():
            scores[self.team_of[player]].append(Fraction(scored))
        self.teams.update({team: mean(each) for team, each in scores.items()})
