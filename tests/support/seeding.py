"""Seeds each test's puzzles by its name, in this process and in the servers that it starts.

Ids and keys are seeded only in this process, since two servers would draw the same ones.
"""

import os
from base64 import urlsafe_b64encode
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from tests.support.launcher import seeded


class SeededSecrets(Random):
    def token_hex(self, size):
        return self.randbytes(size).hex()

    def token_urlsafe(self, size):
        return urlsafe_b64encode(self.randbytes(size)).decode().rstrip("=")


_secrets = SeededSecrets()


def pytest_sessionstart(session):
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    session.config.add_cleanup(folder.cleanup)
    session.config.add_cleanup(patch.undo)
    patch.setenv(seeded.SEED_FILE, str(Path(folder.name, "seed")))
    for name in seeded.DEALERS:
        patch.setattr(import_module(name), "SystemRandom", seeded.source)
    patch.setattr("games.keys.secrets", _secrets)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seeded.reseed(item.nodeid)
    _secrets.seed(os.environ.get("TEST_SEED", "") + item.nodeid)
