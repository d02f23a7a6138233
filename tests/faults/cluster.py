"""The production tier in small: two server processes, PostgreSQL and Redis."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.support.services import Postgres, Redis
from tests.support.site import Site


@dataclass
class Cluster:
    postgres: Postgres
    redis: Redis
    sites: list[Site]


@contextmanager
def running_cluster(folder, env=None):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        redis = stack.enter_context(Redis(folder))
        env = {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis.url, **(env or {})}
        sites = [stack.enter_context(Site(folder, env=env)) for _ in range(2)]
        yield Cluster(postgres, redis, sites)
