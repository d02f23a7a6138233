"""Times the coach on the real server: `python -m benchmarks.coach`."""

import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

from tests.support.remote import Remote
from tests.support.site import Site

STARTS = 5
SAMPLES = 200
LARGEST = {"axes": 5, "guesses": 12, "blind": 1}
WORDS = {"left": "about", "right": "light", "smile": "morning"}

random = Random(0)


def finished(player, guesses, **setup):
    """Plays alone, gives up, and returns the route of the review."""
    code, _ = player.open_room(solo=True, **setup)
    for guess in guesses:
        player.post(code, "guess", **guess)
    player.post(code, "resign")
    return f"/api/coach/{player.view(code)['you']['share']}"


def points(count, axes):
    return [{"guess": random.choices(range(10), k=axes)} for _ in range(count)]


def review_time(player, route):
    began = time.perf_counter()
    while not player.http.get(route).raise_for_status().json()["review"]:
        pass
    return time.perf_counter() - began


def daily_times(player, games):
    words = [{"board": board, "guess": word} for board, word in WORDS.items()]
    guesses = {"euclidle": points(5, 3), "tarsierdle": words * random.randint(1, 4)}
    return [review_time(player, finished(player, guesses[game], game=game)) for game in games]


def guess_times(player):
    """From sending a guess on a socket to its acknowledgement."""
    times = []
    while len(times) < SAMPLES:
        options = {"size": 1000, "guesses": 12}
        socket = player.room_socket(player.open_room(solo=True, puzzle="fresh", options=options)[0])
        for guess in points(10, 3):
            began = time.perf_counter()
            assert socket.send("guess", **guess)["ok"]
            times.append(time.perf_counter() - began)
    return times


def report(name, seconds):
    median, worst = (1000 * pick(seconds) for pick in (statistics.median, max))
    print(f"{name:<48} median {median:6.1f} ms, worst {worst:7.1f} ms, of {len(seconds)}")


def new_site(stack):
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    return stack.enter_context(Site(folder, env={"PUZZLERACE_RATE_LIMITS": "off"}))


def main():
    with ExitStack() as stack:
        site = new_site(stack)
        runs = []
        for _ in range(STARTS):
            site.restart()
            runs.append(daily_times(Remote(stack, site, "Ada"), ["tarsierdle", "euclidle"]))
        report("Tarsierdle daily, first review after a start", [run[0] for run in runs])
        report("Euclidle daily, the next review", [run[1] for run in runs])

        racer, slow = Remote(stack, site, "Bo"), Remote(stack, site, "Cy")
        guess_times(racer)
        report("A live guess, coach idle", guess_times(racer))
        same_point = points(1, 5) * 11  # narrows nothing, which is the slowest game to review
        routes = [finished(slow, same_point, puzzle="fresh", options=LARGEST) for _ in range(3)]
        with ThreadPoolExecutor(1) as waiter:
            large = [waiter.submit(review_time, slow, route) for route in routes]
            report("A live guess, during reviews of 100,000 points", guess_times(racer))
            players = [Remote(stack, site, "Di") for _ in range(STARTS)]
            report("Euclidle daily, meanwhile", [daily_times(p, ["euclidle"])[0] for p in players])
            assert not large[-1].done(), "The large reviews ended before the measurement did."
        report("A review of 100,000 points, at its slowest", [each.result() for each in large])
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
