"""Changes a server under test from outside, so that it needs no back door of its own.

Python imports this at start because `Site` puts its folder on PYTHONPATH, so it also reaches
workers, management commands and servers started through ./run.
"""

import atexit
import gc
import json
import os
import sys
from importlib.machinery import PathFinder

import seeded

SHIFT_CLOCK = """
import os, pathlib
def system(real=system):
    return real() + int(pathlib.Path(os.environ["TEST_CLOCK_OFFSET_FILE"]).read_text())
LARGEST_STEP_IGNORED = 300_000  # a larger step is the test setting the scene
"""

SEED = "from seeded import source as SystemRandom"


def patches():
    """Source to run at the end of each of these modules."""
    return {
        "django.contrib.auth.hashers": "PBKDF2PasswordHasher.iterations = 1000",
        "games.common.clock": SHIFT_CLOCK,
        **dict.fromkeys(seeded.DEALERS if seeded.SEED_FILE in os.environ else (), SEED),
        **json.loads(os.environ.get("TEST_PATCHES", "{}")),
    }


def patch_what_is_imported():
    """For a fork, which has just been given its environment."""
    global PATCHES
    PATCHES = patches()
    for name in PATCHES.keys() & sys.modules.keys():
        exec(PATCHES[name], vars(sys.modules[name]))


PATCHES = patches()


class Patcher:
    @staticmethod
    def find_spec(name, path, target=None):
        if name not in PATCHES:
            return None
        spec = PathFinder.find_spec(name, path)
        load = spec.loader.exec_module

        def load_patched(module):
            load(module)
            exec(PATCHES[name], vars(module))

        spec.loader.exec_module = load_patched
        return spec


sys.meta_path.insert(0, Patcher)
gc.set_threshold(100_000)  # for a quicker start; a server sets its own before it serves
atexit.register(gc.freeze)  # or Python searches all its objects for garbage several times on exit
