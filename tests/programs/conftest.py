import os
import sys
from contextlib import ExitStack

import pytest

from tests.programs.played import Played
from tests.support.forking import LAUNCHER
from tests.support.programs import ROOT
from tests.support.site import new_site


@pytest.fixture(scope="package")
def played(tmp_path_factory, migrated_data):
    env = {"PUZZLERACE_RATE_LIMITS": "off", "PUZZLERACE_GAMES": "hilo"}
    env["PYTHONPATH"] = os.pathsep.join(map(str, [LAUNCHER, ROOT / "examples/hilo"]))
    from_cold = [sys.executable, ROOT / "manage.py"]  # a fork would keep its parent's path
    with ExitStack() as stack:
        site = new_site(stack, tmp_path_factory, migrated_data, env=env, command=from_cold)
        yield Played(stack, site)
