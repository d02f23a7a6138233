import sys

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.programs import PATIENCE, ROOT, Program, wait_until


class Specimen(Program):
    ping_seconds = 20

    def start(self):
        module = "tests.project.daphne.specimen"
        return self.launch([sys.executable, "-m", module, self.port, self.ping_seconds], cwd=ROOT)

    def request(self, method, path, **options):
        url = f"http://127.0.0.1:{self.port}{path}"
        return httpx.request(method, url, timeout=PATIENCE, trust_env=False, **options)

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
