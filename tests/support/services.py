"""Redis and PostgreSQL servers of the tests' own, on free loopback ports."""

import atexit
import functools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
import redis as redis_client

from tests.support.programs import Program, require
from tests.support.site import Site

MIGRATED = "migrated"  # a database that each PostgreSQL server has, to make others from


class Redis(Program):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        return self.launch([require("redis-server"), *options], cwd=self.folder)

    def is_ready(self):
        with suppress(redis_client.RedisError), redis_client.from_url(self.url) as client:
            return super().is_ready() and client.ping()


class Postgres(Program):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    def __init__(self, *arguments):
        self.arguments = arguments
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(require("initdb", also_in=debian)).resolve().parent
        # Not under pytest's folder, which only its owner can enter.
        super().__init__(tempfile.mkdtemp(prefix="puzzlerace-postgres-"))
        self.options = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        subprocess.run(self.making_data(), check=True, stdout=subprocess.DEVNULL, **self.options)

    def making_data(self):
        return ["cp", "-Rp", _prototype().folder / "data", "data"]

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template0", name=None):
        """The URL of a new, empty database."""
        name = name or f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self):
        return self.new_database(template=MIGRATED)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", "", *self.arguments]
        return self.launch([self.programs / "postgres", *options], **self.options)

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url(), connect_timeout=2):
            return True

    def signal_all(self, number):
        # Each backend leaves the process group.
        if self.running:
            super().signal_all(signal.SIGSTOP)
            for pid in self.children():
                with suppress(ProcessLookupError):
                    os.kill(pid, number)
            super().signal_all(number)

    def __exit__(self, *_):
        self.stop()  # a kill would leave its shared memory behind
        shutil.rmtree(self.folder)


class _Prototype(Postgres):
    def making_data(self):
        options = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        return [self.programs / "initdb", *options, "data"]


@functools.cache
def _prototype():
    """A stopped server, as copying its files is much quicker than making and migrating others."""
    server = _Prototype("-c", "fsync=off")
    atexit.register(shutil.rmtree, server.folder)
    try:
        url = server.start().new_database(name=MIGRATED)
        Site(server.folder / "site", env={"DATABASE_URL": url}).manage("migrate")
    finally:
        server.stop()
    return server


@pytest.fixture
def redis(tmp_path):
    """This test's own Redis, to break as it likes."""
    with Redis(tmp_path / "redis") as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    """Shared by a worker's tests. One that breaks it starts its own: `with Postgres() as own`."""
    with Postgres("-c", "fsync=off") as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    from django.conf import settings

    if settings.ON_POSTGRES:
        database = settings.DATABASES["default"]
        database["PORT"] = request.getfixturevalue("postgres").port
        database["TEST"]["TEMPLATE"] = MIGRATED
