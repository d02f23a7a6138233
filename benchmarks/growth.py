"""Whether anything slows as the log, or a room, grows old."""

import re
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx

from realtime.handshake import COOKIE
from tests.support.programs import ROOT
from tests.support.remote import Remote

REPEATS = 30
LOGS = {"100,000 events": ("history", 100_000), "1,000,000 events": ("history", 1_000_000)}
ROOMS = {"10 rounds": ("veteran", 10), "1,000 rounds": ("veteran", 1000)}


class Probe:
    """A seeded room's host, who times what a player waits for."""

    def __init__(self, stack, server, room):
        server.client = partial(httpx.Client, base_url=server.url, trust_env=False)
        self.code, self.joiner = room["code"], Remote(stack, server, "Newcomer")
        self.host = Remote(stack, server)
        self.host.token = room["players"][0]["token"]
        self.host.http.headers["Authorization"] = f"Bearer {self.host.token}"
        self.host.http.cookies[COOKIE] = self.host.token
        self.socket = self.host.room_socket(self.code)
        # So large that the one guess of each round does not win it.
        setup = {"game": "euclidle", "puzzle": "fresh", "options": {"size": 1000, "axes": 5}}
        self.command("configure", setup=setup)

    def command(self, type, **fields):
        result = self.socket.send(type, **fields)
        assert result["ok"], result

    def page(self, path):
        self.host.http.get(path).raise_for_status()

    def once(self):
        yield "join", timed(self.joiner.send, self.code, "join")
        self.joiner.send(self.code, "leave")
        self.command("start", countdown=0)
        yield "guess", timed(self.command, "guess", guess=[1, 2, 3, 4, 5])
        self.command("end")
        self.command("rematch")
        yield "home page", timed(self.page, "/")
        yield "daily leaderboard", timed(self.page, "/leaderboards")
        yield "room leaderboard", timed(self.page, f"/r/{self.code}/leaderboard")


def timed(action, *arguments, **fields):
    start = time.perf_counter()
    action(*arguments, **fields)
    return 1000 * (time.perf_counter() - start)


def latency(bench):
    """The small and the large site run side by side, and take turns."""
    for kind, pair in (("log", LOGS), ("room", ROOMS)):
        times = {}
        with ExitStack() as stack:
            probes = {}
            for label, shape in pair.items():
                original, seeded = bench.seeded("sqlite", *shape)
                server = stack.enter_context(bench.serving("puzzlerace", original))
                probes[label] = Probe(stack, server, seeded["rooms"][0])
            for _ in range(REPEATS):
                for label, probe in probes.items():
                    for measure, milliseconds in probe.once():
                        times.setdefault((measure, label), []).append(milliseconds)
        for (measure, label), values in times.items():
            yield f"{kind}: {measure} ms", label, statistics.median(values)


def upkeep(bench):
    """The commands that read the whole log."""
    for label, shape in LOGS.items():
        database, seeded = bench.seeded("sqlite", *shape)
        yield "events", label, seeded["events"]
        backup = bench.folder / "backup.gz"
        for command in (["rebuild"], ["verify"], ["backup", backup]):
            start = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, "manage.py", *command],
                env=database.env,
                cwd=ROOT,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            peak = peak_memory(process)
            assert process.returncode == 0, f"{command[0]} failed"
            yield f"{command[0]}: seconds", label, time.perf_counter() - start
            yield f"{command[0]}: peak MB", label, peak / 1e6
        backup.unlink()


def peak_memory(process):
    """Waits for it to end. `getrusage` would count the memory of this, its parent."""
    peak = 0
    while process.poll() is None:
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            peak = 1024 * int(found[1])
        time.sleep(0.02)
    return peak
