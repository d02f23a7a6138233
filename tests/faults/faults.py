"""Each fault strikes during play, and returns at the moment of recovery.

Play stops before the part is back, so that no later update can mend a view that missed one.
"""

import asyncio
import signal


async def kill_process(cluster, crowd, random):
    site = random.choice(cluster.sites)
    for client in crowd.clients:
        client.doomed = client.site is site
    site.kill()
    await asyncio.to_thread(site.restart)


async def kill_redis(cluster, crowd, random):
    cluster.redis.kill()
    await _play_on(crowd, random.uniform(0.3, 2))
    await asyncio.to_thread(cluster.redis.restart)


async def freeze_redis(cluster, crowd, random):
    cluster.redis.freeze()
    await _play_on(crowd, random.uniform(0.5, 3))
    cluster.redis.thaw()


async def restart_postgres(cluster, crowd, random):
    await asyncio.to_thread(cluster.postgres.stop)
    # Now and then for longer than the connection pool keeps trying.
    await _play_on(crowd, random.uniform(0, random.choice([1, 1, 12])))
    await asyncio.to_thread(cluster.postgres.restart)


async def crash_postgres(cluster, crowd, random):
    """It quits without a checkpoint, and comes back with only what its own log holds."""
    cluster.postgres.process.send_signal(signal.SIGQUIT)
    await asyncio.to_thread(cluster.postgres.process.wait)
    await _play_on(crowd, random.uniform(0, 1))
    await asyncio.to_thread(cluster.postgres.restart)


async def cut_and_resend_on_socket(cluster, crowd, random):
    await _cut(crowd, random, "socket")


async def cut_and_resend_over_http(cluster, crowd, random):
    await _cut(crowd, random, "http")


async def _cut(crowd, random, route):
    crowd.cutting, enough = route, crowd.resent[route] + len(crowd.clients) // 3
    random.choice([client for client in crowd.clients if not client.player]).cut()
    await asyncio.gather(
        asyncio.sleep(random.uniform(0.5, 1)),
        crowd.until(lambda: crowd.resent[route] >= enough),  # however slow the machine is
    )
    crowd.playing.clear()
    crowd.cutting = None


async def _play_on(crowd, seconds):
    await asyncio.sleep(seconds)
    crowd.playing.clear()


FAULTS = [
    kill_process,
    kill_redis,
    freeze_redis,
    restart_postgres,
    crash_postgres,
    cut_and_resend_on_socket,
    cut_and_resend_over_http,
]


def draw(number, random):
    """In shuffled sets of every kind, so that even a short run misses none."""
    drawn = []
    while len(drawn) < number:
        drawn += random.sample(FAULTS, len(FAULTS))
    return drawn[:number]
