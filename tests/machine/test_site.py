"""`PUZZLERACE_TEST_MACHINE=500` plays that many histories instead."""

import os

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test
from msgspec.structs import replace

from games.play import rights, scoring, teams, timing
from games.play.classroom import Classroom
from games.play.decide import merging
from games.play.room import RoomState
from games.service.lookups import Lookups
from tests.machine.hosted_site import HostedSite

HISTORIES = int(os.environ.get("PUZZLERACE_TEST_MACHINE", 30))


def play(histories):
    chosen = settings(
        max_examples=histories,
        stateful_step_count=40,
        derandomize=False,
        database=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    machine = type("Site", (HostedSite,), {})
    run_state_machine_as_test(seed(os.environ.get("TEST_SEED", ""))(machine), settings=chosen)


def test_the_rules_hold_after_every_step(db):
    play(HISTORIES)


def three_two_one(*arguments, placings=scoring.placings, **options):
    for place, placed in enumerate(placings(*arguments, **options), start=1):
        yield replace(placed, points=placed.points and max(4 - place, 1))


def this_rooms_start(table, player, now, on_sight):
    return table.room.race.entries[player] or now


def begun_first(*both):
    return min(both, key=lambda attempt: attempt.began.at)


def solvers_only(count, rounds, points=teams.points):
    return points(count, [[each for each in finishes if each.won] for finishes in rounds])


def without_an_interval(room):
    return room.race.ended.at if room.in_match and room.race and room.race.ended else None


@pytest.mark.parametrize(
    ("home", "rule", "broken", "verdict"),
    [
        (timing, "forward", lambda table, now: now, "Time went back|Wrongly scored"),
        (timing, "clock_for", this_rooms_start, "wrong zero"),
        (merging, "that_counts", begun_first, "undid a finished|finished first|came back"),
        (scoring, "placings", three_two_one, "Wrongly scored"),
        (Lookups, "repeat", lambda *_: False, "Wrongly scored"),
        (rights, "_open_to_a_stand_in", lambda command: True, "owner's tools"),
        (teams, "points", solvers_only, "team's average"),
        (RoomState, "next_round_at", property(without_an_interval), "Too soon|paused match"),
        (Classroom, "name_of", lambda self, player, typed: typed, "nobody approved"),
    ],
    ids=[
        "clock steps back",
        "clock of each room",
        "merge",
        "points",
        "repeats",
        "owner",
        "teams",
        "interval",
        "class",
    ],
)
def test_it_fails_with_a_broken_rule(db, monkeypatch, home, rule, broken, verdict):
    monkeypatch.setattr(home, rule, broken)

    with pytest.raises(AssertionError, match=verdict):
        play(300)  # it stops at the first failure
