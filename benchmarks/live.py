"""Workloads on sockets. Each yields (measure, server, value) for one run of every server."""

import os
import time
from contextlib import ExitStack, contextmanager

from benchmarks.generator import Generator
from benchmarks.servers import GENERATOR_CORE, RELEASE, Server, cpu_seconds
from tests.support.programs import ROOT

SECONDS = 5
TURNS = 20
WARM_UP = 2
SOAK_MINUTES = 20
GUESSES_A_ROOM = 0.5  # a second: eight racers who each think for 16 seconds


@contextmanager
def match(bench, name, tier, rooms, spectators=0, checkout=ROOT):
    """Gives a function that plays for a while. Every guess must be delivered and stored."""
    original, seeded = bench.seeded(tier, "racing", rooms, checkout)
    with bench.serving(name, original) as server, Generator() as generator:
        sockets = generator.connect(server, seeded["rooms"], spectators)
        expected = server.database.guesses()

        def play(**load):
            nonlocal expected
            cpu = bench.cpu_seconds(server)
            result = generator.ask("play", **load)
            result["cpu"] = bench.cpu_seconds(server) - cpu
            expected += result["guesses"]
            assert result["deliveries"] == result["guesses"] * sockets // rooms, result
            return result

        yield play
        assert server.database.guesses() == expected, f"{name} did not store every guess"


def rooms(bench):
    """250 rooms of 8, each with one guess under way at a time."""
    for tier in ("sqlite", "postgres"):
        for name in ("puzzlerace", "socketio-single", "socketio-batched"):
            with match(bench, name, tier, 250) as play:
                play(seconds=WARM_UP, window=1)
                paced = play(seconds=SECONDS, rate=300, window=1)
                full = play(seconds=SECONDS, window=1)
            yield f"{tier}: p99 ms at 300 a second", name, paced["p99"]
            yield f"{tier}: rate reached of 300", name, paced["guesses"] / paced["seconds"]
            yield f"{tier}: µs of CPU a guess at 300", name, 1e6 * paced["cpu"] / paced["guesses"]
            yield f"{tier}: guesses a second", name, full["guesses"] / full["seconds"]
            yield f"{tier}: bytes a delivery", name, full["bytes"] / full["deliveries"]
            yield f"{tier}: generator % busy", name, 100 * full["generator_cpu"] / full["seconds"]


def release(bench):
    """The same rooms beside the last release. Short turns even out the machine's noise."""
    for tier in ("sqlite", "postgres"):
        with (
            match(bench, "puzzlerace", tier, 250) as current,
            match(bench, "puzzlerace", tier, 250, checkout=bench.checkout(RELEASE)) as released,
        ):
            plays = {"puzzlerace": current, "release": released}
            turns = [
                {subject: play(seconds=seconds, window=1) for subject, play in plays.items()}
                for seconds in (WARM_UP, *[1] * TURNS)
            ][1:]
        for subject in plays:
            guesses, seconds = (
                sum(t[subject][key] for t in turns) for key in ("guesses", "seconds")
            )
            yield f"{tier}: guesses a second", subject, guesses / seconds


def crowd(bench):
    """One room of 8 racers and 10,000 spectators, on PostgreSQL and Redis."""
    for name in ("puzzlerace", "socketio-single"):
        with match(bench, name, "postgres", 1, spectators=10_000) as play:
            play(seconds=WARM_UP, rate=20, window=8)
            result = play(seconds=SECONDS, rate=20, window=8)
        yield "deliveries a CPU-second", name, result["deliveries"] / result["cpu"]
        yield "p99 ms", name, result["p99"]
        yield "rate reached of 20", name, result["guesses"] / result["seconds"]
        yield "generator % busy", name, 100 * result["generator_cpu"] / result["seconds"]


def neighbours(bench):
    """A process with 100 rooms, alone and then beside two with 500 each, all as busy a room."""
    original, seeded = bench.seeded("postgres", "racing", 1100)
    with bench.serving("puzzlerace", original) as server, ExitStack() as stack:

        def carry(process, rooms):
            generator = stack.enter_context(Generator())
            generator.connect(process, rooms)
            return generator, GUESSES_A_ROOM * len(rooms)

        def cost(loads):
            before = cpu_seconds(server.process.pid)
            for generator, rate in loads:
                generator.send("play", seconds=2 * SECONDS, rate=rate, window=1)
            own, *_ = results = [generator.answer() for generator, _ in loads]
            busy = (cpu_seconds(server.process.pid) - before) / own["seconds"]
            return 100 * busy, sum(each["guesses"] / each["seconds"] for each in results)

        loads = [carry(server, seeded["rooms"][:100])]
        loads[0][0].ask("play", seconds=WARM_UP, window=1)
        measured = {"alone": cost(loads)}
        for rooms in (seeded["rooms"][100:600], seeded["rooms"][600:]):
            other = Server("puzzlerace", server.database, bench.redis)
            for thread in os.listdir(f"/proc/{stack.enter_context(other).process.pid}/task"):  # noqa: PTH208
                os.sched_setaffinity(int(thread), {GENERATOR_CORE})
            loads.append(carry(other, rooms))
        measured["with neighbours"] = cost(loads)
    for index, measure in enumerate(("% of a core", "rate reached on the whole site")):
        for subject, figures in measured.items():
            yield measure, subject, figures[index]


def sockets(bench):
    """10,000 seated players in 1,250 running races, through a SIGKILL and a new start."""
    original, seeded = bench.seeded("sqlite", "racing", 1250)
    for name in ("puzzlerace", "socketio-single"):
        with bench.serving(name, original) as server, Generator() as generator:
            generator.connect(server, seeded["rooms"][:1])  # loads what the first socket loads
            idle = server.memory()
            count = generator.connect(server, seeded["rooms"])
            time.sleep(3)
            yield "kB a socket", name, (server.memory() - idle) / count / 1000

            killed_at = time.monotonic()
            server.kill()
            generator.send("reconnect")
            server.start()
            yield "seconds until it listens again", name, time.monotonic() - killed_at
            assert generator.answer()["sockets"] == count == 10_000
            yield "seconds until all are back", name, time.monotonic() - killed_at


def soak(bench):
    """Rooms open, fill, play one round and empty, four at a time."""
    original, seeded = bench.seeded("sqlite", "racing", 250)
    with bench.serving("puzzlerace", original) as server, Generator() as generator:
        opened = 0
        for minute in range(2, SOAK_MINUTES + 1, 2):
            load = {"port": server.port, "seating": seeded["rooms"], "at_once": 4}
            opened += generator.ask("churn", seconds=120, **load)["rooms"]
            yield "resident MB", f"minute {minute}", server.memory() / 1e6
        yield "rooms opened", "puzzlerace", opened
