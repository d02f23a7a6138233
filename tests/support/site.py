"""The real server, as a subprocess with its own data folder."""

import functools
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.support import forking
from tests.support.programs import PATIENCE, ROOT, Program, wait_until

MANAGE = (sys.executable, ROOT / "manage.py")
RUN = (ROOT / "run",)
# Where every site's clock starts, so that no test depends on the day or hour when it runs.
TODAY_AT_NOON = datetime(2026, 11, 18, 12, tzinfo=UTC)


class Site(Program):
    """`command` is how to say `puzzlerace`. Two sites given one `folder` share their data.

    With `MANAGE` its processes are forked, which is quicker. Any other command starts from cold.
    """

    def __init__(self, folder, *, env=None, workers=1, command=MANAGE, port=None):
        super().__init__(folder, port)
        self.command = command
        self.workers = workers
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.data_dir = self.folder / "data"
        self.database_path = self.data_dir / "puzzlerace.sqlite3"
        self._offset_path = self.folder / "clock-offset"
        if not self._offset_path.exists():
            self.set_clock(TODAY_AT_NOON)
        self.env = {
            "PUZZLERACE_DATA_DIR": str(self.data_dir),
            **forking.PYTHON_ENV,
            "TEST_CLOCK_OFFSET_FILE": str(self._offset_path),
            **(env or {}),
        }

    def start(self):
        command = [*self.command, "serve", "--port", self.port, "--workers", self.workers]
        return self.launch(command, env=os.environ | self.env, cwd=self.folder)

    def spawn(self, command, **options):
        return (forking.Fork if self.command is MANAGE else super().spawn)(command, **options)

    def is_ready(self):
        with suppress(httpx.TransportError):
            return super().is_ready() and self.get("/healthz").status_code == 200

    def client(self, **options):
        return httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=tls(), **options
        )

    def get(self, path, **options):
        with self.client() as client:
            return client.get(path, **options)

    def manage(self, *arguments, check=True, env=None, input=None):
        """Runs `puzzlerace ARGUMENTS` on this site's data, whether or not it is serving."""
        result = (forking.run if self.command is MANAGE else _run_from_cold)(
            [str(part) for part in (*self.command, *arguments)],
            env=os.environ | self.env | (env or {}),
            cwd=self.folder,
            input=input or "",
            timeout=10 * PATIENCE,
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def create_admin(self, username="admin", password="a long walk by night"):
        arguments = ["createsuperuser", "--noinput", "--username", username, "--email", ""]
        self.manage(*arguments, env={"DJANGO_SUPERUSER_PASSWORD": password})
        return username, password

    def worker_pids(self):
        """Waits until all of a several-worker site's processes exist."""
        return wait_until(lambda: len(pids := self.children()) == self.workers and pids)

    def now(self):
        return round(time.time() * 1000) + int(self._offset_path.read_text())

    def advance_clock(self, **duration):
        """Takes timedelta's arguments. Timers that the server has already set do not hurry."""
        step = timedelta(**duration) // timedelta(milliseconds=1)
        self._set_offset(int(self._offset_path.read_text()) + step)

    def set_clock(self, moment):
        """Takes an aware datetime, from which the clock runs on."""
        self._set_offset(round((moment.timestamp() - time.time()) * 1000))

    def _set_offset(self, milliseconds):
        draft = self._offset_path.with_suffix(".new")
        draft.write_text(str(milliseconds))
        draft.replace(self._offset_path)


_run_from_cold = functools.partial(subprocess.run, capture_output=True, text=True)


@functools.cache
def tls():
    """Made once: every httpx client would otherwise load the certificate store again."""
    return httpx.create_ssl_context()


@pytest.fixture(scope="session")
def migrated_data(tmp_path_factory):
    """A data folder to copy, which is much quicker than migrating another."""
    site = Site(tmp_path_factory.mktemp("migrated"))
    site.manage("migrate")
    # Its folders are named by their content, so sites may share it, and only one compresses them.
    (site.data_dir / "static-cache").symlink_to(tmp_path_factory.mktemp("static-cache"))
    return site.data_dir


@pytest.fixture
def first_port():
    """Of a test's first site. None for any that is free."""


@pytest.fixture
def make_site(tmp_path_factory, migrated_data, first_port):
    """Starts sites that last for the test. Takes `Site`'s arguments, and `start=False`."""
    ports = iter([first_port])
    with ExitStack() as stack:
        make = functools.partial(new_site, stack, tmp_path_factory, migrated_data)
        yield lambda **options: make(port=next(ports, None), **options)


@pytest.fixture
def site(make_site):
    """This test's own running site, with default settings."""
    return make_site()


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory, migrated_data):
    """One site, without rate limits, for all tests that leave its clock and process alone."""
    with ExitStack() as stack:
        env = {"PUZZLERACE_RATE_LIMITS": "off"}
        yield new_site(stack, tmp_path_factory, migrated_data, env=env)


def new_site(stack, tmp_path_factory, migrated_data, *, folder=None, start=True, **options):
    site = Site(folder or tmp_path_factory.mktemp("site"), **options)
    if not site.data_dir.exists():
        shutil.copytree(migrated_data, site.data_dir, symlinks=True)
    # pytest shows what a teardown prints only when the test has failed.
    stack.callback(lambda: site.process and print(site.log))
    stack.callback(site.kill)
    return site.start() if start else site
