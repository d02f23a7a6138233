"""Seeds each test's puzzles by its name, in this process and in the servers that it starts."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.launcher import seeded


def pytest_sessionstart(session):
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    session.config.add_cleanup(folder.cleanup)
    session.config.add_cleanup(patch.undo)
    patch.setenv(seeded.SEED_FILE, str(Path(folder.name, "seed")))
    for name in seeded.DEALERS:
        patch.setattr(import_module(name), "SystemRandom", seeded.source)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seeded.reseed(item.nodeid)
