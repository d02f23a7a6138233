import os
import signal

import pytest

from tests.project.racing import race
from tests.support.programs import is_listening, wait_until

TOKEN = {"Authorization": "Bearer scraper"}


@pytest.fixture
def cluster(make_site, redis):
    env = {"REDIS_URL": redis.url, "PUZZLERACE_METRICS_TOKEN": "scraper"}
    return make_site(workers=2, env=env)


def open_sockets(site):
    lines = site.get("/metrics", headers=TOKEN).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("puzzlerace_sockets "))


def test_several_workers_are_refused_without_redis(make_site):
    result = make_site(start=False).manage("serve", "--port", 0, "--workers", 2, check=False)
    assert result.returncode == 1
    assert "Set REDIS_URL" in result.stderr


def test_a_race_on_the_production_tier(make_site, redis, postgres, remote):
    env = {"REDIS_URL": redis.url, "DATABASE_URL": postgres.new_database()}
    site = make_site(workers=2, env=env)
    race(remote(site, "Ada"), remote(site, "Bo"))
    # A probe gives Redis only half a second.
    wait_until(lambda: site.get("/readyz").json() == {"database": "ok", "redis": "ok"})
    assert site.stop() == 0
    assert "Traceback" not in site.log


def test_dead_workers_are_replaced(cluster, remote):
    first = cluster.worker_pids()
    for pid in first:
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not set(first) & set(cluster.worker_pids()))
    race(remote(cluster, "Ada"), remote(cluster, "Bo"))


def test_metrics_add_up_across_workers_and_forget_a_dead_one(cluster, remote):
    ada = remote(cluster, "Ada")
    code, _ = ada.open_room()
    pids = cluster.worker_pids()
    for pid in pids:  # while one is frozen, the other must take the socket
        os.kill(pid, signal.SIGSTOP)
        ada.room_socket(code)
        os.kill(pid, signal.SIGCONT)
    assert open_sockets(cluster) == 2
    os.kill(pids[0], signal.SIGKILL)
    wait_until(lambda: pids[0] not in cluster.worker_pids())
    assert open_sockets(cluster) == 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_workers_stop_with_their_parent(cluster, remote, number):
    ada = remote(cluster, "Ada")
    socket = ada.room_socket(ada.open_room()[0])
    cluster.process.send_signal(number)
    assert socket.close_code() == 4503
    wait_until(lambda: not is_listening(cluster.port))
