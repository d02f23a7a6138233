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
from types import ModuleType

import seeded

SHIFT_CLOCK = """
import os, pathlib
def system(real=system):
    return real() + int(pathlib.Path(os.environ["TEST_CLOCK_OFFSET_FILE"]).read_text())
LARGEST_STEP_IGNORED = 300_000  # a larger step is the test setting the scene
"""

SEED = "from seeded import source as SystemRandom"

# Source to run at the end of each of these modules.
PATCHES = {
    "django.contrib.auth.hashers": "PBKDF2PasswordHasher.iterations = 1000",
    "games.common.clock": SHIFT_CLOCK,
    **dict.fromkeys(seeded.DEALERS if seeded.SEED_FILE in os.environ else (), SEED),
}


def add_the_tests_patches():
    """A fork calls this again, once it has been given its environment."""
    for name, source in json.loads(os.environ.get("TEST_PATCHES", "{}")).items():
        if name in sys.modules:
            _patch_late(vars(sys.modules[name]), source)
        else:
            PATCHES[name] = f"{PATCHES.get(name, '')}\n{source}"


def _patch_late(names, source):
    before = dict(names)
    exec(source, names)
    for name, old in before.items():
        if hasattr(old, "cache_clear"):
            old.cache_clear()
        # Any module may hold the same library, class or small number by chance.
        if names[name] is not old and not isinstance(old, ModuleType | type | int):
            holders = [each for each in _project_modules() if vars(each).get(name) is old]
            assert not holders, f"{holders} imported {name} before it was patched"


def _project_modules():
    ours = ("frontend", "games", "project", "realtime")
    return [module for name, module in sys.modules.items() if name.startswith(ours)]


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


add_the_tests_patches()
sys.meta_path.insert(0, Patcher)
gc.set_threshold(100_000)  # for a quicker start; a server sets its own before it serves
succeeded = False  # a fork sets this once its script has run to the end


@atexit.register  # the first to be registered is the last to run
def _exit_quickly():
    """Freeing every object would take a fork as long as most commands do."""
    if succeeded:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)
    gc.freeze()  # or Python searches them all for garbage several times
