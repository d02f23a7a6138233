"""Moves the clock of a server under test, which therefore needs no back door of its own.

Python imports this at start because `Site` puts its folder on PYTHONPATH, so it also reaches
workers, management commands and servers started through ./run.
"""

import os
import sys
from importlib.machinery import PathFinder
from pathlib import Path


class ShiftedClock:
    @staticmethod
    def find_spec(name, path, target=None):
        if name != "games.clock":
            return None
        spec = PathFinder.find_spec(name, path)
        load = spec.loader.exec_module
        offset = Path(os.environ["TEST_CLOCK_OFFSET_FILE"])

        def load_shifted(module):
            load(module)
            real_now = module.now
            module.now = lambda: real_now() + int(offset.read_text())

        spec.loader.exec_module = load_shifted
        return spec


sys.meta_path.insert(0, ShiftedClock)
