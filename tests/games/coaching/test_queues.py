"""The coaching processes, in the test's own process and under the real server."""

import json
import multiprocessing
import os
import signal
import subprocess
from contextlib import contextmanager

import pytest

from games.coaching import queues
from games.common.errors import Refused
from games.rules import Move
from tests.games.rules.playing import euclidle
from tests.support.programs import PATIENCE, require, wait_until

SMALL = euclidle((3, 1, 4))
MOVES = [Move((0, 0, 0))]


@pytest.fixture
def lane():
    """A lane with two places, and the process that serves it."""
    others = set(multiprocessing.active_children())
    lane = queues.ReviewQueue(places=2, niceness=3)
    assert set(multiprocessing.active_children()) <= others  # the last test's may just have died
    lane.submit(SMALL, MOVES).result(PATIENCE)
    (process,) = set(multiprocessing.active_children()) - others
    yield lane, process
    for started in set(multiprocessing.active_children()) - others:
        started.kill()


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def accepted(lane):
    try:
        return lane.submit(SMALL, MOVES)
    except Refused:
        return None


def ps(field, pid):
    command = [require("ps"), "-ww", "-o", f"{field}=", "-p", str(pid)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def is_gone(pid):
    return ps("stat", pid)[:1] in ("", "Z")


def test_reviews_run_in_another_process_of_lower_priority(lane):
    _, process = lane
    assert os.getpriority(os.PRIO_PROCESS, process.pid) == min(os.nice(0) + 3, 19)


def test_a_full_queue_refuses_at_once_and_then_recovers(lane):
    lane, process = lane
    with frozen(process.pid):
        waiting = [wait_until(lambda: accepted(lane)) for _ in range(2)]
        with pytest.raises(Refused, match="busy"):
            lane.submit(SMALL, MOVES)
    waiting.append(wait_until(lambda: accepted(lane)))
    assert [json.loads(each.result(PATIENCE))["total"] for each in waiting] == [1000] * 3


def test_a_process_that_dies_is_replaced(lane):
    lane, process = lane
    process.kill()
    wait_until(lambda: (future := accepted(lane)) and not future.exception(PATIENCE))


def finish(player, **setup):
    """Returns the route of the review."""
    code, _ = player.open_room(solo=True, **setup)
    player.send(code, "resign")
    return f"/api/coach/{player.view(code)['you']['share']}"


def consult(player, route):
    return wait_until(lambda: player.http.get(route).raise_for_status().json()["review"])


def coach_of(site):
    (pid,) = (pid for pid in site.children() if "spawn_main" in ps("args", pid))
    return pid


def test_a_stuck_large_review_holds_up_neither_dailies_nor_shutdown(site, remote):
    ada = remote(site, "Ada")
    consult(ada, finish(ada, puzzle="fresh", options={"axes": 2}))
    stuck = coach_of(site)
    os.kill(stuck, signal.SIGSTOP)

    large = finish(ada, puzzle="fresh", options={"axes": 5})
    assert ada.http.get(large).json() == {"review": None}
    assert consult(ada, finish(ada))["total"] == 1000
    assert site.stop() == 0
    wait_until(lambda: is_gone(stuck), "the coach to die")


def test_the_coach_dies_with_a_server_that_is_killed(site, remote):
    ada = remote(site, "Ada")
    assert site.children() == []
    consult(ada, finish(ada))
    helpers = site.children()
    assert coach_of(site) in helpers

    site.process.kill()
    wait_until(lambda: all(map(is_gone, helpers)), "the coach to die")


def test_the_coach_works_under_several_workers(make_site, redis, remote):
    ada = remote(make_site(env={"REDIS_URL": redis.url}, workers=2), "Ada")
    assert consult(ada, finish(ada, game="tarsierdle"))["kind"] == "review"
