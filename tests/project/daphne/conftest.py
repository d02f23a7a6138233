import os
import sys
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.forking import Fork
from tests.support.programs import PATIENCE, Program, wait_until
from tests.support.site import tls

SPECIMEN = Path(__file__).with_name("specimen.py")


class Specimen(Program):
    ping_seconds = 20

    def start(self):
        command = [sys.executable, SPECIMEN, self.port, self.ping_seconds]
        env = os.environ | {"PUZZLERACE_DATA_DIR": str(self.folder)}
        return self.launch(command, env=env, cwd=self.folder)

    def spawn(self, command, **options):
        return Fork(command, **options)

    def request(self, method, path, **options):
        url = f"http://127.0.0.1:{self.port}{path}"
        return httpx.request(
            method, url, timeout=PATIENCE, trust_env=False, verify=tls(), **options
        )

    def connect(self, path="/", **options):
        url = f"ws://127.0.0.1:{self.port}{path}"
        return connect(url, proxy=None, open_timeout=PATIENCE, **options)

    def wait_until_idle(self):
        wait_until(lambda: self.request("GET", "/running").text == "0", "applications to end")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Specimen(tmp_path_factory.mktemp("specimen")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """Not yet started."""
    server = Specimen(tmp_path)
    yield server
    server.kill()
