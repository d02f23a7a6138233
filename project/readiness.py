"""Whether the database and Redis will do what the site needs of them."""

from django.conf import settings
from django.db import Error, connection

from games.common import outages

PATIENCE = 0.5  # seconds
# Unlike "down", these last until someone changes a setting.
REDIS_FIXES = {
    "forbids pub/sub": "Let its user PUBLISH and SUBSCRIBE on the channels puzzlerace.*",
    "refuses the password": "Check REDIS_URL.",
}


def of_database() -> str:
    try:
        outage = _of_sqlite() if connection.vendor == "sqlite" else _of_postgresql()
    except Error as error:
        outage = outages.behind(error) or outages.DOWN
    return outage.state if outage else "ok"


def of_redis() -> str:
    # Slow to import, and most sites have no Redis.
    from redis import AuthenticationError, Redis, RedisError, ResponseError
    from redis.exceptions import NoPermissionError

    channel = f"{settings.CHANNEL_LAYERS['default']['CONFIG']['prefix']}.probe"
    timeouts = {"socket_timeout": PATIENCE, "socket_connect_timeout": PATIENCE}
    try:
        with Redis.from_url(settings.REDIS_URL, retry=None, **timeouts) as redis:
            redis.publish(channel, "")
            with redis.pubsub() as listener:
                listener.subscribe(channel)
                return "ok" if listener.get_message(timeout=PATIENCE) else "down"
    except AuthenticationError:
        return "refuses the password"
    except ResponseError as error:
        forbidden = isinstance(error, NoPermissionError) or "unknown command" in str(error)
        return "forbids pub/sub" if forbidden else "down"
    except RedisError:
        return "down"


def _of_sqlite() -> outages.Outage | None:
    if not connection.in_atomic_block:
        connection.close()  # an open one would not notice that its file had gone
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return outages.of_data_folder()


def _of_postgresql() -> outages.Outage | None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('transaction_read_only') FROM django_migrations")
        if cursor.fetchone() == ("on",):
            return outages.READ_ONLY
    return outages.met_lately(outages.DISK_FULL, outages.POOLER)
